#pragma once

#include <cstdint>

namespace tsumiki::core {

/// Rule units in one block.
inline constexpr int kBlock = 1000;
inline constexpr int kTicksPerSecond = 30;

/// Bounds that keep every intermediate product of the simulation inside 128 bits.
inline constexpr int kMaxCoordinate = 1'000'000'000;
inline constexpr int kMaxSpeed = 100'000'000;

/// A point or a step, in rule units.
struct Vec3 {
    int x = 0;
    int y = 0;
    int z = 0;
    bool operator==(const Vec3&) const = default;
};

/// `direction` may have any length. The runtime's own rays are one block long.
struct Ray {
    Vec3 origin;
    Vec3 direction;
    bool operator==(const Ray&) const = default;
};

/// The room a match is played in: centred on x and z, with its floor at y = 0.
struct Field {
    int width = 10 * kBlock;
    int depth = 10 * kBlock;
    int height = 10 * kBlock;
};

} // namespace tsumiki::core
