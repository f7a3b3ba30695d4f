#pragma once

#include "core/physics/Blocks.h"

#include <cstdlib>

namespace tsumiki::core {

/// A walker takes a step this high in its stride, up or down.
inline constexpr int kStepHeight = 300;

using Axis = int Vec3::*;

/// Whichever of x and z `way` goes along more.
inline Axis mainAxisOf(const Vec3& way)
{
    return std::abs(way.x) > std::abs(way.z) ? &Vec3::x : &Vec3::z;
}
inline Axis axisAcross(Axis along)
{
    return along == &Vec3::x ? &Vec3::z : &Vec3::x;
}

/// What a hull can get onto without stopping.
enum class Climbs { Nothing, Ramps, Steps };

/// Moves `hull` along x or z by as much of `wanted` as `blocks` allow. They cover its whole way, and it starts outside
/// all of them. Returns the block that stopped it, or null.
const Block* travel(Hull& hull, Axis axis, int wanted, const Blocks& blocks, Climbs climbs);

} // namespace tsumiki::core
