#pragma once

#include "core/match/World.h"

// Companions on one map. `Visitors.h` takes them through doors.

namespace tsumiki::core {

inline bool isCompanion(const World& world, int slot)
{
    return world.companions.has(world.entities.at(Column::Thing, slot));
}

/// At the end of the line of that seat's player, unless it follows already.
void beginFollowing(World& world, Subject thing, int seat);
/// It stays where it is.
void endFollowing(World& world, Subject thing);
/// Puts it at once behind whoever is ahead of it.
void catchUp(World& world, Companion& companion);
/// Once a tick.
void steerCompanions(World& world);

} // namespace tsumiki::core
