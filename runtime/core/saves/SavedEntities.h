#pragma once

#include "core/match/World.h"
#include "core/saves/SavedNames.h"

// The present map's entities in a saved game. One that stands as it was placed takes no fact of its own. Slots and ids
// are kept, since entities move in the order of their slots, and other facts refer to them by both.

namespace tsumiki::core {

/// Past this many, things that have moved begin again as they were placed, so that the saved game can still be kept.
inline constexpr int kMostSavedEntities = 4000;

void addFactsOfEntities(SavedGame& saved, const World& world, const SubjectNames& names);
/// Fills a map that has no entity yet, and tells no observer. A thing that the author has since moved, or made another
/// kind of, is as it is placed now.
void restoreEntities(World& world, const SavedGame& saved, SavedNames& names);

} // namespace tsumiki::core
