#pragma once

#include "core/base/Archive.h"
#include "core/terrain/Grid.h"

#include <memory>

namespace tsumiki::core {

/// Where the players have stood, on each map that they have been to. It goes by square **patches** of cells, with a bit
/// for each. Copies share it until one of them gets somewhere new.
class Explored {
public:
    static constexpr int kPatchSide = 4;
    /// The bits of 8 by 8 patches, under a key for each such block that has any.
    using Blocks = std::map<int, std::int64_t>;

    /// By the maps' indices.
    const std::map<int, Blocks>& maps() const { return *m_maps; }
    /// `cell` is on the map.
    void visit(int map, Cell cell);
    /// Adds a block as `maps` has it. A key that no map can have is ignored.
    void addBlock(int map, int key, std::int64_t bits);
    /// The cells of each patch that has been stood on, and that `area` reaches into.
    std::vector<CellRect> patchesIn(int map, const CellRect& area) const;

    void writeTo(Writer& writer) const { writer.write(maps()); }
    void readFrom(Reader& reader);

private:
    std::shared_ptr<std::map<int, Blocks>> m_maps = std::make_shared<std::map<int, Blocks>>();
};

} // namespace tsumiki::core
