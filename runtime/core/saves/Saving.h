#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"
#include "core/saves/Fact.h"

// Saving a match as facts, and going on from them.

namespace tsumiki::core {

/// It is taken between ticks, and goes by names, so that it outlasts the author's edits and our releases. With the game
/// as it is, a match that starts from it has the same future, but for what a script keeps. `ContinueTest` fails where a
/// part of the state has no fact.
SavedGame savedGameOf(const World& world);
/// Whether a player may save this moment: the match is being played, and nobody is over a pit. It changes nothing.
bool isFitToSave(const World& world);
/// Between ticks: tells `observer`, if an event has asked for a save and this is a fit moment.
void saveIfDue(World& world, Observer& observer);
/// In place of loading the start map.
void resumeSavedGame(World& world, const SavedGame& saved, Observer& observer);

} // namespace tsumiki::core
