#include "editor/edits/Doors.h"

#include "core/base/Bearings.h"
#include "core/physics/Space.h"
#include "editor/edits/EventLines.h"
#include "editor/edits/Things.h"
#include "editor/library/Library.h"
#include "project/compile/Blueprints.h"
#include "project/model/References.h"

#include <QtMath>

namespace tsumiki {
namespace {

const QString kGateKind = "gate";

/// To the next cell, by the quarter turn that is nearest to `facing`.
core::Cell cellStepToward(double facing)
{
    const core::Vec3 step = core::stepToward((qRound(facing / 90) % 4 + 4) % 4 * 90, core::kBlock);
    return {step.x / core::kBlock, step.z / core::kBlock};
}

/// How many cells lie that way from `from` with ground at about the height of `level`.
int roomToward(const core::Land& land, core::Cell from, int level, double facing)
{
    const auto isLevel = [&](core::Cell cell) {
        const core::Vec3 middle = land.heights().topOf(cell);
        const core::Hull hull{{middle.x, level, middle.z}, 1, core::kBlock};
        return std::abs(core::Space(land).blocksAround(hull).roomAround(hull).floor - level) <= core::kBlock / 2 + 1;
    };
    const core::Cell step = cellStepToward(facing);
    int room = 0;
    for (core::Cell cell = from + step; land.heights().bounds().contains(cell) && isLevel(cell); cell = cell + step)
        ++room;
    return room;
}

/// The four, from the one with the most room.
std::vector<double> facingsByRoom(const core::Land& land, core::Cell cell, int level)
{
    std::vector facings{180.0, 0.0, 90.0, 270.0};
    std::stable_sort(facings.begin(), facings.end(), [&](double a, double b) {
        return roomToward(land, cell, level, a) > roomToward(land, cell, level, b);
    });
    return facings;
}

double facingWithMostRoom(const Project& project, const Map& map, core::Cell cell)
{
    const core::Land land(map.layers(), substancesOf(project.settings));
    return facingsByRoom(land, cell, core::restingLevel(land, {map.heights().topOf(cell)})).front();
}

ThingId addFacing(Project& project, const QString& mapName, const QString& kind, core::Cell cell, double facing,
                  std::optional<double> level = {})
{
    Thing thing = addThing(project, mapName, kind, cell);
    thing.y = level;
    thing.facing = facing;
    project.maps.at(mapName).editThings().apply(putting({thing}));
    return thing.id;
}

/// That of a mark before the door, so that the player is not put inside it. A door that is only a mark itself, or has
/// no room on any side, is its own.
QString ensureEntranceId(Project& project, const QString& mapName, ThingId doorId)
{
    const Map& map = project.maps.at(mapName);
    const Thing door = map.things().at(doorId);
    const Kind kind = project.settings.kinds.value(door.kind);
    if (!kind.isSolid() && !kind.appearance.isDrawn())
        return idFor(project, {mapName, {}, doorId});

    const double reach
        = (kind.isSolid() ? solidReachOf(project, door.kind) : kind.radius) * door.scale / core::kFullScale;
    const int steps = qCeil(reach / core::kBlock + 0.5);
    const core::Land land(map.layers(), substancesOf(project.settings));
    const core::Cell doorCell = nearestCell(map, door);
    const int level = stopsOf(project, map, door).front().y;
    std::vector<double> facings = facingsByRoom(land, doorCell, level);
    facings.insert(facings.begin(), door.facing);
    for (const double facing : facings) {
        const core::Cell step = cellStepToward(facing);
        const core::Cell cell = doorCell + core::Cell{steps * step.column, steps * step.row};
        const std::vector<Thing> there = thingsOf(map, thingsIn(map, core::CellRect::spanning(cell, cell)));
        const auto isInTheWay = [&](const Thing& thing) {
            return project.settings.kinds.value(thing.kind).isSolid() || !thing.events.empty()
                || thing.kind == door.kind;
        };
        if (roomToward(land, doorCell, level, facing) < steps || std::any_of(there.begin(), there.end(), isInTheWay))
            continue;
        const QString mark = markKindOf(project);
        const auto known
            = std::find_if(there.begin(), there.end(), [&](const Thing& thing) { return thing.kind == mark; });
        return idFor(
            project,
            {mapName, {}, known != there.end() ? known->id : addFacing(project, mapName, mark, cell, facing, door.y)});
    }
    return idFor(project, {mapName, {}, doorId});
}

EventOwner ownerOfThing(const QString& map, ThingId thing)
{
    return {EventOwner::Sort::Thing, map, thing};
}

void addGoEvent(Project& project, const EventOwner& door, const Json& trigger, const QString& map, const QString& at)
{
    Json events = eventsOf(project, door);
    const Json event{{"on", trigger == "talk" ? "talk" : "touch"}, {"do", Json::array({{{"go", map}, {"at", at}}})}};
    if (std::find(events.begin(), events.end(), event) == events.end())
        events.push_back(event);
    setEvents(project, door, events);
}

QString gateKindOf(Project& project)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    return kinds.contains(kGateKind) && isFitForDoor(kinds.value(kGateKind)) ? kGateKind
                                                                             : borrow(project, Named::Kind, kGateKind);
}

/// One of `kind`, or else a gate, on the nearest free cell.
EventOwner addDoorThing(Project& project, const Pick& place, QString kind)
{
    if (kind.isEmpty())
        kind = gateKindOf(project);
    const Map& map = project.maps.at(place.map);
    const core::Cell cell = freeCellNear(project, map, {.cell = place.cell, .isChosen = true});
    return ownerOfThing(place.map, addFacing(project, place.map, kind, cell, facingWithMostRoom(project, map, cell)));
}

/// A thing on that cell that shows and does nothing yet, such as the door of a house, or else a new one.
EventOwner doorThingAt(Project& project, const Pick& place, const QString& kind)
{
    const Map& map = project.maps.at(place.map);
    for (const Thing& thing : thingsOf(map, thingsIn(map, core::CellRect::spanning(place.cell, place.cell)))) {
        const Kind itsKind = project.settings.kinds.value(thing.kind);
        if (thing.events.empty() && !thing.hidden && isFitForDoor(itsKind) && itsKind.appearance.isDrawn())
            return ownerOfThing(place.map, thing.id);
    }
    return addDoorThing(project, place, kind);
}

/// Whether its one event has only that `go`, and sounds.
bool onlyGoes(const Json& events, const EventPath& line)
{
    const auto isSound = [](const Json& action) { return action.contains("sound") || action.contains("signal"); };
    const Json& actions = events.front().value("do", Json::array());
    return events.size() == 1 && line.parent_pointer() == EventPath("/0/do") && !events.front().contains("else")
        && std::ranges::count_if(actions, isSound) + 1 == std::ssize(actions);
}

void removeIfUnused(Project& project, const QString& mapName, ThingId thing)
{
    const QString id = project.maps.at(mapName).things().at(thing).idText();
    const auto meansIt = [&](const Reference& use) { return use.map.isEmpty() || use.map == mapName; };
    if (id.isEmpty() || std::ranges::none_of(usesOf(project, Named::Thing, id), meansIt))
        project.maps.at(mapName).editThings().apply(removing({thing}));
}

} // namespace

