#pragma once

#include "core/physics/Bodies.h"

#include <functional>

// The whole of a walker's way from one place to another, for those that events send.

namespace tsumiki::core {

/// Where a base is at the end of one straight leg.
struct Waypoint {
    Vec3 place = {};
    /// Whether something on the way to it has to be jumped.
    bool needsJump = false;
};

struct Path {
    bool isFound = false;
    /// The start is not among them.
    std::vector<Waypoint> waypoints = {};
    /// A measure of the work that it took.
    int placesSearched = 0;
};

struct PathRequest {
    Hull hull;
    int slot = kNoSlot;
    /// How high it can jump.
    int jump = 0;
    Vec3 goal = {};
    /// If there is one, the path ends where this first holds, rather than at the goal.
    std::function<bool(const Hull&)> isNearEnough = {};
    /// Those that are not solid, but are better walked round.
    Blocks bystanders = {};
};

/// It goes round what is solid and keeps out of holes. It jumps or drops only where that saves a long way round. It
/// gives up after about 20,000 cells.
Path findPath(const PathRequest& request, Space& space, const Field& field);

/// Where `hull` stands after walking straight to the x and z of `to`, if that takes no jump and no drop.
std::optional<Hull> walkedStraight(const Hull& hull, int slot, const Vec3& to, Space& space, const Field& field);

} // namespace tsumiki::core
