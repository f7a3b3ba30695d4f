#pragma once

#include "project/model/Project.h"

/// Changes several files of a project folder so that a crash at any point leaves all the old ones or all the new.
/// The caller holds the folder's lock.
namespace tsumiki::journal {

/// Writes the changes beside the project and commits them with one rename. On failure nothing has changed.
Result<> stage(const QString& folder, const FileChanges& changes);

/// Moves committed changes into place, and discards any that were never committed. Safe to repeat.
Result<> complete(const QString& folder);

/// The committed changes that are not in place yet: where each file's new content lies, or nothing for a removal.
Result<std::map<QString, std::optional<QString>>> pending(const QString& folder);

/// Forgets all that was staged, committed or not.
void abandon(const QString& folder);

} // namespace tsumiki::journal
