#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Setting the velocities of a tick.

namespace tsumiki::core {

/// The played walkers, by their seats' input.
void steerSeats(World& world, Observer& observer);
/// Those that move by themselves.
void steerBehaviours(World& world);
/// For a tick in which a message is shown.
void standStill(Entities& entities);
/// Stops the players and all that moves by itself. Whoever is in the air still falls.
void holdForScene(Entities& entities);

} // namespace tsumiki::core
