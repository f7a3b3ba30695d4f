#pragma once

#include "core/terrain/Grid.h"

#include <array>
#include <set>

namespace tsumiki::core {

/// Finds numbered items by the cells that they cover. Unlike a `SweepGrid`, it can be added to.
class CellIndex {
public:
    /// An item may be added again, for other cells.
    void add(const CellRect& cells, int item);
    /// Each that covers one of `cells`, and perhaps some more, in order.
    std::vector<int> around(const CellRect& cells) const;

private:
    /// The row and the column of a square of cells, and an item that is in it.
    std::set<std::array<int, 3>> m_entries;
    /// Those that cover too many squares to be listed in each.
    std::set<int> m_oversized;
};

} // namespace tsumiki::core
