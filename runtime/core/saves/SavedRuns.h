#pragma once

#include "core/match/World.h"
#include "core/saves/SavedNames.h"

// The events that are under way in a saved game, and their messages.

namespace tsumiki::core {

void addFactsOfRuns(SavedGame& saved, const World& world, SubjectNamesByMap& names);
/// Into a match whose map has just been opened. Returns false where the game no longer has one of the events.
bool restoreRuns(World& world, const SavedGame& saved, SavedNames& names);

} // namespace tsumiki::core
