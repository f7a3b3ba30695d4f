#pragma once

#include "core/base/Units.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tsumiki::core {

inline constexpr int kMaxMapSide = 2048;
inline constexpr int kMaxHeight = 255;

/// A column runs along z and a row along x; row 0 is at -z.
struct Cell {
    int column = 0;
    int row = 0;

    Cell operator+(Cell step) const { return {column + step.column, row + step.row}; }
    Cell operator-(Cell step) const { return {column - step.column, row - step.row}; }
    bool operator==(const Cell&) const = default;
};

struct CellRect {
    int column = 0;
    int row = 0;
    int width = 0;
    int depth = 0;

    /// The smallest rectangle that holds both cells.
    static CellRect spanning(Cell a, Cell b);

    Cell corner() const { return {column, row}; }
    /// With `cells` more on every side.
    CellRect grown(int cells) const { return {column - cells, row - cells, width + 2 * cells, depth + 2 * cells}; }
    int endColumn() const { return column + width; }
    int endRow() const { return row + depth; }
    bool isEmpty() const { return width <= 0 || depth <= 0; }
    bool contains(Cell cell) const;
    CellRect intersected(const CellRect& other) const;
    CellRect united(const CellRect& other) const;
    bool operator==(const CellRect&) const = default;
};

/// A number for each cell of a map, which is centred on the origin. A default one has no cells.
class Grid {
public:
    Grid() = default;
    Grid(int width, int depth, int value = 0);
    /// `values` holds `width` * `depth` of them, row after row.
    Grid(int width, int depth, std::vector<std::uint16_t> values);
    /// The reverse of `bytes`.
    static Grid fromBytes(int width, int depth, std::span<const std::uint8_t> bytes);

    int width() const { return m_width; }
    int depth() const { return m_depth; }
    bool isEmpty() const { return m_values.empty(); }
    CellRect bounds() const { return {0, 0, m_width, m_depth}; }
    std::span<const std::uint16_t> values() const { return m_values; }
    /// Two for each cell, the low one first.
    std::span<const std::uint8_t> bytes() const;
    /// Whether every cell is 0.
    bool isBlank() const;

    int at(Cell cell) const { return m_values[indexOf(cell)]; }
    void set(Cell cell, int value) { m_values[indexOf(cell)] = static_cast<std::uint16_t>(value); }

    /// The cells of `area`. What lies off the map is 0.
    Grid copy(const CellRect& area) const;
    /// Writes `patch` with its first cell at `corner`, leaving out what falls off the map.
    void paste(Cell corner, const Grid& patch);
    /// The greatest number in `area`, or 0 where it misses the map.
    int tallest(const CellRect& area) const;

    /// The map's -x and -z edges, in rule units.
    int minX() const { return -m_width * kBlock / 2; }
    int minZ() const { return -m_depth * kBlock / 2; }
    std::optional<Cell> cellAt(int x, int z) const;
    /// The middle of a cell's top face, in rule units.
    Vec3 topOf(Cell cell) const;
    /// The cells under a square of half-side `radius`. It may reach off the map.
    CellRect footprint(int x, int z, int radius) const;
    /// The level that such a square rests on, in rule units.
    int floorUnder(int x, int z, int radius) const { return tallest(footprint(x, z, radius)) * kBlock; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.row) * m_width + cell.column; }

    int m_width = 0;
    int m_depth = 0;
    std::vector<std::uint16_t> m_values;
};

/// A grid whose numbers are heights, in blocks.
using Heightmap = Grid;

template<typename Visitor> void forEachCell(const CellRect& area, Visitor visit)
{
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column)
            visit(Cell{column, row});
    }
}

} // namespace tsumiki::core
