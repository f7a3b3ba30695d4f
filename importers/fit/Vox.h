#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// A MagicaVoxel file's visible scene, in its palette's colours and materials, at ten voxels to a block. Its frames
/// become a clip.
Model readVox(const QByteArray& bytes);

} // namespace tsumiki::gltf
