#include "editor/edits/Houses.h"

#include "core/terrain/Sightline.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

using RoofShape = HouseStyle::Roof;

/// How a sloping roof lies over its walls, which it overhangs by a cell.
class PitchedRoof {
public:
    PitchedRoof(const Room& room, const HouseStyle& style)
        : m_area(room.area.grown(1)),
          m_eaves(room.level + style.height),
          m_isRidgeAcross((room.outward().row != 0) == (style.roof == RoofShape::Slope))
    {
    }

    const core::CellRect& area() const { return m_area; }
    int topAt(core::Cell cell) const { return m_eaves + stepsAt(cell) + 1; }
    int bottomAt(core::Cell cell) const { return m_eaves + std::max(stepsAt(cell) - 1, 0); }

private:
    /// From the eaves. A roof that has an odd number of cells across, or very many, is flat on top.
    int stepsAt(core::Cell cell) const
    {
        constexpr int mostSteps = 5;
        const int span = m_isRidgeAcross ? m_area.depth : m_area.width;
        const int place = m_isRidgeAcross ? cell.row - m_area.row : cell.column - m_area.column;
        return std::min({place, span - 1 - place, span / 2 - 1, mostSteps});
    }

    core::CellRect m_area;
    int m_eaves;
    bool m_isRidgeAcross;
};

Material asRoofing(Material material)
{
    if (!material.substance().isRoof)
        material.name = fill(Text::tr("%1 (roof)"), material.name);
    material.slope = material.roof = true;
    return material;
}

void buildUnderPitchedRoof(MapBuilder& builder, const Room& room, const HouseStyle& style)
{
    const PitchedRoof roof(room, style);
    const int roofing = builder.material(asRoofing(style.roofing));
    const bool hasChimney = std::min(room.area.width, room.area.depth) >= 5;
    const core::Cell chimney{room.area.endColumn() - 2, room.area.row + 1};
    core::forEachCell(roof.area(), [&](core::Cell cell) {
        if (hasChimney && cell == chimney)
            builder.addFloor(cell, roof.bottomAt(cell), roof.topAt(cell) + 1, builder.material(ReadyMaterial::Stone));
        else
            builder.addFloor(cell, roof.bottomAt(cell), roof.topAt(cell), roofing);
    });
    buildRoom(builder, room, [&](core::Cell cell) { return roof.bottomAt(cell) - room.level; });
}

/// It has battlements.
void buildUnderFlatRoof(MapBuilder& builder, const Room& room, int height)
{
    const int deck = builder.material(room.floor);
    core::forEachCell(room.inside(), [&](core::Cell cell) {
        builder.addFloor(cell, room.level + height - 1, room.level + height, deck);
    });
    buildRoom(builder, room, [&](core::Cell cell) { return height + (room.cellsFromCorner(cell) % 2 == 0 ? 1 : 0); });
}

/// Cuts a bank back from the walls, and makes sure of dry ground before the door.
void preparePlot(MapBuilder& builder, const Room& room)
{
    constexpr int furthestMove = 16;
    const core::Cell doorstep = room.doorway() + room.outward();
    const core::CellRect site = room.area.grown(1).intersected(builder.map().heights().bounds());
    builder.moveThingsAside(site.grown(furthestMove),
                            [&](core::Cell cell) { return site.contains(cell) || cell == doorstep + room.outward(); });
    core::forEachCell(site, [&](core::Cell cell) {
        // What is under a roof is another building's.
        if (!builder.hasFloorAt(cell) && builder.map().heights().at(cell) > room.level)
            builder.setHeight(cell, room.level);
    });
    builder.setGround(doorstep, room.level, builder.material(ReadyMaterial::Path));
}

/// Its `actions` are done when the player touches it.
void putDoor(MapBuilder& builder, const Room& room, const Json& actions, const QString& kind = "door")
{
    builder.put(room.doorway(),
                {.kind = kind,
                 .facing = static_cast<double>(room.outwardFacing()),
                 .events = Json::array({{{"on", "touch"}, {"do", actions}}})});
}

/// The id of a mark on which the player arrives, with the door at their back.
QString putArrival(MapBuilder& builder, core::Cell cell, int facing)
{
    return builder.put(cell, {.kind = "mark", .facing = static_cast<double>(facing % 360)}).idText();
}

Json goingTo(const QString& map, const QString& arrival)
{
    return Json::array({{{"go", map}, {"at", arrival}}});
}

