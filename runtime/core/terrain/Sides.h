#pragma once

#include "core/terrain/Grid.h"

#include <array>

namespace tsumiki::core {

/// Of a map. North is -z, where row 0 is.
enum class Side { North, East, South, West };
inline constexpr std::array kSides{Side::North, Side::East, Side::South, Side::West};

constexpr Side opposite(Side side)
{
    return static_cast<Side>((static_cast<int>(side) + 2) % 4);
}

constexpr bool runsAlongX(Side side)
{
    return side == Side::North || side == Side::South;
}

/// From a cell to the next one that way.
constexpr Cell stepTo(Side side)
{
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(side)];
}

/// Where a map of the size of `other` lies against that side of `map`, `offset` cells east or south of its corner.
constexpr CellRect cellsBeside(const CellRect& map, Side side, int offset, const CellRect& other)
{
    const int column = side == Side::East ? map.width : side == Side::West ? -other.width : offset;
    const int row = side == Side::South ? map.depth : side == Side::North ? -other.depth : offset;
    return {map.column + column, map.row + row, other.width, other.depth};
}

/// The cells just past that side of `map`.
constexpr CellRect lineBeside(const CellRect& map, Side side)
{
    return cellsBeside(map, side, 0, runsAlongX(side) ? CellRect{0, 0, map.width, 1} : CellRect{0, 0, 1, map.depth});
}

} // namespace tsumiki::core
