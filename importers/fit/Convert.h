#pragma once

#include "importers/fit/Model.h"
#include "importers/fit/SideFiles.h"

namespace tsumiki::gltf {

/// Reads FBX, OBJ, DAE, STL or PLY through Assimp, upright and in metres.
Model convertModel(const QString& path, SideFiles& sideFiles);

} // namespace tsumiki::gltf
