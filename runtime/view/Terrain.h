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
    /// A batch for each chunk, nearest first. Those that `camera` cannot see only cast shadows. In a picture that is
    /// `pixelsHigh`, a far chunk is as coarse as it can be with no block more than two pixels out of place.
    std::vector<Batch> batches(const Camera& camera, double pixelsHigh) const;

private:
    /// Level n has 2 to the n cells along a column's side.
    static constexpr int kLevels = 4;

    struct Chunk {
        core::CellRect cells;
        QVector3D low;
        QVector3D high;
        /// Both are found when they are first needed.
        mutable std::array<std::optional<int>, kLevels> errors = {};
        mutable std::array<std::shared_ptr<Geometry>, kLevels> meshes = {};
    };

    std::shared_ptr<Geometry> meshOf(const Chunk& chunk, double pixelsABlock) const;

    core::Heightmap m_heights;
    std::map<std::pair<int, int>, Chunk> m_chunks;
    std::shared_ptr<Image> m_palette = std::make_shared<Image>();
    std::shared_ptr<Material> m_material = std::make_shared<Material>();
};

} // namespace tsumiki
