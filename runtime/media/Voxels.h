#pragma once

#include "core/physics/Entities.h"
#include "media/ModelShape.h"

namespace tsumiki {

/// Boxes that cover the surface of `shape` once it has that `size`, standing on the middle of its base. They are fine
/// enough that a slope is steps that a walker takes in its stride.
std::vector<core::Box> boxesOfShape(const ModelShape& shape, const core::Vec3& size);

} // namespace tsumiki
