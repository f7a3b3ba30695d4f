#pragma once

#include "Chunks.h"
#include "DrawList.h"

namespace tsumiki {

/// The map that a host is showing, and the meshes of its chunks. An edit remeshes only the chunks that it touches.
class Terrain {
public:
    Terrain();

    /// A flat map of this size. Colours are the ground's, then each level's.
    void reset(int width, int depth, const std::vector<Rgb>& colours);
    void paste(core::Cell corner, const core::Heightmap& patch) { m_chunks.paste(corner, patch); }

    const core::Heightmap& heights() const { return m_chunks.heights(); }
    /// One pixel for each level.
    const std::shared_ptr<Image>& palette() const { return m_palette; }
    /// A batch for each chunk, as `Chunks::plan` has them.
    std::vector<Batch> batches(const Camera& camera, double pixelsHigh) const;

private:
    struct Meshes {
        int revision = 0;
        /// Each is made when it is first drawn.
        std::array<std::shared_ptr<Geometry>, player::Chunks::kLevels> byLevel = {};
    };

    std::shared_ptr<Geometry> meshOf(const player::ChunkUse& use) const;

    player::Chunks m_chunks;
    mutable std::map<int, Meshes> m_meshes;
    std::shared_ptr<Image> m_palette = std::make_shared<Image>();
    std::shared_ptr<Material> m_material = std::make_shared<Material>();
};

} // namespace tsumiki
