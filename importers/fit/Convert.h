#pragma once

#include "Model.h"
#include "SideFiles.h"

namespace tsumiki::gltf {

/// Reads FBX, OBJ, DAE, STL or PLY through Assimp, upright and in metres.
Model convertModel(const QString& path, SideFiles& sideFiles);

} // namespace tsumiki::gltf
