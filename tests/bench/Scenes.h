#pragma once

#include "project/model/Project.h"

/// What the benchmarks draw. Each has a magenta background and one sun.
namespace tsumiki {

/// `side` columns of blocks each way. `camera` is a statement that moves `view` from high above them.
Project hills(int side, const QByteArray& camera = {});
/// Water in the hollows, then sand, grass, stone and snow, and a path that winds over all but the water.
Project paintedHills(int side, const QByteArray& camera = {});
/// 2,000 boxes that a script moves in every frame.
Project boxes();
/// The same as one InstancedMesh.
Project instancedBoxes();
/// As much as an adventure shows at once: textured terrain, shadows, 200 animated sprites and 20 skinned characters.
Project glade();

} // namespace tsumiki
