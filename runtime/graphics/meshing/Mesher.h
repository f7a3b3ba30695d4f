#pragma once

#include "core/terrain/Sides.h"
#include "graphics/meshing/FacePictures.h"

namespace tsumiki::core {

/// Cells along a side of one separately meshed piece of terrain.
inline constexpr int kChunkSide = 64;
/// How far a change shows: a cell may make a ramp of its neighbour, which then bares or hides the walls of the next.
inline constexpr int kMeshReach = 2;

/// In blocks. A picture repeats with each whole step of `uv`, so faces merge across cells.
struct TerrainVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 2> uv;
    float picture;
    /// 1 on a liquid. Else twice what shades the face, which `terrain.frag` reads: on a top, the mask of the cells
    /// around it that are higher. On a wall, a bit for each end that is in a corner, and then the level of its foot
    /// plus one, or 0.
    float touches;
};

struct TerrainMesh {
    std::vector<TerrainVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// In the order in which they are drawn. All but the first are blended.
enum class TerrainPart { Solid, Tiles, Liquid, TilesAbove, Count };
using TerrainMeshes = std::array<TerrainMesh, static_cast<std::size_t>(TerrainPart::Count)>;

/// A cell of which nothing is drawn above `ceiling`.
struct CutCell {
    Cell cell;
    int ceiling = 0;
    bool operator==(const CutCell&) const = default;
};

/// How far a map's edge is carried on, in blocks.
inline constexpr int kEdgeReach = 500;

/// By the numbers of `Side`.
using Sides = std::bitset<kSides.size()>;

/// The cells of another map that lie along an edge, from `corner` on.
struct LandBeside {
    Cell corner;
    Land land;

    bool operator==(const LandBeside& other) const
    {
        return corner == other.corner && land.layers() == other.land.layers()
            && land.substances() == other.land.substances();
    }
};

/// Where the land is drawn otherwise than it is.
struct Reshaping {
    std::vector<CutCell> cuts = {};
    /// Those along which each cell of the map's edge goes on outward.
    Sides carriedSides = {};
    /// No wall is drawn that these hide.
    std::vector<LandBeside> beside = {};
};

/// The visible faces of the cells in `area`, coplanar ones merged. The map's rim reaches one block below the ground.
TerrainMeshes meshTerrain(const Land& land, const FacePictures& facePictures, const CellRect& area,
                          const Reshaping& reshaping = Reshaping());
/// `area`, and one cell more on each of `sides` where it meets the edge of the map.
CellRect withCellsBeyondEdge(const CellRect& area, const CellRect& map, Sides sides);
/// Where a cell's corner is drawn, along a map's `side`. The cell beyond each edge is `kEdgeReach` long.
float stretchedBeyond(int side, float place);

/// The chunks, counted in chunks, whose meshes depend on the cells in `changed`.
CellRect chunksAffectedBy(const Heightmap& map, const CellRect& changed);

CellRect cellsOfChunk(const Heightmap& map, Cell chunk);

} // namespace tsumiki::core
