#include "editor/edits/MapPieces.h"

#include "editor/edits/Things.h"

namespace tsumiki {
namespace {

/// Calls `move` with the thing, and then with each point of its route.
template<typename Move> void forEachPlaceOf(Thing& thing, Move move)
{
    move(thing);
    std::ranges::for_each(thing.route, move);
}

/// `piece` has the map's own materials and tile layers.
void putPiece(Map& map, const Map& piece, core::Cell corner)
{
    for (const core::Layer layer : piece.layers().present())
        map.editLayers().edit(layer).paste(corner, *piece.layers().find(layer));
    ThingChanges changes;
    for (const Thing& thing : piece.things())
        changes[thing.id] = carriedThing(thing, piece, map, corner);
    map.editThings().apply(changes);
}

bool hasOnlyHeights(const core::Layers& layers)
{
    return std::ranges::all_of(
        layers.present(), [&](core::Layer layer) { return layer == core::Layer() || layers.find(layer)->isBlank(); });
}

/// Its things stay. A map of plain heights has no ground but 0.
Map withCellsCleared(Map map, const core::CellRect& area, bool toZero = false)
{
    toZero = toZero || hasOnlyHeights(map.layers());
    for (const core::Layer layer : map.layers().present()) {
        const core::Grid filling(area.width, area.depth, toZero ? 0 : valueAround(*map.layers().find(layer), area));
        if (map.layers().copy(layer, area) != filling)
            map.editLayers().edit(layer).paste(area.corner(), filling);
    }
    return map;
}

} // namespace

Map pieceOf(const Map& map, const core::CellRect& area)
{
    Map piece(Map::Parts{.layers = map.layers().copy(area), .colours = map.colours(), .tiles = map.tiles()});
    ThingChanges things;
    for (const ThingId id : thingsIn(map, area))
        things[id] = carriedThing(map.things().at(id), map, piece, core::Cell() - area.corner());
    piece.editThings().apply(things);
    return piece;
}

Map turned(Map map, Turn turn)
{
    core::Layers layers(turned(map.heights(), {}, turn));
    for (const core::Layer layer : map.layers().present()) {
        if (layer != core::Layer())
            layers.edit(layer) = turned(*map.layers().find(layer), layer, turn);
    }
    map.editLayers() = std::move(layers);

    ThingChanges changes;
    for (Thing thing : map.things()) {
        // Subtracting from 0 never gives the -0 that a file would then show.
        forEachPlaceOf(thing, [turn](auto& place) {
            if (turn == Turn::Clockwise)
                std::swap(place.x, place.z);
            double& mirrored = turn == Turn::FlipDown ? place.z : place.x;
            mirrored = 0 - mirrored;
        });
        thing.facing = turnedFacing(thing.facing, turn, 90);
        changes[thing.id] = std::move(thing);
    }
    map.editThings().apply(changes);
    return map;
}

Thing carriedThing(Thing thing, const Map& piece, const Map& map, core::Cell corner, int lift)
{
    const int across = map.heights().minX() + corner.column * core::kBlock - piece.heights().minX();
    const int down = map.heights().minZ() + corner.row * core::kBlock - piece.heights().minZ();
    // What a file may hold, with room to spare.
    constexpr double furthest = core::kMaxSpeed;
    forEachPlaceOf(thing, [&](auto& place) {
        place.x = std::clamp(place.x + across, -furthest, furthest);
        place.z = std::clamp(place.z + down, -furthest, furthest);
        if (place.y)
            place.y = std::clamp(*place.y + lift * core::kBlock, -furthest, furthest);
    });
    return thing;
}

int valueAround(const core::Grid& grid, const core::CellRect& area)
{
    std::map<int, int> counts{{0, 0}};
    const core::CellRect outer = area.grown(1);
    for (const core::CellRect side : {core::CellRect{outer.column, outer.row, outer.width, 1},
                                      {outer.column, area.endRow(), outer.width, 1},
                                      {outer.column, area.row, 1, area.depth},
                                      {area.endColumn(), area.row, 1, area.depth}})
        core::forEachCell(side.intersected(grid.bounds()), [&](core::Cell cell) { ++counts[grid.at(cell)]; });
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

bool isOnlyHeights(const Map& map, const core::CellRect& area)
{
    return hasOnlyHeights(map.layers()) && thingsIn(map, area).empty();
}

Map withAreaCleared(Map map, const core::CellRect& area)
{
    map.editThings().apply(removing(thingsIn(map, area)));
    return withCellsCleared(std::move(map), area);
}

Map withAreaMoved(const Map& map, const core::CellRect& area, core::Cell corner)
{
    Map moved = withCellsCleared(map, area);
    putPiece(moved, pieceOf(map, area), corner);
    return moved;
}

void eraseArea(Document& document, const QString& mapName, const core::CellRect& area)
{
    const Map& map = *document.map(mapName);
    const QString undoText = Text::tr("Delete");
    if (isOnlyHeights(map, area))
        return document.setCells(mapName, area.corner(), core::Grid(area.width, area.depth), undoText);
    Map cleared = withAreaCleared(map, area);
    document.putMap(mapName, cleared == map ? withCellsCleared(map, area, true) : std::move(cleared), undoText);
}

core::CellRect turnArea(Document& document, const QString& mapName, const core::CellRect& area, Turn turn)
{
    const Map& map = *document.map(mapName);
    if (isOnlyHeights(map, area))
        return turnCells(document, mapName, area, turn);
    const core::CellRect bounds = map.layers().bounds();
    if (area == bounds) {
        document.putMap(mapName, turned(map, turn), undoTextOf(turn));
        return document.map(mapName)->layers().bounds();
    }
    const Map piece = turned(pieceOf(map, area), turn);
    Map changed = withCellsCleared(map, area);
    if (const core::CellRect needed = bounds.united(piece.layers().bounds()); needed != bounds)
        changed = changed.resized(needed.width, needed.depth, {0, 0});
    const core::CellRect target = centredOn(area, piece.layers().bounds(), changed.layers().bounds());
    putPiece(changed, piece, target.corner());
    document.putMap(mapName, std::move(changed), undoTextOf(turn));
    return target;
}

} // namespace tsumiki
