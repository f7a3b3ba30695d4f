#include "core/rules/NearbyMaps.h"

#include "core/rules/Doors.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// A map may be joined to itself. Its companions are then where the player is, and nowhere else.
std::vector<Subject> companionsOn(const World& world, int index)
{
    std::vector<Subject> things;
    for (const Companion& companion : world.companions.all) {
        if (index == world.mapIndex)
            things.push_back(companion.thing);
    }
    return things;
}

Bytes sourceOf(const World& world, int index)
{
    Writer writer;
    writer.write(world.memory.of(index), companionsOn(world, index));
    const std::vector<CellEdit>& edits = world.cellEdits;
    auto edit
        = std::partition_point(edits.begin(), edits.end(), [&](const CellEdit& each) { return each.map < index; });
    for (; edit != edits.end() && edit->map == index; ++edit)
        writer.write(*edit);
    return writer.take();
}

RestingMap makeRestingMap(World scratch, int index, Bytes source)
{
    const std::vector<Subject> companions = companionsOn(scratch, index);
    std::set<Subject> leftOut(companions.begin(), companions.end());
    Observer nobody;
    openTerrain(scratch, index, nobody);
    for (Subject thing = 1; const Thing* placed = placedThing(scratch, thing); ++thing) {
        if (placed->seat != kNoSeat)
            leftOut.insert(thing);
    }
    admitThings(scratch, nobody, leftOut);

    const Entities& entities = scratch.entities;
    Blocks solids;
    entities.forEach([&](int slot) {
        if (entities.isSolid(slot))
            addBlocksOfSolid(entities, slot, areaOfSolid(entities, slot), solids);
    });
    return {std::move(source), scratch.ground, entities, {solids.begin(), solids.end()}};
}

/// The cells that players and companions may meet in a tick, with room for a large thing that reaches over an edge.
std::vector<CellRect> cellsAroundTravellers(const World& world)
{
    constexpr int margin = 3 * kBlock;
    const Entities& entities = world.entities;
    std::vector<CellRect> areas;
    entities.forEach([&](int slot) {
        if (!entities.isPlayed(slot) && entities.at(Column::Passable, slot) == 0)
            return;
        const int speed = std::max(std::abs(entities.at(Column::Vx, slot)), std::abs(entities.at(Column::Vz, slot)));
        areas.push_back(world.heights().footprint(entities.at(Column::X, slot), entities.at(Column::Z, slot),
                                                  entities.at(Column::Radius, slot) + speed + margin));
    });
    return areas;
}

} // namespace

const RestingMap& restingMap(const World& world, int index)
{
    Bytes source = sourceOf(world, index);
    if (const auto known = world.restingMaps.find(index);
        known != world.restingMaps.end() && known->second->source == source)
        return *known->second;
    auto made = std::make_shared<const RestingMap>(makeRestingMap(world, index, std::move(source)));
    return *(world.restingMaps[index] = std::move(made));
}

Vec3 shiftTo(const World& world, const NearbyMap& nearby)
{
    return shiftBetween(world.heights().bounds(), nearby.cells);
}

const NearbyMap* nearbyMapAt(const World& world, const Vec3& place)
{
    for (const NearbyMap& nearby : world.map().nearby) {
        if (nearby.cells.contains(world.heights().footprint(place.x, place.z, 0).corner()))
            return &nearby;
    }
    return nullptr;
}

bool isOnAnyMap(const World& world, const Vec3& place)
{
    return world.heights().cellAt(place.x, place.z) || nearbyMapAt(world, place);
}

std::optional<Borderland> borderlandOf(const World& world)
{
    if (world.map().nearby.empty())
        return std::nullopt;
    const std::vector<CellRect> around = cellsAroundTravellers(world);
    std::optional<Borderland> borderland;
    std::vector<const NearbyMap*> neighbours;
    for (const NearbyMap& nearby : world.map().nearby) {
        const auto meetsIt = [&](const CellRect& area) { return !area.intersected(nearby.cells).isEmpty(); };
        if (std::none_of(around.begin(), around.end(), meetsIt))
            continue;
        if (!borderland)
            borderland.emplace(world.heights().bounds());
        const RestingMap& resting = restingMap(world, nearby.index);
        borderland->add(nearby.cells, resting.ground.land(), resting.solids);
        neighbours.push_back(&nearby);
    }
    for (const NearbyMap* nearby : neighbours) {
        if (borderland && nearby->side)
            borderland->open(*nearby->side, nearby->cells);
    }
    return borderland;
}

} // namespace tsumiki::core
