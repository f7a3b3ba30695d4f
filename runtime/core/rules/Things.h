#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Putting a map's things into the world and taking them out, and what the map remembers of them.

namespace tsumiki::core {

// Entities

/// Its slot, or nothing when its kind or the match is full. `index` is its place among its map's things.
std::optional<int> placeThing(World& world, const Thing& thing, int index, Observer& observer);
/// Its map remembers that.
void removeEntity(World& world, int slot, Observer& observer);
/// But for those in the slots that are `kept`. The world forgets all that they were doing.
void removeAllEntities(World& world, Observer& observer, const std::set<int>& kept = {});
/// Puts an entity's base at that height, or else on the land under it.
void rest(World& world, int slot, std::optional<int> level = {});
/// Does that for a walker or a rigid body.
void restIfHeavy(World& world, int slot);
/// Puts an entity's base there, on `thing` if that is one, or in front of it if that is solid.
void bring(World& world, int slot, const Vec3& place, Subject thing);
CellRect cellsUnder(const World& world, int slot);
/// For `RaisingIndex::entities`, while there is one.
void notePlace(World& world, int slot);
/// Where the base of an entity on a route stops, its start first. Empty for any other.
std::vector<Vec3> stopsOf(const World& world, int slot);
/// At the entity's base.
void tell(Observer& observer, Feedback what, const Entities& entities, int slot);

/// The entity that a seat plays.
std::optional<int> ownPlayerOf(const Entities& entities, int seat);
/// That, or else any seat's.
std::optional<int> playerOf(const Entities& entities, int seat);

// The present map's things, by their numbers

/// Gives an entity one, if it has none.
Subject numberOf(World& world, int slot);
std::optional<int> slotOf(const World& world, Subject thing);
/// The one that has that id, or `kMapItself`.
Subject thingWithId(const World& world, const Name& id);
/// Null for one that was spawned, and for what is no thing.
const Thing* placedThing(const World& world, Subject subject);
inline const ThingState& thingStateOf(const World& world, Subject subject)
{
    return world.memory.of(world.mapIndex, subject);
}
bool isRemoved(const World& world, Subject subject, std::optional<int> map = {});
/// Where its base is, or would be if it were shown.
std::optional<Vec3> placeOf(const World& world, Subject thing);

/// Have the map remember that the entity's base is there, and the way that it faces now.
void rememberPlace(World& world, int slot, const Vec3& place);
void rememberFacing(World& world, int slot);

/// Only the memory changes, of a map that is not the present one.
void setPresence(World& world, int map, Subject thing, ThingState::Presence presence, Observer& observer);
/// Its slot, unless it is hidden or removed, or there is no room for it.
std::optional<int> placeAsRemembered(World& world, Subject thing, Observer& observer);
/// Does that for every thing, placed or spawned.
void placeRemembered(World& world, Observer& observer, const std::set<Subject>& leftOut = {});

} // namespace tsumiki::core
