#include "core/rules/Respawning.h"

#include "core/physics/Nearness.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"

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

/// Returns false, and changes nothing, where `place` is over a pit.
bool tryHome(World& world, RespawnPoint& point, int player, Vec3 place)
{
    const std::optional<Block> ground = groundUnder(world, player, place);
    if (!ground)
        return false;
    const Entities& entities = world.entities;
    const Hull hull = hullOf(entities, player).at(place);
    const int under = ground->area.slot;
    const bool hasLand = under == kNoSlot || highestUnder(hull, player, Space(world.land()));
    const Behaviour moves = under == kNoSlot ? Behaviour::None : entities.kindOf(under).behaviour;
    const bool isCarried = !hasLand || moves == Behaviour::Route || moves == Behaviour::Patrol;
    point.carrier = isCarried ? numberOf(world, under) : kMapItself;
    if (isCarried) {
        const Vec3 base = basePointOf(entities, under);
        point.offset = {place.x - base.x, ground->topUnder(hull) - base.y, place.z - base.z};
    }
    if (hasLand)
        point.home = place;
    point.awaitsGround = false;
    return true;
}

} // namespace

bool hasFallenOut(const Entities& entities, int slot)
{
    constexpr int outOfTheWorld = -8 * kBlock;
    return entities.at(Column::Y, slot) < outOfTheWorld && entities.kindOf(slot).body != Body::Ghost;
}

std::optional<Block> groundUnder(World& world, int player, const Vec3& place)
{
    // Only a walker falls.
    if (world.entities.kindOf(player).body != Body::Walker)
        return Block{.area = {kNoSlot, 0, 0, 0, 0}};
    return highestUnder(hullOf(world.entities, player).at(place), player, world.space());
}

bool isOverPit(World& world, int player)
{
    return world.blueprint().hasHoles() && !groundUnder(world, player, world.entities.vector(Column::X, player));
}

RespawnPoint& respawnPointOf(World& world, int player)
{
    RespawnPoint& point = world.respawnPoints.bySlot[player];
    if (const int id = world.entities.at(Column::Id, player); point.id != id) {
        point = {.id = id, .home = world.entities.vector(Column::X, player)};
        point.awaitsGround = !tryHome(world, point, player, point.home);
    }
    return point;
}

void setHome(World& world, int player, const Vec3& wanted)
{
    RespawnPoint& point = respawnPointOf(world, player);
    point.awaitsGround = !tryHome(world, point, player, wanted)
        && !tryHome(world, point, player, world.entities.vector(Column::X, player));
}

void settleHome(World& world, int player)
{
    RespawnPoint& point = respawnPointOf(world, player);
    if (point.awaitsGround && world.entities.at(Column::Grounded, player) != 0)
        tryHome(world, point, player, world.entities.vector(Column::X, player));
}

void sendHome(World& world, int player)
{
    RespawnPoint& point = respawnPointOf(world, player);
    Entities& entities = world.entities;
    endWalk(world, player);
    if (const std::optional<int> slot = slotOf(world, point.carrier)) {
        const Vec3 base = basePointOf(entities, *slot);
        entities.teleport(player, {base.x + point.offset.x, base.y + point.offset.y, base.z + point.offset.z});
        // Or the carrier would leave without it.
        entities.at(Column::Grounded, player) = 1;
    } else {
        entities.teleport(player, point.home);
    }
    entities.setVector(Column::Vx, player, {});
    point.awaitsGround = false;
    for (const Subject savePoint : point.savePoints)
        world.contacts.noteArrival(point.id, savePoint);
}

void checkHome(World& world, int player)
{
    const auto found = world.respawnPoints.bySlot.find(player);
    if (found == world.respawnPoints.bySlot.end() || slotOf(world, found->second.carrier))
        return;
    if (const Vec3& home = found->second.home; !isOnAnyMap(world, home) || !groundUnder(world, player, home))
        world.respawnPoints.bySlot.erase(found);
}

} // namespace tsumiki::core
