#pragma once

#include "graphics/meshing/FacePictures.h"
#include "graphics/scenery/TileAtlas.h"
#include "project/model/Project.h"

#include <set>

namespace tsumiki {

/// All that a map is drawn with: its level colours, the project's materials, and its tile layers' tilesets. A missing
/// picture is a plain colour, and a missing tile is nothing.
struct Scenery {
    core::FacePictures facePictures;
    /// By the numbers that the face pictures has.
    std::vector<FacePicture> pictures;
    TileAtlas atlas;

    /// As a cell of it looks from above, in the midst of its own kind.
    const QImage& topOf(int material) const
    {
        return pictures[facePictures.facesOf(material).tops.back()].frames.front();
    }
    /// Null where the layer has no such tile. It is not flipped.
    QImage tileOf(int layer, int tile) const;
};

/// The last few are kept, and any that is still in use, so asking again costs little until something that they are
/// made from changes. With `materials`, which count from 0, any other material has its plain colour for a tile.
std::shared_ptr<const Scenery> sceneryOf(const Project& project, const Map& map,
                                         const std::optional<std::set<int>>& materials = {});

} // namespace tsumiki
