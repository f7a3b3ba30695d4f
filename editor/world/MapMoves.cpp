#include "editor/world/MapMoves.h"

namespace tsumiki {
namespace {

using MapSet = QSet<QString>;

core::Cell snappedShift(const WorldLayout& layout, const MapSet& moved, core::Cell wanted, int reach)
{
    core::Cell best{reach + 1, reach + 1};
    const auto consider = [](int& kept, int start, int end, int otherStart, int otherEnd) {
        for (const int step : {otherStart - end, otherEnd - start, otherStart - start, otherEnd - end})
            kept = std::abs(step) < std::abs(kept) ? step : kept;
    };
    for (const auto& [name, other] : layout.areas) {
        if (moved.contains(name))
            continue;
        for (const QString& map : moved) {
            const core::CellRect piece = shifted(layout.areas.at(map), wanted);
            if (!overlap(piece.grown(reach + 1), other))
                continue;
            consider(best.column, piece.column, piece.endColumn(), other.column, other.endColumn());
            consider(best.row, piece.row, piece.endRow(), other.row, other.endRow());
        }
    }
    return wanted + core::Cell{best.column > reach ? 0 : best.column, best.row > reach ? 0 : best.row};
}

/// Every edge of a moved map that lies against another map, those with the most cells in common first.
std::vector<Join> touchingEdges(const WorldLayout& layout, const MapSet& moved, const MapMove& move)
{
    std::multimap<int, Join, std::greater<>> byLength;
    for (const auto& [name, other] : layout.areas) {
        if (moved.contains(name))
            continue;
        for (const QString& map : move.maps) {
            const core::CellRect piece = shifted(layout.areas.at(map), move.shift);
            for (const core::Side side : core::kSides) {
                if (!overlap(core::lineBeside(piece, side), other))
                    continue;
                const core::CellRect common = core::lineBeside(piece, side).intersected(other);
                const int offset = core::runsAlongX(side) ? other.column - piece.column : other.row - piece.row;
                byLength.emplace(common.width * common.depth, Join{map, side, {name, offset}});
            }
        }
    }
    std::vector<Join> edges;
    edges.reserve(byLength.size());
    for (const auto& each : byLength)
        edges.push_back(each.second);
    return edges;
}

/// Where `maps` are dragged onto a map with no join, and up to the edge of a larger one: all such small maps there.
QStringList smallMapsInTheWay(const WorldLayout& layout, const QStringList& maps, core::Cell wanted, int reach)
{
    struct NearMap {
        QString name;
        qint64 cells = 0;
        bool isCovered = false;
    };
    const Areas pieces = layout.areasOf(maps);
    const auto isWithin = [&](int cells, const core::CellRect& area) {
        return std::ranges::any_of(
            pieces, [&](const core::CellRect& piece) { return overlap(shifted(piece, wanted).grown(cells), area); });
    };
    std::vector<NearMap> nearby;
    qint64 largest = 0;
    for (const auto& [name, area] : layout.areas) {
        if (maps.contains(name) || !isWithin(reach + 1, area))
            continue;
        nearby.push_back({name, qint64{area.width} * area.depth, isWithin(-reach, area)});
        largest = std::max(largest, nearby.back().isCovered ? 0 : nearby.back().cells);
    }
    QStringList aside;
    for (const NearMap& map : nearby) {
        if (map.cells < largest && layout.groupOf(map.name).size() == 1)
            aside << map.name;
        else if (map.isCovered)
            return {};
    }
    return std::ranges::any_of(nearby, &NearMap::isCovered) ? aside : QStringList();
}

/// No other map moves.
MapMove planMoveAmong(const Project& project, const WorldLayout& layout, const QStringList& maps, core::Cell wanted,
                      int snapReach)
{
    const MapSet moved(maps.begin(), maps.end());
    MapMove move{.maps = maps,
                 .shift = layout.spaceFor(maps).nearestShift(layout.areasOf(maps),
                                                             snappedShift(layout, moved, wanted, snapReach), 0)};
    // An edge has one neighbour at most.
    std::map<std::pair<QString, core::Side>, Neighbour> joined;
    const auto isFree = [&](const QString& map, core::Side side) {
        const Neighbour kept = project.maps.at(map).neighbours()[side];
        if (project.maps.contains(kept.map) && moved.contains(kept.map) == moved.contains(map))
            joined[{map, side}] = kept;
        const auto found = joined.find({map, side});
        if (found != joined.end())
            move.taken = Join{map, side, found->second};
        return found == joined.end();
    };
    for (const Join& edge : touchingEdges(layout, moved, move)) {
        const core::Side farSide = core::opposite(edge.side);
        if (!isFree(edge.map, edge.side) || !isFree(edge.neighbour.map, farSide))
            continue;
        joined[{edge.map, edge.side}] = edge.neighbour;
        joined[{edge.neighbour.map, farSide}] = {edge.map, -edge.neighbour.offset};
        move.joins.push_back(edge);
    }
    return move;
}

} // namespace

MapMove planMove(const Project& project, const WorldLayout& layout, const QStringList& maps, core::Cell wanted,
                 int snapReach)
{
    const QStringList aside = smallMapsInTheWay(layout, maps, wanted, snapReach);
    if (aside.isEmpty())
        return planMoveAmong(project, layout, maps, wanted, snapReach);
    WorldLayout rest = layout;
    for (const QString& map : aside)
        rest.areas.erase(map);
    MapMove move = planMoveAmong(project, rest, maps, wanted, snapReach);
    for (const QString& map : maps)
        rest.areas[map] = shifted(rest.areas[map], move.shift);
    for (const QString& map : aside) {
        const Areas pieces{layout.areas.at(map)};
        move.movedAside[map] = rest.spaceFor({}).nearestShift(pieces, {}, gapAround(pieces));
        rest.areas[map] = shifted(pieces.front(), move.movedAside[map]);
    }
    return move;
}

std::optional<core::Cell> slideOf(const WorldLayout& layout, const QString& map, core::Side toward)
{
    const core::CellRect own = layout.areas.at(map);
    const core::Cell step = core::stepTo(toward);
    std::optional<int> nearest;
    for (const auto& each : layout.areas) {
        const core::Cell apart = each.second.corner() - core::cellsBeside(own, toward, 0, each.second).corner();
        const int cells = apart.column * step.column + apart.row * step.row;
        const core::CellRect there = shifted(own, {cells * step.column, cells * step.row});
        if (cells >= 0 && overlap(core::lineBeside(there, toward), each.second))
            nearest = std::min(nearest.value_or(cells), cells);
    }
    return nearest ? std::optional(core::Cell{*nearest * step.column, *nearest * step.row}) : std::nullopt;
}

} // namespace tsumiki
