#include "core/rules/Harm.h"

#include "core/base/Bearings.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Respawning.h"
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
bool withstands(Fights& fights, const Entities& entities, int player, const Blow& blow)
{
    int& wounds = fights.seatWounds[entities.at(Column::Seat, player)];
    wounds = wounds + blow.hits < entities.kindOf(player).health ? wounds + blow.hits : 0;
    flinch(fights, entities, player, wounds > 0 ? blow : Blow());
    return wounds > 0;
}

void harm(World& world, int player, const Blow& blow, Observer& observer)
{
    const Entities& entities = world.entities;
    const int seat = entities.at(Column::Seat, player);
    tell(observer, Feedback::Hit, entities, player);
    const bool hasHealth = entities.kindOf(player).health > 0;
    const bool stands = hasHealth && withstands(world.fights, entities, player, blow);
    if (hasHealth && !stands)
        fire(world, entities.at(Column::Thing, player), player, trigger::Defeated(), seat);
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
        harm(world, player, blow, observer);
}

void catchIfFallen(World& world, int player, Observer& observer)
{
    if (hasFallenOut(world.entities, player) && world.blueprint().hasHoles())
        harm(world, player, {}, observer);
}

void wound(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    const Entities& entities = world.entities;
    const int health = entities.kindOf(slot).health;
    Fighter& fighter = world.fights.fighterIn(entities, slot);
    if (health == 0)
        return;
    fighter.wounds = std::min(fighter.wounds + blow.hits, health);
    flinch(world.fights, entities, slot, blow);
    tell(observer, Feedback::Hit, entities, slot);
    if (fighter.wounds < health)
        return;
    fire(world, entities.at(Column::Thing, slot), slot, trigger::Defeated(), seat);
    removeEntity(world, slot, observer);
}

} // namespace tsumiki::core
