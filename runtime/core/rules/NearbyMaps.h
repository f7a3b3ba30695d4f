#pragma once

#include "core/match/World.h"
#include "core/physics/Borderland.h"

// The maps that are joined to the present one. Nothing happens on them until the players get there.

namespace tsumiki::core {

/// A map as the players would find it, but for their own starts.
struct RestingMap {
    /// All of the match that it was made from.
    Bytes source;
    Ground ground;
    Entities entities;
    /// Those of its solid things.
    std::vector<Block> solids = {};
};

/// It is made again only once the match has changed that map, and lasts until then.
const RestingMap& restingMap(const World& world, int index);
/// From the middle of the present map to the middle of that one.
Vec3 shiftTo(const World& world, const NearbyMap& nearby);
/// The one that has that place of the present map's. Null for none, and on the present map itself.
const NearbyMap* nearbyMapAt(const World& world, const Vec3& place);
/// Whether the present map or a nearby one has that place.
bool isOnAnyMap(const World& world, const Vec3& place);
/// Nothing while no player or companion is near an edge that is joined.
std::optional<Borderland> borderlandOf(const World& world);

} // namespace tsumiki::core
