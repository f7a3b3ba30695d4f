#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// Makes a plain humanoid that faces +z of a VRM 0.x or 1.0, and notes its licence terms. Any other model is left.
void adoptVrm(Model& model);

} // namespace tsumiki::gltf
