#pragma once

#include "core/terrain/Land.h"

namespace tsumiki::core {

/// The picture that has a colour for each level.
inline constexpr int kLevelsPicture = 0;

/// The eight cells around one, as the bits of a mask: the four sides, then the corner after each.
inline constexpr std::array<Cell, 8> kAround{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// The mask of those around `cell` that it `joins`.
template<typename Test> std::size_t maskAround(Cell cell, Test joins)
{
    std::size_t mask = 0;
    for (std::size_t way = 0; way < kAround.size(); ++way)
        mask |= std::size_t{joins(cell + kAround[way]) ? 1U : 0U} << way;
    return mask;
}

/// The pictures of one material, by their numbers in a map's scenery.
struct MaterialFaces {
    /// One, or for an autotile one for each mask of the neighbours that it joins.
    std::vector<int> tops{kLevelsPicture};
    /// Of its top block, and of those under that. The second is also a liquid's bed, and a floor's underside.
    int side = kLevelsPicture;
    int under = kLevelsPicture;
};

struct TileSheet {
    /// By a tile's number. 0 where there is no such tile.
    std::vector<int> pictures;
    bool isAbove = false;
};

/// Which picture goes on which face of a map.
struct FacePictures {
    /// Both start with material 1.
    std::vector<Substance> substances;
    std::vector<MaterialFaces> materials;
    /// One for each tile layer.
    std::vector<TileSheet> sheets;
    bool shadesCorners = false;

    /// That of the level colours where there is no such material.
    const MaterialFaces& facesOf(int material) const
    {
        static const MaterialFaces levels;
        return material > 0 && material <= std::ssize(materials) ? materials[material - 1] : levels;
    }
};

} // namespace tsumiki::core
