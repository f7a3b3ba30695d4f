#pragma once

#include "Bodies.h"
#include "Random.h"

namespace tsumiki::core {

/// Which way an entity with no seat is going, and how far it has come that way.
struct Course {
    int facing = 0;
    int travelled = 0;
};

/// Sets the velocity of an entity whose kind has a `Behaviour`. `players` are where the seats' entities are.
void steerBehaviour(Motion& motion, Course& course, const Kind& kind, const Heightmap& map, const Field& field,
                    std::span<const Vec3> players, Random& random);

} // namespace tsumiki::core
