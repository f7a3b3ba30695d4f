#pragma once

#include "Lens.h"
#include "Mesher.h"

#include <map>

namespace tsumiki::player {

/// A chunk as one frame draws it.
struct ChunkUse {
    /// Its number on the map.
    std::int32_t chunk;
    /// A column has 2 to this many cells along its side.
    std::int32_t level;
    /// Another one means that the chunk's meshes are out of date.
    std::int32_t revision;
    /// If not, it only casts shadows.
    std::int32_t isInView;
};

/// The map that is shown, cut into chunks, and how finely each is drawn. A window keeps the meshes that it asks for.
class Chunks {
public:
    static constexpr int kLevels = 4;

    /// A flat map of this size, with no chunk until its cells are pasted.
    void reset(int width, int depth);
    /// Only the chunks that it changes get a new revision.
    void paste(core::Cell corner, const core::Heightmap& patch);
    const core::Heightmap& heights() const { return m_heights; }

    /// Every chunk, nearest first. In a picture that is `pixelsHigh`, each is as coarse as it can be with no block more
    /// than two pixels out of place.
    std::vector<ChunkUse> plan(const Lens& lens, double pixelsHigh) const;
    /// For one of those that `plan` gave.
    core::TerrainMesh mesh(int chunk, int level) const;

private:
    struct Chunk {
        core::CellRect cells;
        Box box;
        int revision = 0;
        /// Found when they are first needed.
        mutable std::array<std::optional<int>, kLevels> errors = {};
    };

    int levelOf(const Chunk& chunk, double pixelsABlock) const;

    core::Heightmap m_heights;
    std::map<int, Chunk> m_chunks;
    int m_revision = 0;
};

} // namespace tsumiki::player
