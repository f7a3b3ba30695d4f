#pragma once

#include "DrawList.h"

namespace tsumiki {

/// The map that a host is showing, meshed in chunks. An edit remeshes only the chunks that it touches.
class Terrain {
public:
    Terrain();

    /// A flat map of this size. Colours are the ground's, then each level's.
    void reset(int width, int depth, const std::vector<Rgb>& colours);
    void paste(core::Cell corner, const core::Heightmap& patch);

    const core::Heightmap& heights() const { return m_heights; }
    /// One pixel for each level.
    const std::shared_ptr<Image>& palette() const { return m_palette; }
    /// A batch for each chunk, nearest first. Those that `camera` cannot see only cast shadows.
    std::vector<Batch> batches(const Camera& camera) const;

private:
    struct Chunk {
        std::shared_ptr<Geometry> geometry;
        QVector3D low;
        QVector3D high;
    };

    core::Heightmap m_heights;
    std::map<std::pair<int, int>, Chunk> m_chunks;
    std::shared_ptr<Image> m_palette = std::make_shared<Image>();
    std::shared_ptr<Material> m_material = std::make_shared<Material>();
};

} // namespace tsumiki
