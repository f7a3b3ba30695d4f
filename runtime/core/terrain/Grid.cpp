#include "core/terrain/Grid.h"

#include "core/base/IntegerMath.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {

CellRect CellRect::spanning(Cell a, Cell b)
{
    return {std::min(a.column, b.column), std::min(a.row, b.row), std::abs(a.column - b.column) + 1,
            std::abs(a.row - b.row) + 1};
}

bool CellRect::contains(Cell cell) const
{
    return cell.column >= column && cell.column < endColumn() && cell.row >= row && cell.row < endRow();
}

CellRect CellRect::intersected(const CellRect& other) const
{
    const int firstColumn = std::max(column, other.column);
    const int firstRow = std::max(row, other.row);
    const CellRect shared{firstColumn, firstRow, std::min(endColumn(), other.endColumn()) - firstColumn,
                          std::min(endRow(), other.endRow()) - firstRow};
    return shared.isEmpty() ? CellRect{} : shared;
}

CellRect CellRect::united(const CellRect& other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return spanning({std::min(column, other.column), std::min(row, other.row)},
                    {std::max(endColumn(), other.endColumn()) - 1, std::max(endRow(), other.endRow()) - 1});
}

Grid::Grid(int width, int depth, int value)
    : m_width(width),
      m_depth(depth),
      m_values(static_cast<std::size_t>(width) * depth, static_cast<std::uint16_t>(value))
{
}

Grid::Grid(int width, int depth, std::vector<std::uint16_t> values)
    : m_width(width), m_depth(depth), m_values(std::move(values))
{
}

Grid Grid::fromBytes(int width, int depth, std::span<const std::uint8_t> bytes)
{
    Grid grid(width, depth);
    std::copy_n(bytes.begin(), std::min(bytes.size(), grid.bytes().size()),
                reinterpret_cast<std::uint8_t*>(grid.m_values.data()));
    return grid;
}

std::span<const std::uint8_t> Grid::bytes() const
{
    return {reinterpret_cast<const std::uint8_t*>(m_values.data()), m_values.size() * sizeof(std::uint16_t)};
}

bool Grid::isBlank() const
{
    return std::all_of(m_values.begin(), m_values.end(), [](int value) { return value == 0; });
}

Grid Grid::copy(const CellRect& area) const
{
    Grid patch(area.width, area.depth);
    patch.paste({-area.column, -area.row}, *this);
    return patch;
}

void Grid::paste(Cell corner, const Grid& patch)
{
    const CellRect area = bounds().intersected({corner.column, corner.row, patch.m_width, patch.m_depth});
    for (int row = area.row; row < area.endRow(); ++row) {
        const Cell source{area.column - corner.column, row - corner.row};
        std::copy_n(&patch.m_values[patch.indexOf(source)], area.width, &m_values[indexOf({area.column, row})]);
    }
}

int Grid::tallest(const CellRect& area) const
{
    const CellRect inside = bounds().intersected(area);
    int height = 0;
    for (int row = inside.row; row < inside.endRow(); ++row) {
        for (int column = inside.column; column < inside.endColumn(); ++column)
            height = std::max(height, at({column, row}));
    }
    return height;
}

std::optional<Cell> Grid::cellAt(int x, int z) const
{
    const CellRect under = footprint(x, z, 0);
    const Cell cell{under.column, under.row};
    return bounds().contains(cell) ? std::optional(cell) : std::nullopt;
}

Vec3 Grid::topOf(Cell cell) const
{
    return {minX() + cell.column * kBlock + kBlock / 2, at(cell) * kBlock, minZ() + cell.row * kBlock + kBlock / 2};
}

CellRect Grid::footprint(int x, int z, int radius) const
{
    const auto cellOf = [&](std::int64_t offset) {
        return Cell{static_cast<int>(floorDiv(x + offset - minX(), kBlock)),
                    static_cast<int>(floorDiv(z + offset - minZ(), kBlock))};
    };
    // A square that only touches a cell's edge does not cover that cell.
    return CellRect::spanning(cellOf(-radius), cellOf(std::max(radius - 1, 0)));
}

} // namespace tsumiki::core
