#include "core/match/RespawnPoint.h"

#include "core/match/World.h"
#include "core/physics/Nearness.h"

namespace tsumiki::core {
namespace {

std::optional<Block> highestUnder(const Hull& hull, int player, Space space)
{
    std::optional<Block> highest;
    for (const Block& block : space.blocksAround(hull, player)) {
        if (block.covers(hull) && block.bottom < hull.head()
            && (!highest || block.topUnder(hull) > highest->topUnder(hull)))
            highest = block;
    }
    return highest;
}

} // namespace

std::optional<Block> groundUnder(World& world, int player, const Vec3& place)
{
    // Only a walker falls.
    if (world.entities().kindOf(player).body != Body::Walker)
        return Block{.area = {kNoSlot, 0, 0, 0, 0}};
    return highestUnder(hullOf(world.entities(), player).at(place), player, world.space());
}

bool isOverPit(World& world, int player)
{
    return world.blueprint().hasHoles() && !groundUnder(world, player, world.entities().vector(Column::X, player));
}

bool RespawnPoint::setHome(World& world, int player, const Vec3& place)
{
    const std::optional<Block> ground = groundUnder(world, player, place);
    if (!ground)
        return false;
    const Entities& entities = world.entities();
    const Hull hull = hullOf(entities, player).at(place);
    const int under = ground->area.slot;
    const bool hasLand = under == kNoSlot || highestUnder(hull, player, Space(world.land()));
    const Behaviour moves = under == kNoSlot ? Behaviour::None : entities.kindOf(under).behaviour;
    const bool isCarried = !hasLand || moves == Behaviour::Route || moves == Behaviour::Patrol;
    carrier = isCarried ? world.numberOf(under) : kMapItself;
    if (isCarried) {
        const Vec3 base = basePointOf(entities, under);
        offset = {place.x - base.x, ground->topUnder(hull) - base.y, place.z - base.z};
    }
    if (hasLand)
        home = place;
    awaitsGround = false;
    return true;
}

void RespawnPoint::sendHome(World& world, int player)
{
    Entities& entities = world.entities();
    if (const std::optional<int> slot = world.slotOf(carrier)) {
        const Vec3 base = basePointOf(entities, *slot);
        entities.teleport(player, {base.x + offset.x, base.y + offset.y, base.z + offset.z});
        // Or the carrier would leave without it.
        entities.at(Column::Grounded, player) = 1;
    } else {
        entities.teleport(player, home);
    }
    entities.setVector(Column::Vx, player, {});
    awaitsGround = false;
    for (const Subject point : savePoints)
        world.encounters().noteArrival(id, point);
}

} // namespace tsumiki::core
