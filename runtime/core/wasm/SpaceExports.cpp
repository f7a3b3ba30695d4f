// What is solid where, for a script and for the rigid bodies.

#include "core/physics/Raycast.h"
#include "core/wasm/Interface.h"

#include <set>

namespace tsumiki::core::wasm {

/// The middle of the cell, the face, the point, the distance, and a solid thing's slot.
EXPORT const int* raycastMap(int x, int y, int z, int towardX, int towardY, int towardZ)
{
    const auto hit = raycast(world->land(), world->entities, {{x, y, z}, {towardX, towardY, towardZ}},
                             [](const Kind&) { return true; });
    if (!hit)
        return list({});
    const Heightmap& map = world->heights();
    return list({map.minX() + hit->cell.column * kBlock + kBlock / 2, map.minZ() + hit->cell.row * kBlock + kBlock / 2,
                 static_cast<int>(hit->face), hit->point.x, hit->point.y, hit->point.z, hit->distance, hit->slot});
}

/// The height of the highest solid top at that point which is not above `y`, if there is one.
EXPORT const int* floorBelow(int x, int y, int z)
{
    const Hull point{{x, y - 1, z}};
    const int floor = world->space().blocksAround(point).roomAround(point).floor;
    return floor == -kEndless ? list({}) : list({floor});
}

/// For each span there: its bottom and top, the two parts of its rise, and its grip.
EXPORT const int* spansAt(int x, int z)
{
    std::vector<int> parts;
    if (const std::optional<Cell> cell = world->heights().cellAt(x, z)) {
        for (const Span& span : world->land().spansAt(*cell)) {
            if (span.top > span.bottom)
                parts.insert(parts.end(),
                             {span.bottom, span.top, span.rise.column, span.rise.row,
                              world->land().substanceOf(span.material).grip});
        }
    }
    return listOfAll(parts);
}

/// Whether any material makes the ground other than plain columns on one level floor.
EXPORT bool isGroundBroken()
{
    const std::vector<Substance>& all = world->blueprint().substances;
    return std::any_of(all.begin(), all.end(), [](const Substance& each) { return each != Substance(); });
}

/// The slots of the solid things that are not rigid and are near one that is.
EXPORT const int* solidsNearRigids()
{
    const Entities& entities = world->entities;
    std::set<int> slots;
    if (!entities.hasSolids())
        return list({});
    Space space = world->space();
    entities.forEach([&](int slot) {
        if (entities.kindOf(slot).body != Body::Rigid)
            return;
        const Hull hull = hullOf(entities, slot);
        const Vec3 velocity = entities.vector(Column::Vx, slot);
        for (const Block& block :
             space.blocksIn(hull.sweep(slot, velocity.x, velocity.z).grown(kBlock + hull.height))) {
            if (block.area.slot != kNoSlot && entities.kindOf(block.area.slot).body != Body::Rigid)
                slots.insert(block.area.slot);
        }
    });
    return listOfAll(slots);
}

/// The two corners of each of a solid thing's boxes, from its place and before it is turned.
EXPORT const int* boxesOfSolid(int slot)
{
    const Entities& entities = world->entities;
    const Hull hull = hullOf(entities, slot);
    if (entities.kindOf(slot).body == Body::Walker)
        return list({-hull.radius, 0, -hull.radius, hull.radius, hull.height, hull.radius});
    std::vector<int> parts;
    for (const Box& box : entities.kindOf(slot).form.boxes) {
        for (const Vec3& corner : {box.low, box.high})
            parts.insert(parts.end(),
                         {entities.scaled(corner.x, slot), entities.scaled(corner.y, slot) - hull.height / 2,
                          entities.scaled(corner.z, slot)});
    }
    return listOfAll(parts);
}

} // namespace tsumiki::core::wasm
