#pragma once

#include "core/terrain/Grid.h"

namespace tsumiki {

using Areas = std::vector<core::CellRect>;

inline core::CellRect shifted(const core::CellRect& area, core::Cell by)
{
    return {area.column + by.column, area.row + by.row, area.width, area.depth};
}

/// Those that only touch do not.
inline bool overlap(const core::CellRect& a, const core::CellRect& b)
{
    return a.column < b.endColumn() && b.column < a.endColumn() && a.row < b.endRow() && b.row < a.endRow();
}

double lengthOf(core::Cell step);
core::CellRect boundsOf(const Areas& areas);

/// Finds room for maps among those that lie in the world already. The `pieces` of a question move as one.
class FreeSpace {
public:
    void take(const core::CellRect& area) { m_taken.push_back(area); }
    core::CellRect bounds() const { return boundsOf(m_taken); }

    bool hasRoomFor(const Areas& pieces, core::Cell shift) const { return !obstacleTo(pieces, shift, 0); }
    /// The shift nearest to `wanted` that leaves `gap` cells round the pieces.
    core::Cell nearestShift(const Areas& pieces, core::Cell wanted, int gap) const;

private:
    /// Null where there is none.
    const core::CellRect* obstacleTo(const Areas& pieces, core::Cell shift, int gap) const;

    Areas m_taken;
};

} // namespace tsumiki
