#pragma once

#include "core/physics/Bodies.h"

namespace tsumiki::core {

/// The next cell on a walker's shortest way round whatever stands between it and `goal`. It climbs what it can jump,
/// and keeps out of holes. Nothing where it can go straight, or where no way is near.
std::optional<Cell> detourToward(const Vec3& goal, const Motion& walker, const Kind& kind, Space& space);

} // namespace tsumiki::core
