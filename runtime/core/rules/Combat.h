#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Swings and shots.

namespace tsumiki::core {

/// After steering: knocks back whoever flinches, and begins the attacks of this tick.
void fight(World& world, Observer& observer);
/// For the last move of each shot.
void landShots(World& world, Observer& observer);

} // namespace tsumiki::core
