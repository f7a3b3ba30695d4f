#pragma once

#include "core/base/RandomNumbers.h"
#include "core/match/Blueprint.h"
#include "core/physics/Bodies.h"

namespace tsumiki::core {

/// Which way an entity with no seat is going, and how far it has come that way. On a route, that counts its legs.
struct Course {
    int facing = 0;
    int travelled = 0;
    /// The ticks that it has still to wait at an end.
    int paused = 0;
};

/// Where the seats' entities are, and when.
struct ChaseTarget {
    std::vector<Vec3> players;
    int tick = 0;
};

/// Sets the velocity of an entity that patrols, chases or wanders.
void steerBehaviour(Motion& motion, Course& course, const Kind& kind, Space& space, const Field& field,
                    const ChaseTarget& target, Random& random);

/// Where the base of `thing` is at its start, and then at each point of its route. `hull` has its size.
std::vector<Vec3> stopsOf(const Thing& thing, const Hull& hull, const Land& land);
/// Sets the velocity of an entity that goes through `stops` and back. A walker finds its own height.
void steerAlong(Motion& motion, Course& course, const Kind& kind, std::span<const Vec3> stops);
/// Has such an entity head for the stop that it came from.
void turnBack(Course& course, std::span<const Vec3> stops);

} // namespace tsumiki::core
