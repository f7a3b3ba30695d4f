#pragma once

#include "core/physics/Blocks.h"

namespace tsumiki::core {

/// A walker takes a step this high in its stride, up or down.
inline constexpr int kStepHeight = 300;

using Axis = int Vec3::*;

/// What a hull can get onto without stopping.
enum class Climbs { Nothing, Ramps, Steps };

/// Moves `hull` along x or z by as much of `wanted` as `blocks` allow. They cover its whole way, and it starts outside
/// all of them. Returns the block that stopped it, or null.
const Block* travel(Hull& hull, Axis axis, int wanted, const Blocks& blocks, Climbs climbs);

} // namespace tsumiki::core
