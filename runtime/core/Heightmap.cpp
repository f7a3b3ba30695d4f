#include "Heightmap.h"

#include "IntegerMath.h"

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

Heightmap::Heightmap(int width, int depth, std::uint8_t height)
    : m_width(width), m_depth(depth), m_heights(static_cast<std::size_t>(width) * depth, height)
{
}

Heightmap::Heightmap(int width, int depth, std::span<const std::uint8_t> heights)
    : m_width(width), m_depth(depth), m_heights(heights.begin(), heights.end())
{
}

Heightmap Heightmap::copy(const CellRect& area) const
{
    Heightmap patch(area.width, area.depth);
    patch.paste({-area.column, -area.row}, *this);
    return patch;
}

void Heightmap::paste(Cell corner, const Heightmap& patch)
{
    const CellRect area = bounds().intersected({corner.column, corner.row, patch.m_width, patch.m_depth});
    for (int row = area.row; row < area.endRow(); ++row) {
        const Cell source{area.column - corner.column, row - corner.row};
        std::copy_n(&patch.m_heights[patch.indexOf(source)], area.width, &m_heights[indexOf({area.column, row})]);
    }
}

int Heightmap::tallest(const CellRect& area) const
{
    const CellRect inside = bounds().intersected(area);
    int height = 0;
    for (int row = inside.row; row < inside.endRow(); ++row) {
        for (int column = inside.column; column < inside.endColumn(); ++column)
            height = std::max(height, at({column, row}));
    }
    return height;
}

std::optional<Cell> Heightmap::cellAt(int x, int z) const
{
    const CellRect under = footprint(x, z, 0);
    const Cell cell{under.column, under.row};
    return bounds().contains(cell) ? std::optional(cell) : std::nullopt;
}

Vec3 Heightmap::topOf(Cell cell) const
{
    return {minX() + cell.column * kBlock + kBlock / 2, at(cell) * kBlock, minZ() + cell.row * kBlock + kBlock / 2};
}

CellRect Heightmap::footprint(int x, int z, int radius) const
{
    const auto cellOf = [&](std::int64_t offset) {
        return Cell{static_cast<int>(floorDiv(x + offset - minX(), kBlock)),
                    static_cast<int>(floorDiv(z + offset - minZ(), kBlock))};
    };
    // A square that only touches a cell's edge does not cover that cell.
    return CellRect::spanning(cellOf(-radius), cellOf(std::max(radius - 1, 0)));
}

} // namespace tsumiki::core
