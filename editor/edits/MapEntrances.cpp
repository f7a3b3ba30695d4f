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

core::Grid reachOfPlayerIn(const core::World& world)
{
    const std::optional<int> player = core::playerOf(world.entities, 0);
    return player ? core::reachableCells(world, *player) : core::Grid();
}

} // namespace

MapEntrances::MapEntrances(const Project& project, const QString& mapName)
    : m_project(project), m_mapName(mapName), m_hasStart(playerThing(project.maps.at(mapName)) != nullptr)
{
    const auto first = project.maps.find(project.startMap());
    const Thing* traveller = first == project.maps.end() ? nullptr : playerThing(first->second);
    if (m_hasStart || !traveller)
        return;
    const QStringList named = doorsInto(project, mapName);
    for (const Thing& thing : project.maps.at(mapName).things()) {
        if (named.contains(thing.idText()))
            m_doors << thing.idText();
    }
    m_project.maps.at(mapName).editThings().add({.kind = traveller->kind, .role = Thing::Role::Player1});
}

core::Grid MapEntrances::reachableCells() const
{
    if (isEmpty())
        return {};
    core::World world(blueprintForEditing(m_project, m_mapName), {});
    core::startMatch(world);
    if (m_hasStart)
        return reachOfPlayerIn(world);

    core::Grid cells(world.heights().width(), world.heights().depth());
    core::Observer nobody;
    for (const QString& door : m_doors) {
        core::enterMap(world, m_mapName.toStdU16String(), door.toStdU16String(), nobody);
        const core::Grid reached = reachOfPlayerIn(world);
        for (int row = 0; row < reached.depth(); ++row) {
            for (int column = 0; column < reached.width(); ++column)
                cells.set({column, row}, cells.at({column, row}) | reached.at({column, row}));
        }
    }
    return cells;
}

} // namespace tsumiki
