#pragma once

#include "graphics/meshing/Mesher.h"

namespace tsumiki::core {

/// For a far view: each `step` × `step` cells of `area` become one column, like the highest of them. It has a rim of
/// its own, so that no gap opens beside a finer neighbour.
TerrainMeshes meshCoarsely(const Land& land, const FacePictures& facePictures, const CellRect& area, int step);
/// The most blocks by which that raises a cell.
int coarseError(const Heightmap& map, const CellRect& area, int step);

} // namespace tsumiki::core