Map emptyInside(const Map& outside, const core::CellRect& house)
{
    // A room needs more space than its house seems to have, and an odd width has a middle for the door.
    const auto sideFor = [](int cells, int least) { return std::max(cells + 2, least) | 1; };
    Map map(core::Heightmap(sideFor(house.width, 9), sideFor(house.depth, 7)));
    map.setWeather(
        {{"sky", {{"top", "#14101c"}, {"horizon", "#14101c"}, {"surroundings", "none"}, {"weather", "none"}}},
         {"light", {{"color", "#fff0dc"}, {"height", 70}}}});
    map.setMusic(outside.music());
    return map;
}

Result<> addInside(MapBuilder& outside, const Room& house, bool isFurnished)
{
    Project& project = outside.project();
    QString name;
    for (int number = 1; name.isEmpty() || project.maps.contains(name); ++number)
        name = fill("house-%1", number);
    project.putMap(name, emptyInside(outside.map(), house.area));

    MapBuilder inside(project, name);
    const Room room{.area = inside.map().heights().bounds(), .door = house.door, .walls = house.walls};
    const bool isSeenFromWithin = project.settings.meta.camera == core::CameraMode::FirstPerson;
    if (isSeenFromWithin)
        buildRoom(inside, room, [](core::Cell) { return kStoreyHeight; });
    else
        buildOpenRoom(inside, room);
    if (isFurnished)
        furnishRoom(inside, room);
    const QString wayIn = putArrival(inside, room.doorway() - room.outward(), room.outwardFacing() + 180);
    const QString wayOut = putArrival(outside, house.doorway() + house.outward(), house.outwardFacing());
    putDoor(outside, house, goingTo(name, wayIn));
    // In the low wall, a door would stand between the camera and the player.
    const bool isOnlyAGap = !isSeenFromWithin && room.door == DoorSide::Bottom;
    putDoor(inside, room, goingTo(outside.mapName(), wayOut), isOnlyAGap ? "mark" : "door");
    return inside.result();
}

Result<> checkPlot(const MapBuilder& builder, const Room& room)
{
    const core::CellRect& area = room.area;
    if (std::min(area.width, area.depth) < kSmallestHouse || std::max(area.width, area.depth) > kLargestHouse)
        return failure(
            Text::tr("a house is %1 to %2 cells each way. Drag from one of its corners to the opposite one."),
            kSmallestHouse, kLargestHouse);
    bool isCovered = false;
    core::forEachCell(area, [&](core::Cell cell) { isCovered = isCovered || builder.hasFloorAt(cell); });
    if (isCovered)
        return failure(Text::tr("there is a roof or a bridge there. Build on open ground."));
    const core::Land land(builder.map().layers(), substancesOf(builder.project().settings));
    const core::Cell doorstep = room.doorway() + room.outward();
    const auto hasHeadroom = [&] {
        const std::optional<core::Span> roof
            = core::roofOver(land, doorstep, (land.heights().at(doorstep) - 1) * core::kBlock);
        return !roof || roof->bottom >= land.heights().at(doorstep) + 2;
    };
    if (!land.layers().bounds().contains(doorstep) || !hasHeadroom())
        return failure(
            Text::tr("there is no room before the door. Leave a cell free there, or put the door on another side."));
    return {};
}

} // namespace

Result<> buildHouse(Project& project, const QString& mapName, const core::CellRect& area, const HouseStyle& style)
{
    constexpr int ticksOpen = 45;
    Project changed = project;
    MapBuilder builder(changed, mapName);
    Room room{.area = area, .door = style.door, .walls = style.walls, .isRoofed = true};
    if (Result<> isClear = checkPlot(builder, room); !isClear)
        return isClear;
    room.level = builder.map().heights().at(room.doorway() + room.outward());
    preparePlot(builder, room);
    if (style.roof == RoofShape::Flat)
        buildUnderFlatRoof(builder, room, style.height);
    else
        buildUnderPitchedRoof(builder, room, style);

    Result<> inside;
    if (style.hasInside) {
        inside = addInside(builder, room, style.isFurnished);
    } else {
        putDoor(builder, room, Json::array({{{"hide", "self"}}, {{"wait", ticksOpen}}, {{"show", "self"}}}));
        if (style.isFurnished)
            furnishRoom(builder, room);
    }
    return inside.and_then([&] { return builder.result(); }).map([&] { project = std::move(changed); });
}

} // namespace tsumiki
