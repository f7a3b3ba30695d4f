#include "Interface.h"
#include "Picking.h"
#include "Raycast.h"

namespace tsumiki::core::wasm {

namespace {

/// In an editor: the slot of each of the map's things, once they have been listed.
std::optional<std::vector<std::optional<int>>> slotsOfThings;

} // namespace

/// Each takes the map's name as the passed text.
EXPORT bool loadMap()
{
    return world->loadMap(passedText(), observer());
}
EXPORT int mapNamed()
{
    return world->blueprint().mapNamed(passedText()).value_or(kNoMap);
}

/// Its index, width and depth.
EXPORT const int* presentMap()
{
    return list({world->mapIndex(), world->heights().width(), world->heights().depth()});
}
EXPORT const int* mapColours()
{
    return listOfAll(world->ground().map().colours);
}
EXPORT bool editCell(int map, int column, int row, int height)
{
    return world->editCell(map, {column, row}, height);
}
EXPORT void liftBuried()
{
    world->liftBuried();
}

/// An editor's change, from the reserved bytes. Its window has drawn it already, and the things ride on it.
EXPORT void patchMap(int column, int row, int width, int depth)
{
    world->ground().paste({column, row}, Heightmap(width, depth, bytes));
    world->ground().takeUnseenCells();
    world->entities().forEach([](int slot) { world->rest(slot); });
}

/// An editor's change: the list of things in the reserved bytes replaces every entity.
EXPORT void placeThings()
{
    std::vector<Thing> things;
    Reader(bytes).read(things);
    world->removeAll(observer());
    slotsOfThings.emplace();
    for (const Thing& thing : things)
        slotsOfThings->push_back(world->place(thing, observer()));
}

/// An editor's change: the thing in the reserved bytes replaces the one at that place in the list.
EXPORT void replaceThing(int index)
{
    Entities& entities = world->entities();
    if (!slotsOfThings) {
        slotsOfThings.emplace();
        // A map's things take the slots in order, but for those past their kind's `max`.
        int next = 0;
        const auto count = static_cast<int>(entities.slotsByAge().size());
        for (const Thing& thing : world->ground().map().things) {
            const bool isThere = next < count && entities.kindOf(next).name == thing.kind;
            slotsOfThings->push_back(isThere ? std::optional(next++) : std::nullopt);
        }
    }
    if (index < 0 || index >= std::ssize(*slotsOfThings))
        return;
    Thing thing;
    Reader(bytes).read(thing);
    if (const std::optional<int> slot = (*slotsOfThings)[index])
        world->remove(*slot, observer());
    (*slotsOfThings)[index] = world->place(thing, observer());
}

EXPORT bool setHeight(int x, int z, int blocks)
{
    return world->setHeight(x, z, blocks);
}
EXPORT const int* field()
{
    return list({world->field().width, world->field().depth, world->field().height});
}

EXPORT int heightAt(int x, int z)
{
    const auto cell = world->heights().cellAt(x, z);
    return cell ? world->heights().at(*cell) : 0;
}

/// Column, row, width, depth, and the address of those cells' heights. Empty when nothing changed.
EXPORT const int* takeChangedCells()
{
    const CellRect area = world->ground().takeUnseenCells();
    if (area.isEmpty())
        return list({});
    const Heightmap patch = world->heights().copy(area);
    bytes.assign(patch.heights().begin(), patch.heights().end());
    return list({area.column, area.row, area.width, area.depth, addressOf(bytes.data())});
}

EXPORT const int* raycastMap(int x, int y, int z, int towardX, int towardY, int towardZ)
{
    const auto hit = raycast(world->heights(), {{x, y, z}, {towardX, towardY, towardZ}});
    if (!hit)
        return list({});
    const Vec3 centre = world->heights().topOf(hit->cell);
    return list(
        {centre.x, centre.z, static_cast<int>(hit->face), hit->point.x, hit->point.y, hit->point.z, hit->distance});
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
