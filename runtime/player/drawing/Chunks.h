#pragma once

#include "graphics/meshing/Mesher.h"
#include "player/Crossing.h"
#include "player/drawing/Clearing.h"
#include "player/drawing/Horizon.h"
#include "player/drawing/Variants.h"

#include <bitset>
#include <map>

namespace tsumiki::player {

/// A chunk as one frame draws it.
struct ChunkUse {
    /// Its number on the map.
    std::int32_t chunk;
    /// Which of its meshes is drawn: how coarse it is, and how much of its low ground is left out.
    std::int32_t variant;
    /// Another one means that the chunk's meshes are out of date.
    std::int32_t revision;
    /// `batch::InView`, `batch::CastsShadow` or both.
    std::int32_t flags;
    /// That of its opaque part. The others are always painted.
    Shading shading;
};

/// How one `core::TerrainPart` is drawn.
struct PartStyle {
    /// Otherwise it is opaque, and casts shadows.
    bool isBlended = false;
    /// It lies in the plane of what it is on.
    bool isDecal = false;
    /// It is drawn after everything else, whatever is in front.
    bool coversAll = false;
    TSUMIKI_FIELDS(PartStyle, isBlended, isDecal, coversAll)
};

/// One for each part.
std::vector<PartStyle> partStyles(bool isTopCamera);

/// What an editor leaves out of a map, to work on what is behind it.
struct Cutaway {
    /// By a layer's index.
    std::bitset<core::kLayerCount> hidden;
    /// Nothing is shown above this level.
    int ceiling = core::kMaxHeight;

    core::Grid over(core::Layer layer, core::Grid cells) const;
    core::Layers over(core::Layers layers) const;
    bool operator==(const Cutaway&) const = default;
};

/// The map that is shown, cut into chunks, and how finely each is drawn. A window keeps the meshes that it asks for.
class Chunks {
public:
    /// A flat map of this size, with no chunk until its cells are pasted.
    void reset(int width, int depth);
    void setFacePictures(core::FacePictures facePictures);
    void setCutaway(const Cutaway& cutaway);
    /// Call it for each frame, before `plan`. It changes meshes, and never the layers.
    void setView(const Lens& lens, const std::vector<Watched>& watched);
    /// These two are as in `core::Reshaping`.
    void setCarriedSides(core::Sides sides);
    void setLandBeside(std::vector<core::LandBeside> beside);
    /// Only the chunks that it changes get a new revision.
    void paste(core::Layer layer, core::Cell corner, const core::Grid& patch);
    /// As they are shown.
    const core::Layers& layers() const { return m_land.layers(); }
    const core::Land& land() const { return m_land; }
    /// The chunks that the camera or a shadow's lamp sees, nearest first. In a picture that is `pixelsHigh`, each is as
    /// coarse as it can be with no block more than two pixels out of place, and lacks low ground that hills hide.
    std::vector<ChunkUse> plan(const Lens& lens, double pixelsHigh, const std::vector<Lens>& lamps) const;
    /// For one of those that `plan` gave. It lacks the walls that all look away from the camera.
    core::TerrainMeshes mesh(int chunk, int variant) const;

private:
    /// At each, a column has twice as many cells along its side.
    static constexpr int kLevels = 4;
    static constexpr int kCuts = 2;

    struct Chunk {
        core::CellRect cells;
        Box box;
        int revision = 0;
        /// Whether `m_reshaping` has to do with it. Only its finest mesh shows that.
        bool isReshaped = false;
        /// The levels up to which faces may be left out, lowest first.
        std::array<int, kCuts> cuts = {};
        /// Found when they are first needed.
        mutable std::array<std::optional<int>, kLevels> errors = {};
        /// A bit for each way that a wall can look: toward less x, more x, less z and more z.
        mutable std::bitset<4> unseenWalls = {};
    };

    static void judgeWalls(const Chunk& chunk, const Point& eye);
    Shading shadingAt(double pixelsABlock) const;
    int levelOf(const Chunk& chunk, double pixelsABlock) const;

    /// Gives it a new revision.
    void renew(core::Cell chunk);
    void renewAll();
    void setCuts(std::vector<core::CutCell> cuts);

    core::FacePictures m_facePictures;
    Cutaway m_cutaway;
    core::Reshaping m_reshaping;
    core::Land m_land;
    /// The whole of it, while some is veiled.
    std::optional<core::Layers> m_unveiled;
    std::map<int, Chunk> m_chunks;
    mutable GroundLevels m_groundLevels;
    int m_revision = 0;
};

} // namespace tsumiki::player
