#pragma once

#include "core/base/Units.h"

// Ways along the ground, in whole degrees as `facing` counts them.

namespace tsumiki::core {

inline constexpr int kFullTurn = 360;

Vec3 stepToward(int facing, int speed);
int bearingOf(std::int64_t x, std::int64_t z);
int bearingBetween(const Vec3& from, const Vec3& to);
std::int64_t groundDistance(const Vec3& from, const Vec3& to);

} // namespace tsumiki::core
