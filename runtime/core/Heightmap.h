#pragma once

#include "Units.h"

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
    bool operator==(const Cell&) const = default;
};

struct CellRect {
    int column = 0;
    int row = 0;
    int width = 0;
    int depth = 0;

    /// The smallest rectangle that holds both cells.
    static CellRect spanning(Cell a, Cell b);

    int endColumn() const { return column + width; }
    int endRow() const { return row + depth; }
    bool isEmpty() const { return width <= 0 || depth <= 0; }
    bool contains(Cell cell) const;
    CellRect intersected(const CellRect& other) const;
    CellRect united(const CellRect& other) const;
    bool operator==(const CellRect&) const = default;
};

/// A grid of column heights, in blocks, centred on the origin. A default one has no cells.
class Heightmap {
public:
    Heightmap() = default;
    Heightmap(int width, int depth, std::uint8_t height = 0);
    /// `heights` holds `width` * `depth` values, row after row.
    Heightmap(int width, int depth, std::span<const std::uint8_t> heights);

    int width() const { return m_width; }
    int depth() const { return m_depth; }
    bool isEmpty() const { return m_heights.empty(); }
    CellRect bounds() const { return {0, 0, m_width, m_depth}; }
    std::span<const std::uint8_t> heights() const { return m_heights; }

    int at(Cell cell) const { return m_heights[indexOf(cell)]; }
    void set(Cell cell, int height) { m_heights[indexOf(cell)] = static_cast<std::uint8_t>(height); }

    /// The cells of `area`. What lies off the map is ground.
    Heightmap copy(const CellRect& area) const;
    /// Writes `patch` with its first cell at `corner`, leaving out what falls off the map.
    void paste(Cell corner, const Heightmap& patch);
    /// The tallest column in `area`, or 0 where it misses the map.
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

    bool operator==(const Heightmap&) const = default;

private:
    std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.row) * m_width + cell.column; }

    int m_width = 0;
    int m_depth = 0;
    std::vector<std::uint8_t> m_heights;
};

} // namespace tsumiki::core
