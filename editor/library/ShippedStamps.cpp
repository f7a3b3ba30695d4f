#include "editor/library/ShippedStamps.h"

#include "editor/edits/Houses.h"

namespace tsumiki {
namespace {

/// It is built on bare ground, which a stamp leaves as the map has it.
Region builtOn(int width, int depth, const std::function<void(MapBuilder&)>& build)
{
    Project project;
    project.maps[kFirstMapName] = Map(core::Heightmap(width, depth));
    MapBuilder builder(project, kFirstMapName);
    build(builder);
    Region region{.map = builder.map(), .parts = project};
    region.parts.maps.clear();
    return region;
}

/// With a cell all round for its eaves and its doorstep.
Region houseStamp(int width, int depth, const HouseStyle& style)
{
    return builtOn(width + 2, depth + 2, [&](MapBuilder& builder) {
        [[maybe_unused]] const Result<> built
            = buildHouse(builder.project(), builder.mapName(), {1, 1, width, depth}, style);
        Q_ASSERT(built);
    });
}

Region roomStamp(const Room& room, const std::function<void(MapBuilder&)>& furnish)
{
    return builtOn(room.area.width, room.area.depth, [&](MapBuilder& builder) {
        buildOpenRoom(builder, room);
        furnish(builder);
    });
}

Region livingRoomStamp()
{
    const Room room{.area = {0, 0, 9, 7}};
    return roomStamp(room, [&](MapBuilder& builder) { furnishRoom(builder, room); });
}

Region shopStamp()
{
    return roomStamp({.area = {0, 0, 9, 7}, .walls = materialOf(ReadyMaterial::Brick)}, [](MapBuilder& builder) {
        for (int column = 2; column <= 6; ++column)
            builder.put({column, 3}, {.kind = "counter"});
        for (const int column : {2, 4, 6})
            builder.put({column, 1}, {.kind = "bookshelf", .z = -240});
        for (const core::Cell cell : {core::Cell{1, 1}, {7, 1}, {7, 5}})
            builder.put(cell, {.kind = "barrel"});
        builder.put({1, 5}, {.kind = "pot-plant"});
    });
}

Region innStamp()
{
    return roomStamp({.area = {0, 0, 9, 8}, .walls = materialOf(ReadyMaterial::Logs)}, [](MapBuilder& builder) {
        for (const int column : {1, 3, 5, 7})
            builder.put({column, 1}, {.kind = "bed", .z = 500});
        builder.put({4, 1}, {.kind = "pot-plant"});
        builder.put({4, 4}, {.kind = "rug"});
        builder.put({7, 5}, {.kind = "table"});
        builder.put({7, 4}, {.kind = "chair", .z = 200});
        builder.put({6, 5}, {.kind = "chair", .x = 200, .facing = 90});
        for (const int row : {5, 6})
            builder.put({2, row}, {.kind = "counter", .facing = 90});
    });
}

Region dungeonRoomStamp()
{
    const Room room{.area = {0, 0, 11, 9},
                    .walls = materialOf(ReadyMaterial::Stone),
                    .floor = materialOf(ReadyMaterial::Flagstones),
                    .hasWindows = false};
    return roomStamp(room, [&](MapBuilder& builder) {
        for (const core::Cell pillar : {core::Cell{2, 3}, {8, 3}, {2, 6}, {8, 6}})
            builder.setGround(pillar, 2, builder.material(room.walls));
        for (const int column : {3, 7})
            builder.put({column, 1}, {.kind = "torch"});
        for (const core::Cell cell : {core::Cell{1, 1}, {9, 1}, {9, 7}})
            builder.put(cell, {.kind = "barrel"});
        builder.put({5, 4}, {.kind = "rug", .facing = 90});
        builder.put({5, 1}, {.kind = "chest"});
    });
}

Region bridgeStamp()
{
    constexpr int length = 9;
    constexpr int width = 3;
    constexpr double toTheEdge = 420;
    return builtOn(length, width, [](MapBuilder& builder) {
        core::forEachCell({0, 0, length, width}, [&](core::Cell cell) {
            const bool isEnd = cell.column == 0 || cell.column == length - 1;
            builder.addFloor(cell, 0, 1, builder.material(isEnd ? ReadyMaterial::WoodenSlope : ReadyMaterial::Wood));
            if (const int side = cell.row - width / 2; !isEnd && side != 0)
                builder.put(cell, {.kind = "fence", .z = side * toTheEdge, .y = core::kBlock});
        });
    });
}

} // namespace

std::vector<ShippedStamp> shippedStamps()
{
    using enum ReadyMaterial;
    using enum HouseStyle::Roof;
    return {
        {Text::tr("Cottage"), houseStamp(5, 5, {.roof = Gable})},
        {Text::tr("Farmhouse"), houseStamp(9, 6, {.walls = materialOf(Logs), .roofing = materialOf(Thatch)})},
        {Text::tr("Town house"),
         houseStamp(7, 7, {.walls = materialOf(Brick), .height = 6, .roof = Gable, .roofing = materialOf(SlateRoof)})},
        {Text::tr("Manor"), houseStamp(11, 7, {.height = 6, .roofing = materialOf(BlueRoof)})},
        {Text::tr("Tower"),
         houseStamp(5, 5, {.walls = materialOf(Stone), .height = kTallestHouse, .roof = Flat, .isFurnished = false})},
        {Text::tr("Bridge with rails"), bridgeStamp()},
        {Text::tr("Living room"), livingRoomStamp()},
        {Text::tr("Shop room"), shopStamp()},
        {Text::tr("Inn room"), innStamp()},
        {Text::tr("Dungeon room"), dungeonRoomStamp()}};
}

} // namespace tsumiki
