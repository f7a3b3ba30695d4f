#pragma once

#include "desktop/render/DrawList.h"
#include "graphics/scenery/Scenery.h"
#include "player/drawing/ShownMaps.h"

namespace tsumiki {

/// The maps that a host is showing, and the meshes of their chunks. An edit remeshes only the chunks that it touches.
/// A `map` is a number as in `ShownMaps`, where 0 is the present one.
class Terrain {
public:
    /// A flat map of this size, and no other.
    void reset(int width, int depth) { show({{.width = width, .depth = depth}}); }
    /// Throws `std::exception` for places that make no sense.
    void show(const std::vector<player::MapPlace>& places);
    void setScenery(std::shared_ptr<const Scenery> scenery, int map = 0);
    void setCutaway(const player::Cutaway& cutaway) { m_maps.setCutaway(cutaway); }
    void setView(const Frame& frame) { m_maps.setView(frame.camera.lens(), frame.terrainView); }
    void paste(core::Layer layer, core::Cell corner, const core::Grid& patch, int map = 0)
    {
        m_maps.paste(map, layer, corner, patch);
    }

    int mapCount() const { return m_maps.count(); }
    /// As they are shown.
    const core::Layers& layers(int map = 0) const { return m_maps.layers(map); }
    const core::Heightmap& heights() const { return layers().heights(); }
    /// The two parts of the `TileAtlas` of the present map's scenery.
    const std::shared_ptr<Image>& atlas() const { return m_drawn.front().atlas; }
    const std::shared_ptr<Image>& pictures() const { return m_drawn.front().pictures; }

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
    /// What one map is drawn with.
    struct Drawn {
        std::shared_ptr<const Scenery> scenery;
        std::shared_ptr<Image> atlas;
        std::shared_ptr<Image> pictures;
        std::map<int, Meshes> meshes;
        /// The renderer knows a material by its address.
        std::map<std::tuple<player::Shading, bool, bool, bool>, std::shared_ptr<const MeshMaterial>> materials;
    };

    const Parts& meshOf(int map, const player::ChunkUse& use) const;
    std::shared_ptr<const MeshMaterial> materialFor(int map, const player::PartStyle& style,
                                                    player::Shading shading) const;

    player::ShownMaps m_maps;
    mutable std::vector<Drawn> m_drawn = std::vector<Drawn>(1);
};

} // namespace tsumiki
