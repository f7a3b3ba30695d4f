#pragma once

#include "core/physics/Bodies.h"

namespace tsumiki::core {

/// The velocity that takes a walker round a corner which it only clips as it goes by `wanted`. Nothing where
/// it is not held up, meets a wall squarely or is pushing a thing, and where there is no ground beside the corner.
std::optional<Vec3> slideRoundCorner(const Motion& walker, const Vec3& wanted, const Entities& entities, Space& space);

} // namespace tsumiki::core
