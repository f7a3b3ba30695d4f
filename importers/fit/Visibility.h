#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// Says in plain glTF what KHR_node_visibility does. What is never shown loses its meshes, and what a clip shows and
/// hides is scaled to nothing meanwhile.
void applyVisibility(Model& model);

} // namespace tsumiki::gltf
