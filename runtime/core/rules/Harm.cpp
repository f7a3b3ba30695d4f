#include "core/rules/Harm.h"

#include "core/base/Bearings.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Respawning.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// After being hurt, a player cannot be hurt again for this long.
constexpr int kSafeTicks = 45;

void flinch(Fights& fights, const Entities& entities, int slot, const Blow& blow)
{
    // A turret or a statue stays where it is.
    const Kind& kind = entities.kindOf(slot);
    const bool gives = kind.body == Body::Walker && (entities.isPlayed(slot) || kind.behaviour != Behaviour::None);
    Fighter& fighter = fights.fighterIn(entities, slot);
    fighter.flinch = kFlinchTicks;
    fighter.knock = gives && blow.from
        ? stepToward(bearingBetween(*blow.from, entities.vector(Column::X, slot)), kKnockSpeed)
        : Vec3{};
}

/// Takes health from a player. Returns whether it has any left; if not, it has all of it again.
bool withstands(World& world, int player, const Blow& blow)
{
    const int left = healthOf(world, player) - blow.hits;
    world.fights.seatWounds[world.entities.at(Column::Seat, player)] = left > 0 ? maxHealthOf(world, player) - left : 0;
    flinch(world.fights, world.entities, player, left > 0 ? blow : Blow());
    return left > 0;
}

Blow afterDefence(World& world, int slot, Blow blow)
{
    blow.hits = hitsTaken(world, slot, blow.hits);
    return blow;
}

void harmThing(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    const Entities& entities = world.entities;
    const int most = maxHealthOf(world, slot);
    const int left = std::max(healthOf(world, slot) - blow.hits, 0);
    Fighter& fighter = world.fights.fighterIn(entities, slot);
    if (most == 0)
        return;
    fighter.wounds = most - left;
    flinch(world.fights, entities, slot, blow);
    tell(observer, Feedback::Hit, entities, slot);
    observer.changedHealth(slot, -blow.hits);
    if (left > 0)
        return;
    fire(world, entities.at(Column::Thing, slot), slot, trigger::Defeated(), seat);
    removeEntity(world, slot, observer);
}

void harm(World& world, int player, const Blow& blow, Observer& observer)
{
    const Entities& entities = world.entities;
    const int seat = entities.at(Column::Seat, player);
    tell(observer, Feedback::Hit, entities, player);
    const bool hasHealth = maxHealthOf(world, player) > 0;
    if (hasHealth)
        observer.changedHealth(player, -blow.hits);
    const bool stands = hasHealth && withstands(world, player, blow);
    if (hasHealth && !stands)
        fire(world, entities.at(Column::Thing, player), player, trigger::Defeated(), seat);
    if (!stands && world.blueprint().meta.seats == 1)
        tell(observer, Feedback::Death, entities, player);
    if (!stands && !takeLife(world, seat, observer))
        return;
    respawnPointOf(world, player).safeUntil = world.flow.age() + kSafeTicks;
    if (stands && !hasFallenOut(entities, player))
        return;
    // A save that waits for the player to land is called off.
    if (isOverPit(world, player))
        world.events.wantsSave = false;
    sendHome(world, player);
}

} // namespace

bool isSafe(const World& world, int player)
{
    return world.flow.age() < world.respawnPoints.safeUntil(player);
}

void hurtPlayer(World& world, int player, const Blow& blow, Observer& observer)
{
    if (world.flow.age() >= respawnPointOf(world, player).safeUntil)
        harm(world, player, afterDefence(world, player, blow), observer);
}

void catchIfFallen(World& world, int player, Observer& observer)
{
    if (hasFallenOut(world.entities, player) && world.blueprint().hasHoles())
        harm(world, player, {}, observer);
}

void wound(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    harmThing(world, slot, afterDefence(world, slot, blow), seat, observer);
}

void setHealth(World& world, int slot, std::int64_t health, int seat, Observer& observer)
{
    const Entities& entities = world.entities;
    const int most = maxHealthOf(world, slot);
    if (most == 0)
        return;
    const int before = healthOf(world, slot);
    if (health <= 0 && entities.isPlayed(slot))
        return harm(world, slot, {.hits = before}, observer);
    if (health <= 0)
        return harmThing(world, slot, {.hits = before}, seat, observer);
    int& wounds = entities.isPlayed(slot) ? world.fights.seatWounds[entities.at(Column::Seat, slot)]
                                          : world.fights.fighterIn(entities, slot).wounds;
    wounds = most - static_cast<int>(std::min<std::int64_t>(health, most));
    if (most - wounds != before)
        observer.changedHealth(slot, most - wounds - before);
}

void healSeat(World& world, int seat, int hits, Observer& observer)
{
    const std::optional<int> player = ownPlayerOf(world.entities, seat);
    const int before = player ? healthOf(world, *player) : 0;
    world.fights.heal(seat, hits);
    if (player && healthOf(world, *player) != before)
        observer.changedHealth(*player, healthOf(world, *player) - before);
}

} // namespace tsumiki::core
