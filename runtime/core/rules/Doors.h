#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

#include <set>

// Going from one map to another.

namespace tsumiki::core {

/// Replaces the terrain, and every entity with the map's things as they were made. Refuses a map that does not exist.
bool loadMap(World& world, const Name& name, Observer& observer);
/// Goes to a map as it was left, with every seat: to the thing with the id `at`, or else to its start there. Returns
/// false once it has told `observer` that there is no such map.
bool enterMap(World& world, const Name& name, const Name& at, Observer& observer);
/// Once a tick's events have run. A player who has walked out in the dark, away from the event that was to fade in,
/// gets the picture back.
void fadeInIfLeftDark(World& world);

/// Has the present map remember where its rigid bodies have been pushed to, as it is left.
void rememberPushedThings(World& world);
/// A map's terrain as it is remembered, with no entity but those in the slots that are `kept`.
void openTerrain(World& world, int index, Observer& observer, const std::set<int>& kept = {});
/// The things of the map that has just been opened, as it remembers them.
void admitThings(World& world, Observer& observer, const std::set<Subject>& leftOut = {});
/// The slot of the one that `seat` plays. On a map with no start for it, one of that kind is made in the middle.
std::optional<int> admitPlayer(World& world, int seat, const Name& kind, Observer& observer);

} // namespace tsumiki::core
