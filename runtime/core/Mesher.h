#pragma once

#include "Heightmap.h"

#include <array>

namespace tsumiki::core {

/// Cells along a side of one separately meshed piece of terrain.
inline constexpr int kChunkSide = 64;

/// In blocks. Colour is left to the shader, which finds the level from y, so faces merge across levels.
struct TerrainVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
};

struct TerrainMesh {
    std::vector<TerrainVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// The visible faces of the cells in `area`, coplanar ones merged. The map's rim reaches one block below the ground.
TerrainMesh meshTerrain(const Heightmap& map, const CellRect& area);

/// For a far view: each `step` × `step` cells of `area` become one column, as high as the highest. It has a rim of its
/// own, so that no gap opens beside a finer neighbour.
TerrainMesh meshCoarsely(const Heightmap& map, const CellRect& area, int step);
/// The most blocks by which that raises a cell.
int coarseError(const Heightmap& map, const CellRect& area, int step);

/// The chunks, counted in chunks, whose meshes depend on the cells in `changed`.
CellRect chunksAffectedBy(const Heightmap& map, const CellRect& changed);

CellRect cellsOfChunk(const Heightmap& map, Cell chunk);

} // namespace tsumiki::core
