#include "core/terrain/CellIndex.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tsumiki::core {
namespace {

constexpr std::int64_t kMostSquaresOfAnItem = 64;

/// A square is four cells wide.
CellRect squaresOf(const CellRect& cells)
{
    constexpr int bits = 2;
    if (cells.isEmpty())
        return {};
    return CellRect::spanning({cells.column >> bits, cells.row >> bits},
                              {(cells.endColumn() - 1) >> bits, (cells.endRow() - 1) >> bits});
}

} // namespace

void CellIndex::add(const CellRect& cells, int item)
{
    const CellRect squares = squaresOf(cells);
    if (std::int64_t{squares.width} * squares.depth > kMostSquaresOfAnItem)
        m_oversized.insert(item);
    else
        forEachCell(squares, [&](Cell square) { m_entries.insert({square.row, square.column, item}); });
}

std::vector<int> CellIndex::around(const CellRect& cells) const
{
    const CellRect squares = squaresOf(cells);
    std::vector<int> items(m_oversized.begin(), m_oversized.end());
    for (int row = squares.row; row < squares.endRow(); ++row) {
        const auto firstAt = [&](int column) {
            return m_entries.lower_bound({row, column, std::numeric_limits<int>::min()});
        };
        std::for_each(firstAt(squares.column), firstAt(squares.endColumn()),
                      [&](const std::array<int, 3>& entry) { items.push_back(entry.back()); });
    }
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

} // namespace tsumiki::core
