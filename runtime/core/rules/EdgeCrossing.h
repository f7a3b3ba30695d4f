#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

namespace tsumiki::core {

/// Before a tick's input is read. Where a player has walked off the map onto a nearby one, the match goes there. The
/// players and their companions stay the entities that they are, and go on as they were going.
void crossEdgeIfDue(World& world, Observer& observer);

} // namespace tsumiki::core
