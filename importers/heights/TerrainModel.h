#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A map's terrain as a glb file, with a material for each picture that it shows. One that varies or moves keeps its
/// first frame.
QByteArray terrainModelOf(const Project& project, const Map& map);

} // namespace tsumiki
