#include "editor/edits/EventSetting.h"

#include "core/base/Bearings.h"
#include "editor/edits/EventLines.h"
#include "editor/edits/MapEntrances.h"
#include "editor/edits/Names.h"
#include "editor/edits/Things.h"

#include <QtMath>

namespace tsumiki {
namespace {

/// Null where the map has none. Of a kind's things, the first.
const Thing* subjectOn(const Project& project, const QString& mapName, const EventOwner& owner)
{
    const Things& things = project.maps.at(mapName).things();
    if (owner.sort == EventOwner::Sort::Thing)
        return owner.name == mapName ? things.find(owner.thing) : nullptr;
    const auto found = std::find_if(things.begin(), things.end(), [&](const Thing& thing) {
        return owner.sort == EventOwner::Sort::Kind && thing.kind == owner.name;
    });
    return found == things.end() ? nullptr : &*found;
}

/// Where its own start is, or else where a door leads, or else in its middle.
core::Cell entranceOf(const Project& project, const QString& mapName)
{
    const Map& map = project.maps.at(mapName);
    if (const Thing* player = playerThing(map))
        return nearestCell(map, *player);
    const QStringList doors = MapEntrances(project, mapName).doors();
    const auto door = std::find_if(map.things().begin(), map.things().end(),
                                   [&](const Thing& thing) { return doors.contains(thing.idText()); });
    const core::Cell middle{map.heights().width() / 2, map.heights().depth() / 2};
    return freeCellNear(project, map,
                        {.cell = door == map.things().end() ? middle : nearestCell(map, *door), .isChosen = true});
}

core::Cell freeCellBefore(const Project& project, const Map& map, const Thing& thing)
{
    const core::Cell cell = nearestCell(map, thing);
    const core::Vec3 step = core::stepToward((qRound(thing.facing / 90) % 4 + 4) % 4 * 90, core::kBlock);
    const core::Cell before = cell + core::Cell{step.x / core::kBlock, step.z / core::kBlock};
    return freeCellNear(project, map,
                        {.cell = map.heights().bounds().contains(before) ? before : cell,
                         .height = map.heights().at(cell),
                         .isChosen = true});
}

/// In a game with no player, only the map changes.
void startOn(Project& project, const QString& mapName, core::Cell cell)
{
    project = startingFrom(project, mapName, cell).value_or(project);
    project.settings.startMap = mapName;
}

void putPlayerBefore(Project& project, const QString& mapName, const Thing& thing)
{
    startOn(project, mapName, freeCellBefore(project, project.maps.at(mapName), thing));
    Map& map = project.maps.at(mapName);
    if (const Thing* found = playerThing(map)) {
        Thing player = *found;
        player.facing = (qRound(qRadiansToDegrees(std::atan2(thing.x - player.x, thing.z - player.z))) + 360) % 360;
        map.editThings().apply(putting({player}));
    }
}

} // namespace

QString mapOfLine(const Project& project, const EventOwner& owner, const EventPath& line, const QString& openMap)
{
    Json events = eventsOf(project, owner);
    QString known = owner.map();
    forEachPart(events, owner.map(), [&](const EventPart& part) {
        if (part.path == line && !part.map.isEmpty())
            known = part.map;
    });
    if (project.maps.contains(known))
        return known;

    QStringList named;
    forEachName(events, {}, [&](const EventName& found) {
        if (found.what == Named::Thing && found.part.map.isEmpty() && isInside(found.part.path, line))
            named << found.name.get<QString>();
    });
    const auto fitOf = [&](const auto& map) {
        const QStringList ids = thingIdsOn(project, map.first);
        return std::tuple(std::ranges::count_if(named, [&](const QString& id) { return ids.contains(id); }),
                          subjectOn(project, map.first, owner) != nullptr, map.first == openMap);
    };
    const auto best = std::ranges::max_element(project.maps, {}, fitOf);
    return best == project.maps.end() ? QString() : best->first;
}

EventSetting settingOf(Project project, const EventOwner& owner, const EventPath& line, const QString& map)
{
    if (playerThing(project.maps.at(map)))
        project.settings.startMap = map;
    else
        startOn(project, map, entranceOf(project, map));

    // A kind's things may all be spawned ones.
    if (owner.sort == EventOwner::Sort::Kind && !subjectOn(project, map, owner))
        addThing(project, map, owner.name, freeCellNear(project, project.maps.at(map), {entranceOf(project, map)}));
    const Thing* found = subjectOn(project, map, owner);
    if (!found)
        return {std::move(project), {EventOwner::Sort::Map, map}};

    const Thing subject = *found;
    if (subject.role == Thing::Role::None && !beginsByItself(eventsOf(project, owner).at(eventOfLine(line))))
        putPlayerBefore(project, map, subject);
    return {std::move(project), {EventOwner::Sort::Thing, map, subject.id}};
}

EventPath eventOfLine(EventPath line)
{
    while (!line.parent_pointer().empty())
        line.pop_back();
    return line;
}

bool beginsByItself(const Json& event)
{
    using namespace core::trigger;
    const TriggerType* trigger = triggerTypeOf(event);
    return trigger && (trigger->is<Start>() || trigger->is<When>() || trigger->is<Every>());
}

} // namespace tsumiki
