#pragma once

#include "core/match/World.h"
#include "core/saves/SavedNames.h"

// Events' bars, and where the players have been.

namespace tsumiki::core {

void addFactsOfHud(SavedGame& saved, const World& world, SubjectNamesByMap& names);
/// A bar goes by the action of its name as that is now, and is gone if there is none.
void restoreHud(World& world, const SavedGame& saved, SavedNames& names);

} // namespace tsumiki::core
