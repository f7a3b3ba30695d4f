#include "core/physics/Picking.h"
#include "core/rules/Doors.h"
#include "core/rules/TerrainEdits.h"
#include "core/rules/Things.h"
#include "core/wasm/Interface.h"

namespace tsumiki::core::wasm {

namespace {

/// In an editor: the things as it has changed them.
std::vector<Thing>& editedThings()
{
    static std::vector<Thing> things = world->ground.map().things;
    return things;
}

} // namespace

/// Each takes the map's name as the passed text.
EXPORT bool loadMap()
{
    return core::loadMap(*world, passedText(), observer());
}
EXPORT int mapNamed()
{
    return world->blueprint().mapNamed(passedText()).value_or(kNoMap);
}

/// Its index, width and depth.
EXPORT const int* presentMap()
{
    return list({world->mapIndex, world->heights().width(), world->heights().depth()});
}
EXPORT const int* mapName()
{
    return listOfAll(world->mapIndex == kNoMap ? Name() : world->blueprint().mapNames[world->mapIndex]);
}
EXPORT const int* mapColours()
{
    return listOfAll(world->ground.map().colours);
}
EXPORT const int* mapWeather()
{
    return listOfAll(world->ground.map().weather);
}
/// `layer` is an index, here and below.
EXPORT bool editCell(int map, int layer, int column, int row, int value)
{
    return core::editCell(*world, map, Layer::at(layer), {column, row}, value);
}
EXPORT void liftBuried()
{
    core::liftBuried(*world);
}

/// An editor's change, from the reserved bytes. Its window has drawn it already, and the things ride on it.
EXPORT void patchMap(int layer, int column, int row, int width, int depth)
{
    world->ground.paste(Layer::at(layer), {column, row}, Grid::fromBytes(width, depth, bytes));
    world->ground.takeUnseen();
    const Entities& entities = world->entities;
    entities.forEach(
        [&](int slot) { core::rest(*world, slot, editedThings()[entities.at(Column::Thing, slot) - 1].spot.y); });
}

/// An editor's change: the list of things in the reserved bytes replaces every entity.
EXPORT void placeThings()
{
    std::vector<Thing>& things = editedThings();
    Reader(bytes).read(things);
    core::removeAllEntities(*world, observer());
    for (int index = 0; index < std::ssize(things); ++index)
        core::placeThing(*world, things[index], index, observer());
}

/// An editor's change: the thing in the reserved bytes replaces the one at that place in the list.
EXPORT void replaceThing(int index)
{
    if (index < 0 || index >= std::ssize(editedThings()))
        return;
    Reader(bytes).read(editedThings()[index]);
    world->entities.forEach([&](int slot) {
        if (world->entities.at(Column::Thing, slot) == index + 1)
            core::removeEntity(*world, slot, observer());
    });
    core::placeThing(*world, editedThings()[index], index, observer());
}

EXPORT bool setHeight(int x, int z, int blocks)
{
    return core::setHeight(*world, x, z, blocks);
}
EXPORT const int* field()
{
    return list({world->field.width, world->field.depth, world->field.height});
}

EXPORT int valueAt(int layer, int x, int z)
{
    const auto cell = world->heights().cellAt(x, z);
    return cell ? world->land().layers().at(Layer::at(layer), *cell) : 0;
}

/// Of one layer: its index, then column, row, width, depth, and the address of those cells. Empty once nothing more
/// has changed.
EXPORT const int* takeChangedCells()
{
    const std::optional<Ground::Part> part = world->ground.takeUnseen();
    if (!part)
        return list({});
    const CellRect& area = part->cells;
    const Grid patch = world->land().layers().copy(part->layer, area);
    bytes.assign(patch.bytes().begin(), patch.bytes().end());
    return list({part->layer.index(), area.column, area.row, area.width, area.depth, addressOf(bytes.data())});
}

// Picking. Each takes a ray's origin and direction, then the shape's centre, and gives the point, the distance, the
// face, u and v, or an empty list.

static const int* listOf(const std::optional<Pick>& pick)
{
    return pick ? list({pick->point.x, pick->point.y, pick->point.z, pick->distance, pick->face, pick->u, pick->v})
                : list({});
}

EXPORT const int* pickPlane(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int normalX,
                            int normalY, int normalZ)
{
    return listOf(core::pickPlane({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, {normalX, normalY, normalZ}));
}

EXPORT const int* pickBox(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int width, int height,
                          int depth)
{
    return listOf(core::pickBox({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, {width, height, depth}));
}

EXPORT const int* pickSphere(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int radius)
{
    return listOf(core::pickSphere({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, radius));
}

} // namespace tsumiki::core::wasm
