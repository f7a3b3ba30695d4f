#include "core/rules/Stats.h"

#include "core/rules/MatchScope.h"
#include "core/rules/Things.h"

namespace tsumiki::core {
namespace {

/// A kind's health may read that of a thing, whose own may read that of another. It ends there.
constexpr int kDeepestStats = 2;

const KindStats& statsOf(const World& world, int kind)
{
    static const KindStats none;
    const std::vector<KindStats>& all = world.blueprint().kindStats;
    return kind < std::ssize(all) ? all[kind] : none;
}

Viewpoint viewpointOf(const World& world, int slot)
{
    return {.self = world.entities.at(Column::Thing, slot),
            .map = world.mapIndex,
            .seat = std::max(world.entities.at(Column::Seat, slot), 0),
            .slot = slot};
}

/// For what is asked again and again: its `random` comes out the same for one entity each time.
int steadyNumber(const World& world, const Viewpoint& viewpoint, const Expression& expression, int depth)
{
    const Entities& entities = world.entities;
    const bool hasOwnDice = viewpoint.slot && !entities.isPlayed(*viewpoint.slot);
    Random random(hasOwnDice ? entities.at(Column::Id, *viewpoint.slot) : 0);
    return expression.numberIn(MatchScope(world, viewpoint, random, depth + 1));
}

int maxHealthFor(const World& world, const Viewpoint& viewpoint, int kind, const ThingState* state, int depth)
{
    static const Name given(kMaxHealthMember);
    if (state && state->variables.contains(given))
        return static_cast<int>(
            std::clamp<std::int64_t>(numberIn(state->variables.find(given)->second), 1, kMostHealth));
    const std::optional<Expression>& health = statsOf(world, kind).health;
    return health && depth < kDeepestStats ? std::max(steadyNumber(world, viewpoint, *health, depth), 1)
                                           : world.entities.kinds()[kind].health;
}

} // namespace

int maxHealthOf(const World& world, int slot, int depth)
{
    const Entities& entities = world.entities;
    const ThingState& state = entities.isPlayed(slot) ? world.memory.ofSeat(entities.at(Column::Seat, slot))
                                                      : thingStateOf(world, entities.at(Column::Thing, slot));
    const bool hasState = entities.isPlayed(slot) || entities.at(Column::Thing, slot) != kMapItself;
    return maxHealthFor(world, viewpointOf(world, slot), entities.at(Column::Kind, slot), hasState ? &state : nullptr,
                        depth);
}

int maxHealthAsPlaced(const World& world, Subject thing, int depth)
{
    const Thing* placed = placedThing(world, thing);
    const std::optional<int> kind = placed ? world.blueprint().kindNamed(placed->kind) : std::nullopt;
    return kind ? maxHealthFor(world, {.self = thing, .map = world.mapIndex}, *kind, &thingStateOf(world, thing), depth)
                : 0;
}

int healthOf(const World& world, int slot, int depth)
{
    const Entities& entities = world.entities;
    const int most = maxHealthOf(world, slot, depth);
    const auto fighter = world.fights.fighters.find(slot);
    const bool hasFought = fighter != world.fights.fighters.end() && entities.holds(slot, fighter->second.id);
    const int ownWounds = hasFought ? fighter->second.wounds : 0;
    const int wounds = entities.isPlayed(slot) ? world.fights.seatWounds[entities.at(Column::Seat, slot)] : ownWounds;
    return std::max(most - wounds, std::min(most, 1));
}

int damageOf(World& world, int slot)
{
    const std::optional<Expression>& damage = statsOf(world, world.entities.at(Column::Kind, slot)).damage;
    return damage ? damage->numberIn(MatchScope(world, viewpointOf(world, slot), world.random))
                  : world.entities.kindOf(slot).attack.damage;
}

int hitsTaken(World& world, int slot, int hits)
{
    const Expression& defence = statsOf(world, world.entities.at(Column::Kind, slot)).defence;
    return std::max(hits - defence.numberIn(MatchScope(world, viewpointOf(world, slot), world.random)),
                    std::min(hits, 1));
}

PresentKind::PresentKind(const World& world, int slot) : m_declared(&world.entities.kindOf(slot))
{
    const KindStats& stats = statsOf(world, world.entities.at(Column::Kind, slot));
    if (!stats.speed && !stats.jump)
        return;
    m_changed = std::make_shared<Kind>(*m_declared);
    if (stats.speed)
        m_changed->speed = steadyNumber(world, viewpointOf(world, slot), *stats.speed, 0);
    if (stats.jump)
        m_changed->jump = steadyNumber(world, viewpointOf(world, slot), *stats.jump, 0);
}

} // namespace tsumiki::core
