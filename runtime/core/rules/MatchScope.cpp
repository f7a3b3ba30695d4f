#include "core/rules/MatchScope.h"

#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/rules/Visitors.h"

namespace tsumiki::core {
namespace {

/// Those that the author gave it. Null for what no map has placed.
const NamedValues* placedVariables(const World& world, const Viewpoint& viewpoint, const Target& target)
{
    const bool isAtHome = viewpoint.run && target.map == viewpoint.run->home;
    const Map* map = target.map == world.mapIndex ? &world.map() : isAtHome ? viewpoint.run->map.get() : nullptr;
    const Subject thing
        = target.isPlayer && target.slot ? world.entities.at(Column::Thing, *target.slot) : target.subject;
    return map && thing > 0 && thing <= std::ssize(map->things) ? &map->things[thing - 1].variables : nullptr;
}

} // namespace

int Vec3::*axisNamed(std::u16string_view name)
{
    if (name == u"x")
        return &Vec3::x;
    if (name == u"y")
        return &Vec3::y;
    return name == u"z" ? &Vec3::z : nullptr;
}

Target findTarget(const World& world, const Viewpoint& viewpoint, const Name& id)
{
    if (id == kPlayerId)
        return {.map = world.mapIndex, .slot = playerOf(world.entities, viewpoint.seat), .isPlayer = true};
    Target target = id == kSelfId ? Target{.subject = viewpoint.self, .map = viewpoint.map, .slot = viewpoint.slot}
                                  : Target{.subject = thingWithId(world, id), .map = world.mapIndex};
    // A companion's event goes on after a door.
    if (target.map != world.mapIndex && viewpoint.run) {
        if (const std::optional<Subject> here = numberOnPresentMap(world, *viewpoint.run))
            target = {.subject = *here, .map = world.mapIndex};
    }
    if (target.map == world.mapIndex && !target.slot)
        target.slot = slotOf(world, target.subject);
    target.isPlayer = target.slot && world.entities.isPlayed(*target.slot);
    return target;
}

std::optional<Vec3> placeOfTarget(const World& world, const Viewpoint& viewpoint, const Name& id)
{
    const Target target = findTarget(world, viewpoint, id);
    if (target.slot)
        return basePointOf(world.entities, *target.slot);
    if (id != kSelfId)
        return placeOf(world, target.subject);
    // A map or a material is wherever the player is.
    if (target.subject <= 0 || target.map != world.mapIndex)
        return placeOfTarget(world, viewpoint, kPlayerId);
    return viewpoint.run ? viewpoint.run->place : placeOf(world, target.subject);
}

Keeper keeperOf(const World& world, const Viewpoint& viewpoint, const Name& id, const Target& target)
{
    if (target.isPlayer)
        return Keeper::Seat;
    if (target.subject == kMapItself)
        return id == kSelfId && !target.slot ? Keeper::Map : Keeper::Nobody;
    const Run* run = id == kSelfId ? viewpoint.run : nullptr;
    const bool isSpawnedAndGone = run && target.map == run->home && target.subject > std::ssize(run->map->things)
        && world.memory.of(target.map, target.subject).kind.empty();
    return isSpawnedAndGone ? Keeper::Run : Keeper::Map;
}

Operand MatchScope::member(const Name& thing, const Name& name) const
{
    const Target target = findTarget(m_world, m_viewpoint, thing);
    const Entities& entities = m_world.entities;
    const auto whole = [](int number) { return Operand{number, nullptr}; };
    const auto placedHealth
        = [&] { return target.map == m_world.mapIndex ? maxHealthAsPlaced(m_world, target.subject, m_depth) : 0; };
    if (name == kHealthMember && !target.slot)
        return whole(isRemoved(m_world, target.subject, target.map) ? 0 : placedHealth());
    if (name == kHealthMember)
        return whole(healthOf(m_world, *target.slot, m_depth));
    if (name == kMaxHealthMember)
        return whole(target.slot ? maxHealthOf(m_world, *target.slot, m_depth) : placedHealth());
    if (name == kFacingMember)
        return whole(target.slot ? entities.at(Column::Facing, *target.slot) : 0);
    if (const auto axis = axisNamed(name)) {
        const Vec3 place = target.slot ? entities.vector(Column::X, *target.slot)
                                       : placeOfTarget(m_world, m_viewpoint, thing).value_or(Vec3());
        return whole(place.*axis);
    }
    for (const NamedValues* own : {ownVariables(thing, target), placedVariables(m_world, m_viewpoint, target)}) {
        if (own && own->contains(name))
            return Operand::of(&own->find(name)->second);
    }
    return Operand::of(nullptr);
}

std::int64_t MatchScope::distance(const Name& from, const Name& to) const
{
    const auto placeUnlessGone = [&](const Name& id) {
        const bool isGone = id != kSelfId && id != kPlayerId && isRemoved(m_world, thingWithId(m_world, id));
        return isGone ? std::nullopt : placeOfTarget(m_world, m_viewpoint, id);
    };
    const std::optional<Vec3> a = placeUnlessGone(from);
    const std::optional<Vec3> b = placeUnlessGone(to);
    if (!a || !b)
        return Scope::distance(from, to);
    const auto squared = [](Int128 one, Int128 other) { return (one - other) * (one - other); };
    return squareRoot(squared(a->x, b->x) + squared(a->y, b->y) + squared(a->z, b->z));
}

std::int64_t MatchScope::bonus(const Name& name) const
{
    std::int64_t sum = 0;
    for (const auto& [slot, itemName] : m_world.equipment.bySlot) {
        if (const Item* item = m_world.blueprint().itemNamed(itemName); item && item->bonus.contains(name))
            sum += item->bonus.find(name)->second;
    }
    return sum;
}

const NamedValues* MatchScope::ownVariables(const Name& id, const Target& target) const
{
    switch (keeperOf(m_world, m_viewpoint, id, target)) {
    case Keeper::Seat:
        return &m_world.memory.ofSeat(target.slot ? m_world.entities.at(Column::Seat, *target.slot) : m_viewpoint.seat)
                    .variables;
    case Keeper::Map:
        return &m_world.memory.of(target.map, target.subject).variables;
    case Keeper::Run:
        return &m_viewpoint.run->lastVariables;
    case Keeper::Nobody:
        break;
    }
    return nullptr;
}

Value valueOf(const World& world, const Viewpoint& viewpoint, const VariableName& variable)
{
    Random random = world.random;
    const MatchScope scope(world, viewpoint, random);
    const Operand found = variable.of.empty()
        ? Operand::of(scope.variable(variable.name, Variables::hashOf(variable.name)))
        : scope.member(variable.of, variable.name);
    return found.text ? Value(*found.text) : Value(found.number);
}

bool wouldHold(const World& world, const Viewpoint& viewpoint, const Expression& condition)
{
    Random random = world.random;
    return condition.holdsIn(MatchScope(world, viewpoint, random));
}

} // namespace tsumiki::core
