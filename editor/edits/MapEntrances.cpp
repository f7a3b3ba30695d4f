#include "editor/edits/MapEntrances.h"

#include "core/rules/Doors.h"
#include "core/rules/Reach.h"
#include "core/rules/Things.h"
#include "core/tick/Tick.h"
#include "editor/edits/Things.h"
#include "project/actions/EventParts.h"
#include "project/compile/Blueprints.h"
#include "project/model/FileReferences.h"

namespace tsumiki {
namespace {

QStringList doorsInto(const Project& project, const QString& mapName)
{
    QStringList ids;
    for (const auto& file : referencesByFile(project)) {
        for (const Reference& use : file->all) {
            if (use.what == Named::Thing && use.map == mapName && use.owner
                && eventsOf(project, *use.owner)[EventPath(use.part)].contains(core::action::Go::kKey))
                ids << use.name;
        }
    }
    return ids;
}

/// The one who walks from map to map. Null in a game that has none.
const Thing* travellerOf(const Project& project)
{
    const auto first = project.maps.find(project.startMap());
    return first == project.maps.end() ? nullptr : playerThing(first->second);
}

QStringList doorsOf(const Project& project, const QString& mapName)
{
    const QStringList named = doorsInto(project, mapName);
    QStringList doors;
    for (const Thing& thing : project.maps.at(mapName).things()) {
        if (named.contains(thing.idText()))
            doors << thing.idText();
    }
    return doors;
}

/// An edge of one map that leads onto another.
struct JoinedEdge {
    QString from;
    core::Side side;
    int offset;
};

std::vector<JoinedEdge> edgesInto(const Project& project, const QString& mapName)
{
    std::vector<JoinedEdge> edges;
    for (const auto& [name, map] : project.maps) {
        for (const auto& [side, neighbour] : map.neighbours()) {
            if (neighbour.map == mapName)
                edges.push_back({name, side, neighbour.offset});
        }
    }
    return edges;
}

/// The level at which one stands in a cell. Nothing over a hole.
std::optional<int> levelIn(const core::Land& land, core::Cell cell)
{
    if (land.spansAt(cell).size() == 0)
        return std::nullopt;
    return core::restingLevel(land, {land.heights().topOf(cell), 1, core::Kind().height});
}

/// The cells of one map that the player has been found to get to.
class MapReach {
public:
    /// It begins with those from the map's start, or from its doors.
    MapReach(const Project& project, const QString& mapName)
        : m_world(blueprintForEditing(withPlayerOn(project, mapName), mapName), {})
    {
        core::startMatch(m_world);
        m_cells = core::Grid(m_world.heights().width(), m_world.heights().depth());
        if (playerThing(project.maps.at(mapName))) {
            addReachOfPlayer();
            return;
        }
        core::Observer nobody;
        for (const QString& door : doorsOf(project, mapName)) {
            core::enterMap(m_world, mapName.toStdU16String(), door.toStdU16String(), nobody);
            addReachOfPlayer();
        }
    }

    const core::Grid& cells() const { return m_cells; }

    /// From beside `cell`, where the player stands at `level`. Returns whether that reaches more.
    bool stepOnto(core::Cell cell, int level)
    {
        const std::optional<int> player = core::playerOf(m_world.entities, 0);
        const std::optional<int> there = levelIn(m_world.land(), cell);
        if (!player || !there || m_cells.at(cell) != 0)
            return false;
        const core::Kind& kind = m_world.entities.kindOf(*player);
        core::Vec3 feet = m_world.heights().topOf(cell);
        feet.y = *there;
        const core::Hull hull{feet, 1, kind.height};
        if (*there > level + std::max(kind.jump * (1 + kind.feel.airJumps), core::kStepHeight)
            || m_world.space().blocksAround(hull, *player).blocking(hull))
            return false;
        m_world.entities.teleport(*player, feet);
        m_cells.set(cell, 1);
        addReachOfPlayer();
        return true;
    }

private:
    static Project withPlayerOn(Project project, const QString& mapName)
    {
        if (const Thing* traveller = travellerOf(project); traveller && !playerThing(project.maps.at(mapName)))
            project.maps.at(mapName).editThings().add({.kind = traveller->kind, .role = Thing::Role::Player1});
        return project;
    }

    void addReachOfPlayer()
    {
        const std::optional<int> player = core::playerOf(m_world.entities, 0);
        const core::Grid reached = player ? core::reachableCells(m_world, *player) : core::Grid();
        core::forEachCell(reached.bounds(),
                          [&](core::Cell cell) { m_cells.set(cell, m_cells.at(cell) | reached.at(cell)); });
    }

    core::World m_world;
    core::Grid m_cells;
};

/// Takes the player over `edge` wherever it gets to that. On a map that is not among `searched`, it is taken to get to
/// the lowest ground along the edge. Returns whether that reaches more.
bool crossOnto(MapReach& reach, const JoinedEdge& edge, const Project& project,
               const std::map<QString, MapReach>& searched)
{
    const core::Land from(project.maps.at(edge.from).layers(), substancesOf(project.settings));
    const core::CellRect own = from.layers().bounds();
    const core::CellRect next = core::cellsBeside(own, edge.side, edge.offset, reach.cells().bounds());
    const auto known = searched.find(edge.from);
    std::multimap<int, core::Cell> byLevel;
    core::forEachCell(core::lineBeside(own, edge.side).intersected(next), [&](core::Cell beyond) {
        const core::Cell cell = beyond - core::stepTo(edge.side);
        const std::optional<int> level = levelIn(from, cell);
        if (level && (known == searched.end() || known->second.cells().at(cell) != 0))
            byLevel.emplace(*level, beyond - next.corner());
    });
    bool reachesMore = false;
    for (const auto& [level, cell] : byLevel) {
        if (known != searched.end() || level == byLevel.begin()->first)
            reachesMore = reach.stepOnto(cell, level) || reachesMore;
    }
    return reachesMore;
}

} // namespace

MapEntrances::MapEntrances(const Project& project, const QString& mapName)
    : m_project(project), m_mapName(mapName), m_hasStart(playerThing(project.maps.at(mapName)) != nullptr)
{
    if (!travellerOf(project))
        return;
    if (!m_hasStart)
        m_doors = doorsOf(project, mapName);
    for (const JoinedEdge& edge : edgesInto(project, mapName))
        m_joinedFrom.insert(edge.from);
}

core::Grid MapEntrances::reachableCells() const
{
    if (isEmpty())
        return {};
    std::map<QString, MapReach> searched;
    searched.try_emplace(m_mapName, m_project, m_mapName);
    for (const QString& name : m_joinedFrom)
        searched.try_emplace(name, m_project, name);
    for (bool reachesMore = !m_joinedFrom.empty(); std::exchange(reachesMore, false);) {
        for (auto& [name, reach] : searched) {
            for (const JoinedEdge& edge : edgesInto(m_project, name))
                reachesMore = crossOnto(reach, edge, m_project, searched) || reachesMore;
        }
    }
    return searched.at(m_mapName).cells();
}

} // namespace tsumiki
