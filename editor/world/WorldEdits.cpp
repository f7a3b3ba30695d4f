#include "editor/world/WorldEdits.h"

#include "editor/edits/Doors.h"
#include "editor/edits/Things.h"
#include "project/model/Joins.h"

namespace tsumiki {
namespace {

constexpr int kSideOfNewMap = 16;

void editWorld(WorldModel& world, const QString& undoText, const std::function<void(Project&)>& edit, int gesture = 0)
{
    const auto storeAndEdit = [&](Project& project) {
        for (const auto& [name, area] : world.layout().areas)
            project.maps.at(name).setWorldPlace(area.corner());
        edit(project);
    };
    world.document().editProject(storeAndEdit, undoText, gesture);
}

void shiftMaps(Project& project, const WorldLayout& layout, const QStringList& maps, core::Cell shift)
{
    for (const QString& map : maps)
        project.maps.at(map).setWorldPlace(layout.areas.at(map).corner() + shift);
}

/// Those between `maps` and the rest.
std::vector<Join> joinsAround(const WorldLayout& layout, const QStringList& maps)
{
    std::vector<Join> joins;
    std::ranges::copy_if(layout.joins, std::back_inserter(joins), [&](const Join& join) {
        return maps.contains(join.map) != maps.contains(join.neighbour.map);
    });
    return joins;
}

/// Moves `map`, with those that are still joined to it, clear of the rest.
void moveClear(Project& project, const QString& map)
{
    const WorldLayout layout = layoutOf(project, {});
    const QStringList group = layout.groupOf(map);
    const Areas pieces = layout.areasOf(group);
    shiftMaps(project, layout, group, layout.spaceFor(group).nearestShift(pieces, {}, gapAround(pieces)));
}

/// Its height and its paint.
std::pair<int, int> commonestGroundOf(const core::Layers& layers)
{
    constexpr int paints = core::kMaxMaterials + 1;
    std::vector<int> counts(std::size_t{core::kMaxHeight + 1} * paints);
    core::forEachCell(layers.bounds(), [&](core::Cell cell) {
        ++counts[layers.heights().at(cell) * paints + layers.at({core::Layer::Paint}, cell)];
    });
    const auto commonest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    return {commonest / paints, commonest % paints};
}

} // namespace

void moveMaps(WorldModel& world, const MapMove& move, int gesture)
{
    if (move.shift == core::Cell())
        return;
    const std::vector<Join> parted = joinsAround(world.layout(), move.maps);
    const auto edit = [&](Project& project) {
        for (const Join& old : parted)
            partEdges(project, old.map, old.side);
        shiftMaps(project, world.layout(), move.maps, move.shift);
        for (const auto& [map, shift] : move.movedAside)
            shiftMaps(project, world.layout(), {map}, shift);
        for (const Join& made : move.joins)
            joinEdges(project, made.map, made.side, made.neighbour);
    };
    editWorld(world,
              !move.joins.empty()  ? Text::tr("Join maps")
                  : parted.empty() ? Text::tr("Move a map")
                                   : Text::tr("Part maps"),
              edit, gesture);
}

void attachNeighbour(WorldModel& world, const Join& wanted, int gesture)
{
    const auto edit = [&](Project& project) {
        partEdges(project, wanted.map, wanted.side);
        partEdges(project, wanted.neighbour.map, core::opposite(wanted.side));
        const WorldLayout layout = layoutOf(project, {});
        const core::CellRect other = layout.areas.at(wanted.neighbour.map);
        const core::CellRect beside
            = core::cellsBeside(layout.areas.at(wanted.map), wanted.side, wanted.neighbour.offset, other);
        if (const QStringList group = layout.groupOf(wanted.neighbour.map); !group.contains(wanted.map))
            shiftMaps(project, layout, group, beside.corner() - other.corner());
        joinEdges(project, wanted.map, wanted.side, wanted.neighbour);
    };
    editWorld(world, Text::tr("Join maps"), edit, gesture);
}

void detachNeighbour(WorldModel& world, const QString& map, core::Side side)
{
    editWorld(world, Text::tr("Part maps"), [&](Project& project) {
        const QString other = project.maps.at(map).neighbours()[side].map;
        partEdges(project, map, side);
        const WorldLayout layout = layoutOf(project, {});
        const QStringList own = layout.groupOf(map);
        if (project.maps.contains(other) && !own.contains(other))
            moveClear(project, own.size() < layout.groupOf(other).size() ? map : other);
    });
}

void detachMap(WorldModel& world, const QString& map)
{
    editWorld(world, Text::tr("Part maps"), [&](Project& project) {
        for (const Join& each : world.layout().joins) {
            if (each.map == map || each.neighbour.map == map)
                partEdges(project, each.map, each.side);
        }
        moveClear(project, map);
    });
}

void addMapNear(WorldModel& world, const QString& name, core::Cell middle)
{
    editWorld(world, Text::tr("New map"), [&](Project& project) {
        Map& map = project.putMap(name, Map(core::Heightmap(kSideOfNewMap, kSideOfNewMap)));
        const Areas pieces{map.layers().bounds()};
        const core::Cell corner = middle - core::Cell{kSideOfNewMap / 2, kSideOfNewMap / 2};
        map.setWorldPlace(world.layout().spaceFor({}).nearestShift(pieces, corner, gapAround(pieces)));
    });
}

void addMapBeside(WorldModel& world, const QString& name, const QString& map, core::Side side)
{
    editWorld(world, Text::tr("New map"), [&](Project& project) {
        const Map& model = project.maps.at(map);
        const core::CellRect area = world.layout().areas.at(map);
        const auto [height, paint] = commonestGroundOf(model.layers());
        Map& made = project.putMap(name, Map(core::Heightmap(area.width, area.depth, height)));
        if (paint != 0)
            made.editLayers().edit({core::Layer::Paint}) = core::Grid(area.width, area.depth, paint);
        made.editColours() = model.colours();
        made.setWeather(model.weather());
        made.setMusic(model.music());
        made.setWorldPlace(core::cellsBeside(area, side, 0, area).corner());
        joinEdges(project, map, side, {name});
    });
}

void makeDoor(WorldModel& world, const Pick& from, const Pick& to, bool isBothWays)
{
    ThingId thing = ThingId::None;
    editWorld(world, Text::tr("Make a door"),
              [&](Project& project) { thing = addDoor(project, from, to, isBothWays); });
    world.choose(DoorArrow{
        {.owner = {EventOwner::Sort::Thing, from.map, thing}, .line = "/0/do/0", .from = from.map, .thing = thing}});
}

void setDoorBothWays(WorldModel& world, const DoorArrow& arrow, bool isBothWays)
{
    editWorld(world, Text::tr("Change a door"), [&](Project& project) {
        const Door& door = arrow.there;
        if (isBothWays && !arrow.back)
            addWayBack(project, door.owner, EventPath(door.line), {door.to, door.toCell});
        else if (!isBothWays && arrow.back)
            removeDoor(project, arrow.back->owner, EventPath(arrow.back->line));
    });
}

void setDoorKind(WorldModel& world, const DoorArrow& arrow, const QString& kind)
{
    editWorld(world, Text::tr("Change a door"), [&](Project& project) {
        for (const Door& door : {arrow.there, arrow.back.value_or(arrow.there)}) {
            Thing thing = project.maps.at(door.from).things().at(door.thing);
            thing.kind = kind.isEmpty() ? markKindOf(project) : kind;
            project.maps.at(door.from).editThings().apply(putting({thing}));
        }
    });
}

void deleteDoor(WorldModel& world, const DoorArrow& arrow)
{
    editWorld(world, Text::tr("Delete a door"), [&](Project& project) {
        removeDoor(project, arrow.there.owner, EventPath(arrow.there.line));
        if (arrow.back)
            removeDoor(project, arrow.back->owner, EventPath(arrow.back->line));
    });
}

} // namespace tsumiki
