#pragma once

#include "editor/finding/FindIndex.h"

// What each part of a project gives a `FindIndex`.

namespace tsumiki {

/// All but those of things.
FindIndex::Entries entriesOfNames(const Project& project);
/// Its texts, materials, credits and events.
std::shared_ptr<const FindIndex::Entries> entriesOfSettings(const Project& project);
/// Its title, the ids of its things, and its events and theirs.
std::shared_ptr<const FindIndex::Entries> entriesOfMap(const Project& project, const QString& name);
/// One for each line. None where there is no such script.
FindIndex::Entries entriesOfScript(const Project& project, const QString& file);

} // namespace tsumiki
