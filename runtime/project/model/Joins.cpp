#include "project/model/Joins.h"

namespace tsumiki {
namespace {

/// In cells: how far past a map's edges other maps are shown.
constexpr int kSightPastEdge = 32;
/// Beyond these, only the neighbours are.
constexpr std::size_t kMostNearbyMaps = 24;
constexpr qint64 kMostNearbyCells = 1 << 20;

void setNeighbour(Map& map, core::Side side, const std::optional<Neighbour>& neighbour)
{
    Neighbours neighbours = map.neighbours();
    if (neighbour)
        neighbours[side] = *neighbour;
    else
        neighbours.erase(side);
    map.setNeighbours(neighbours);
}

template<typename Edit> void editJoinsTo(Project& project, const QString& name, Edit edit)
{
    for (auto& entry : project.maps) {
        for (const auto& [side, neighbour] : entry.second.neighbours()) {
            if (neighbour.map == name)
                setNeighbour(entry.second, side, edit(side, neighbour));
        }
    }
}

/// Those that can be walked to from a map that lies at `from`.
std::vector<NearbyMap> neighboursOf(const Project& project, const NearbyMap& from)
{
    std::vector<NearbyMap> found;
    for (const auto& [side, neighbour] : project.maps.at(from.name).edges().neighbours) {
        const auto other = project.maps.find(neighbour.map);
        const core::CellRect size = other == project.maps.end() ? core::CellRect() : other->second.edges().cells;
        if (edgesMeet(from.cells, side, neighbour.offset, size))
            found.push_back({neighbour.map, core::cellsBeside(from.cells, side, neighbour.offset, size), side});
    }
    return found;
}

} // namespace

void joinEdges(Project& project, const QString& map, core::Side side, const Neighbour& neighbour)
{
    partEdges(project, map, side);
    partEdges(project, neighbour.map, core::opposite(side));
    setNeighbour(project.maps.at(map), side, neighbour);
    setNeighbour(project.maps.at(neighbour.map), core::opposite(side), Neighbour{map, -neighbour.offset});
}

void partEdges(Project& project, const QString& map, core::Side side)
{
    const Neighbours own = project.maps.at(map).neighbours();
    if (!own.contains(side))
        return;
    setNeighbour(project.maps.at(map), side, std::nullopt);
    const auto other = project.maps.find(own.at(side).map);
    if (other != project.maps.end() && other->second.neighbours()[core::opposite(side)].map == map)
        setNeighbour(other->second, core::opposite(side), std::nullopt);
}

bool isAnswered(const Project& project, const QString& map, core::Side side)
{
    const Neighbour neighbour = project.maps.at(map).neighbours()[side];
    const auto other = project.maps.find(neighbour.map);
    return other != project.maps.end()
        && other->second.edges().neighbours[core::opposite(side)] == Neighbour{map, -neighbour.offset};
}

bool edgesMeet(const core::CellRect& map, core::Side side, int offset, const core::CellRect& other)
{
    return !core::lineBeside(map, side).intersected(core::cellsBeside(map, side, offset, other)).isEmpty();
}

void redirectJoins(Project& project, const QString& from, const std::optional<QString>& to)
{
    editJoinsTo(project, from, [&](core::Side, const Neighbour& old) {
        return to ? std::optional(Neighbour{*to, old.offset}) : std::nullopt;
    });
}

void shiftJoinsTo(Project& project, const QString& map, core::Cell shift)
{
    editJoinsTo(project, map, [&](core::Side side, const Neighbour& old) {
        return Neighbour{map, old.offset - (core::runsAlongX(side) ? shift.column : shift.row)};
    });
}

std::vector<NearbyMap> mapsNear(const Project& project, const QString& map)
{
    if (!project.maps.contains(map))
        return {};
    const core::CellRect own = project.maps.at(map).edges().cells;
    std::vector<NearbyMap> near = neighboursOf(project, {map, own});
    const auto meets = [](const core::CellRect& a, const core::CellRect& b) { return !a.intersected(b).isEmpty(); };
    qint64 cellsLeft = kMostNearbyCells;
    for (std::size_t at = 0; at < near.size(); ++at) {
        for (const NearbyMap& next : neighboursOf(project, near[at])) {
            const qint64 cells = qint64{next.cells.width} * next.cells.depth;
            const bool isFree = !meets(next.cells, own)
                && std::ranges::none_of(near, [&](const NearbyMap& each) { return meets(next.cells, each.cells); });
            if (!isFree || !meets(next.cells, own.grown(kSightPastEdge)) || near.size() >= kMostNearbyMaps
                || cells > cellsLeft)
                continue;
            cellsLeft -= cells;
            near.push_back({next.name, next.cells});
        }
    }
    return near;
}

} // namespace tsumiki
