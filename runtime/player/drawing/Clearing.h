#pragma once

#include "graphics/meshing/Mesher.h"
#include "player/drawing/Lens.h"

namespace tsumiki::player {

/// Somebody whom the land is not to hide. Lengths are in blocks.
struct Watched {
    Point feet{};
    double height = 0;
    /// Otherwise open ground stays, unless the camera is in it: a player has to see what to jump on.
    bool clearsGround = false;
    TSUMIKI_FIELDS(Watched, feet, height, clearsGround)
};

/// What a frame asks of the terrain.
struct TerrainView {
    /// Any after the first few count for nothing.
    std::vector<Watched> watched = {};
    bool carriesEdge = false;
    TSUMIKI_FIELDS(TerrainView, watched, carriesEdge)
};

/// What to leave out so that the camera sees them: the roof in the way, the walls that hide the rooms under it, and
/// whatever else stands along the line. A wall keeps its lowest block, to show where it is. Nothing is cut for somebody
/// who is in plain sight.
std::vector<core::CutCell> cutsToSee(const core::Land& land, const Lens& lens, const std::vector<Watched>& watched);

} // namespace tsumiki::player
