#pragma once

#include "desktop/render/DrawList.h"
#include "graphics/scenery/Scenery.h"
#include "player/drawing/Chunks.h"

namespace tsumiki {

/// The map that a host is showing, and the meshes of its chunks. An edit remeshes only the chunks that it touches.
class Terrain {
public:
    /// A flat map of this size.
    void reset(int width, int depth);
    void setScenery(std::shared_ptr<const Scenery> scenery);
    void setCutaway(const player::Cutaway& cutaway) { m_chunks.setCutaway(cutaway); }
    void setView(const Frame& frame) { m_chunks.setView(frame.camera.lens(), frame.terrainView); }
    void paste(core::Layer layer, core::Cell corner, const core::Grid& patch) { m_chunks.paste(layer, corner, patch); }

    /// As they are shown.
    const core::Layers& layers() const { return m_chunks.layers(); }
    const core::Heightmap& heights() const { return layers().heights(); }
    /// The two parts of the scenery's `TileAtlas`.
    const std::shared_ptr<Image>& atlas() const { return m_atlas; }
    const std::shared_ptr<Image>& pictures() const { return m_pictures; }

    /// The frame's, with a batch for each part of each chunk in its place among them. `lamps` are the views in which
    /// shadows are cast.
    std::vector<Batch> batchesAround(const Frame& frame, double pixelsHigh,
                                     const std::vector<player::Lens>& lamps = {}) const;

private:
    using Parts = std::array<std::shared_ptr<Geometry>, std::tuple_size_v<core::TerrainMeshes>>;
    struct Meshes {
        int revision = 0;
        /// Each is made when it is first drawn.
        std::map<int, Parts> byVariant = {};
    };

    const Parts& meshOf(const player::ChunkUse& use) const;
    std::shared_ptr<const MeshMaterial> materialFor(const player::PartStyle& style, player::Shading shading) const;

    player::Chunks m_chunks;
    mutable std::map<int, Meshes> m_meshes;
    std::shared_ptr<const Scenery> m_scenery;
    std::shared_ptr<Image> m_atlas;
    std::shared_ptr<Image> m_pictures;
    /// The renderer knows a material by its address.
    mutable std::map<std::tuple<player::Shading, bool, bool, bool>, std::shared_ptr<const MeshMaterial>> m_materials;
};

} // namespace tsumiki
