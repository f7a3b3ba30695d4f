#include "core/physics/Borderland.h"

#include "core/physics/Space.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// In cells: how far an opening goes on round a corner at which four maps meet.
constexpr int kReachRoundCorner = 8;

Sweep movedBy(const Sweep& area, int x, int z)
{
    return {kNoSlot, area.minX + x, area.maxX + x, area.minZ + z, area.maxZ + z};
}

Extent extentOf(const Sweep& area, Axis axis)
{
    return axis == &Vec3::x ? Extent{area.minX, area.maxX} : Extent{area.minZ, area.maxZ};
}

} // namespace

void Borderland::add(const CellRect& cells, const Land& land, std::span<const Block> solids)
{
    m_parts.push_back({cells, &land, solids});
}

void Borderland::open(Side side, const CellRect& cells)
{
    const CellRect line = lineBeside(m_map, side);
    const CellRect shared = line.intersected(cells);
    const Cell along = runsAlongX(side) ? Cell{1, 0} : Cell{0, 1};
    const auto roundCorner = [&](Cell end, int way) {
        const Cell next{end.column + way * along.column, end.row + way * along.row};
        const bool goesOn = !line.contains(next)
            && std::any_of(m_parts.begin(), m_parts.end(), [&](const Part& part) { return part.cells.contains(next); });
        const int reach = goesOn ? way * kReachRoundCorner : 0;
        return Cell{end.column + reach * along.column, end.row + reach * along.row};
    };
    const CellRect edge = CellRect::spanning(roundCorner(shared.corner(), -1),
                                             roundCorner({shared.endColumn() - 1, shared.endRow() - 1}, 1));
    m_openings.emplace_back(side,
                            areaOf(runsAlongX(side) ? CellRect{edge.column, cells.row, edge.width, cells.depth}
                                                    : CellRect{cells.column, edge.row, cells.width, edge.depth}));
}

void Borderland::addBlocksIn(const Sweep& area, Blocks& blocks) const
{
    for (const Part& part : m_parts) {
        const Vec3 shift = shiftBetween(m_map, part.cells);
        const Sweep there = movedBy(area, -shift.x, -shift.z);
        const auto add = [&](Block block) {
            block.area = movedBy(block.area, shift.x, shift.z);
            if (block.turn) {
                block.turn->x += shift.x;
                block.turn->z += shift.z;
            }
            blocks.add(block);
        };
        for (const Block& block : part.solids) {
            if (block.area.overlaps(there))
                add(block);
        }
        if (!areaOf(part.cells).overlaps(area))
            continue;
        // An empty borderland keeps the level ground away that would otherwise lie round that map.
        const Borderland nothing(part.cells);
        Space space(*part.land);
        space.setBorderland(&nothing);
        for (const Block& block : space.blocksIn(there))
            add(block);
    }
}

Extent Borderland::extentFor(const Hull& hull, Axis axis, int limit) const
{
    const Sweep own = hull.sweep(kNoSlot);
    // A companion that has yet to cross only goes where its player has been.
    if (!areaOf(m_map).overlaps(own) && isOnOtherMap(hull.feet))
        return {-kMaxCoordinate, kMaxCoordinate};
    Extent open{-limit, limit};
    Extent between{-kMaxCoordinate, kMaxCoordinate};
    for (const auto& [side, opening] : m_openings) {
        const Axis along = runsAlongX(side) ? &Vec3::x : &Vec3::z;
        const Extent width = extentOf(opening, along);
        if (extentOf(own, along).low < width.low || extentOf(own, along).high > width.high)
            continue;
        const Extent room = extentOf(opening.grown(-hull.radius), axis);
        if (along != axis)
            open = {std::min(open.low, room.low), std::max(open.high, room.high)};
        else if (opening.overlaps(own))
            between = {std::max(between.low, room.low), std::min(between.high, room.high)};
    }
    return {std::max(open.low, between.low), std::min(open.high, between.high)};
}

Sweep Borderland::areaOf(const CellRect& cells) const
{
    const int left = cells.column * kBlock - m_map.width * kBlock / 2;
    const int back = cells.row * kBlock - m_map.depth * kBlock / 2;
    return {kNoSlot, left, left + cells.width * kBlock, back, back + cells.depth * kBlock};
}

bool Borderland::isOnOtherMap(const Vec3& place) const
{
    const Sweep point{kNoSlot, place.x, place.x + 1, place.z, place.z + 1};
    return std::any_of(m_parts.begin(), m_parts.end(),
                       [&](const Part& part) { return areaOf(part.cells).overlaps(point); });
}

Vec3 shiftBetween(const CellRect& map, const CellRect& cells)
{
    return {(2 * (cells.column - map.column) + cells.width - map.width) * kBlock / 2, 0,
            (2 * (cells.row - map.row) + cells.depth - map.depth) * kBlock / 2};
}

} // namespace tsumiki::core
