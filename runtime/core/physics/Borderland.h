#pragma once

#include "core/physics/Travel.h"
#include "core/terrain/Sides.h"

namespace tsumiki::core {

/// From one place to another along x or z, with both.
struct Extent {
    int low = 0;
    int high = 0;
};

/// What a walker meets past the edges of a map that is joined to others. All places are the present map's. It is for
/// use at once, and everything that it is given outlasts it.
class Borderland {
public:
    explicit Borderland(const CellRect& map) : m_map(map) {}

    /// A map that lies at `cells`, with the boxes of its solid things in places of its own.
    void add(const CellRect& cells, const Land& land, std::span<const Block> solids);
    /// Lets walkers over that side, onto the map at `cells`. Call it once all maps have been added.
    void open(Side side, const CellRect& cells);

    /// Those that reach into `area`. None has a slot.
    void addBlocksIn(const Sweep& area, Blocks& blocks) const;
    /// Where the middle of `hull` may go along x or z, given that it may go `limit` each way on the map alone.
    Extent extentFor(const Hull& hull, Axis axis, int limit) const;

private:
    struct Part {
        CellRect cells;
        const Land* land = nullptr;
        std::span<const Block> solids;
    };

    Sweep areaOf(const CellRect& cells) const;
    bool isOnOtherMap(const Vec3& place) const;

    CellRect m_map;
    std::vector<Part> m_parts;
    /// The ground past each open side that a walker may cover.
    std::vector<std::pair<Side, Sweep>> m_openings;
};

/// From the middle of `map` to that of `cells`.
Vec3 shiftBetween(const CellRect& map, const CellRect& cells);

} // namespace tsumiki::core
