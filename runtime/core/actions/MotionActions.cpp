#include "core/actions/ActionContext.h"
#include "core/base/Bearings.h"
#include "core/rules/Following.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"

namespace tsumiki::core {
namespace {

/// Whether it is a thing of the present map, though it may be hidden.
bool isThingHere(const Target& target, const World& world)
{
    return !target.isPlayer && target.subject > 0 && target.map == world.mapIndex && !isRemoved(world, target.subject);
}

Outcome perform(const action::Walk& walk, const ActionContext& context)
{
    World& world = context.world;
    const Target target = context.find(walk.thing);
    const std::optional<int> other = context.find(walk.to).slot;
    const std::optional<Vec3> place = context.placeOf(walk.to);
    if (place && !target.slot && isThingHere(target, world))
        world.memory.edit(world.mapIndex, target.subject).place = place;
    if (!place || !target.slot || target.slot == other)
        return Outcome::GoesOn;

    const Destination destination{*place, other.value_or(kNoSlot), other ? world.entities.at(Column::Id, *other) : 0};
    if (!beginWalk(world, *target.slot, destination, walk.waits ? context.speaker() : 0)) {
        context.warn(Warning::CannotGetThere);
        return Outcome::GoesOn;
    }
    // The walk prolongs this for as long as it lasts.
    return walk.waits ? context.waitFor(1) : Outcome::GoesOn;
}

void perform(const action::Turn& turn, const ActionContext& context)
{
    World& world = context.world;
    const Target target = context.find(turn.thing);
    const std::optional<Vec3> from = context.placeOf(turn.thing);
    const std::optional<Vec3> to = context.placeOf(turn.to);
    if (!from || !to || groundDistance(*from, *to) == 0)
        return;
    if (target.slot)
        world.entities.at(Column::Facing, *target.slot) = bearingBetween(*from, *to);
    if (isThingHere(target, world))
        world.memory.edit(world.mapIndex, target.subject).facing = bearingBetween(*from, *to);
}

void perform(const action::Follow& follow, const ActionContext& context)
{
    if (const Target target = context.find(follow.thing); isThingHere(target, context.world))
        beginFollowing(context.world, target.subject, context.run.seat);
}

void perform(const action::Unfollow& unfollow, const ActionContext& context)
{
    if (const Target target = context.find(unfollow.thing); isThingHere(target, context.world))
        endFollowing(context.world, target.subject);
}

} // namespace

Outcome performAny(const action::Movement& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