bool isFitForDoor(const Kind& kind)
{
    return kind.body == core::Body::Ghost && kind.events.empty() && !kind.movesByItself() && !kind.pushable
        && !kind.health;
}

const Thing* thingWithId(const Map& map, const QString& id)
{
    const Json name = id;
    const auto found = std::ranges::find_if(map.things(), [&](const Thing& thing) { return thing.name == name; });
    return found == map.things().end() ? nullptr : &*found;
}

ThingId addDoor(Project& project, const Pick& from, const Pick& to, bool isBothWays, const QString& kind)
{
    const EventOwner door = doorThingAt(project, from, kind);
    QString arrival;
    if (isBothWays) {
        const EventOwner back = doorThingAt(project, to, kind);
        arrival = idForWayBack(project, {to.map, to.cell, back.thing}, door, {});
    } else {
        const Map& map = project.maps.at(to.map);
        const core::Cell cell = freeCellNear(project, map, {.cell = to.cell, .isChosen = true});
        const ThingId mark
            = addFacing(project, to.map, markKindOf(project), cell, facingWithMostRoom(project, map, cell));
        arrival = idFor(project, {to.map, cell, mark});
    }
    addGoEvent(project, door, {}, to.map, arrival);
    return door.thing;
}

QString idForWayBack(Project& project, const Pick& pick, const EventOwner& door, const Json& trigger)
{
    const QString kind = project.maps.at(door.name).things().at(door.thing).kind;
    const ThingId farSide = pick.thing ? *pick.thing
                                       : addFacing(project, pick.map, kind, pick.cell,
                                                   facingWithMostRoom(project, project.maps.at(pick.map), pick.cell));
    const QString doorId = ensureEntranceId(project, door.name, door.thing);
    addGoEvent(project, ownerOfThing(pick.map, farSide), trigger, door.name, doorId);
    return ensureEntranceId(project, pick.map, farSide);
}

void addWayBack(Project& project, const EventOwner& door, const EventPath& line, const Pick& arrival)
{
    const QString kind = project.maps.at(door.name).things().at(door.thing).kind;
    const EventOwner back
        = addDoorThing(project, arrival, isFitForDoor(project.settings.kinds.value(kind)) ? kind : "");
    Json events = eventsOf(project, door);
    if (!events[line].contains("at")) {
        events[line]["at"] = ensureEntranceId(project, back.name, back.thing);
        setEvents(project, door, events);
    }
    addGoEvent(project, back, {}, door.name, ensureEntranceId(project, door.name, door.thing));
}

void removeDoor(Project& project, const EventOwner& door, const EventPath& line)
{
    Json events = eventsOf(project, door);
    const Json go = events.at(line);
    const bool isAllThatItDoes = onlyGoes(events, line);
    removeLines(events, {isAllThatItDoes ? EventPath("/0") : line});
    setEvents(project, door, events);
    if (isAllThatItDoes && door.sort == EventOwner::Sort::Thing)
        removeIfUnused(project, door.name, door.thing);

    const auto farMap = project.maps.find(go.value("go", QString()));
    const Thing* mark = farMap == project.maps.end() ? nullptr : thingWithId(farMap->second, go.value("at", QString()));
    if (!mark || !mark->events.empty() || mark->role != Thing::Role::None)
        return;
    if (const Kind kind = project.settings.kinds.value(mark->kind);
        isFitForDoor(kind) && !kind.isSolid() && !kind.appearance.isDrawn())
        removeIfUnused(project, farMap->first, mark->id);
}

} // namespace tsumiki
