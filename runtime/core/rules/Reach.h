#pragma once

#include "core/match/World.h"

namespace tsumiki::core {

/// 1 for each cell that the walker in `slot` can get to stand in, at any level, else 0. It walks and jumps with its own
/// movement, and rides lifts. Whatever else moves or can be pushed is taken not to be in its way.
Grid reachableCells(World world, int slot);

} // namespace tsumiki::core
