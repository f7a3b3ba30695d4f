#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// A MagicaVoxel file's visible scene, in its palette's colours, at ten voxels to a block.
Model readVox(const QByteArray& bytes);

} // namespace tsumiki::gltf
