#include "core/actions/ActionContext.h"
#include "core/rules/TerrainEdits.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"

namespace tsumiki::core {
namespace {

using Presence = ThingState::Presence;

/// Nothing unless it is a player, or a thing that has not been removed.
std::optional<Target> findThing(const Name& id, const ActionContext& context)
{
    const Target target = context.find(id);
    const bool isThere
        = target.isPlayer || (target.subject > 0 && !isRemoved(context.world, target.subject, target.map));
    return isThere ? std::optional(target) : std::nullopt;
}

PresentationState::Part& partOf(const Target& player, const ActionContext& context)
{
    const int seat = player.slot ? context.world.entities.at(Column::Seat, *player.slot) : context.run.seat;
    return context.world.presentation.parts[seat];
}

LookOverride& lookOverrideOf(const Target& target, const ActionContext& context)
{
    return target.isPlayer ? partOf(target, context).lookOverride
                           : context.world.memory.edit(target.map, target.subject).lookOverride;
}

void setShown(const Name& id, bool isShown, const ActionContext& context)
{
    const std::optional<Target> target = findThing(id, context);
    if (target && target->isPlayer)
        partOf(*target, context).isHidden = !isShown;
    else if (target)
        setPresence(context.world, target->map, target->subject, isShown ? Presence::Shown : Presence::Hidden,
                    context.observer);
}

void perform(const action::Remove& remove, const ActionContext& context)
{
    const std::optional<Target> target = findThing(remove.thing, context);
    if (target && target->slot)
        removeEntity(context.world, *target->slot, context.observer);
    else if (target && !target->isPlayer)
        setPresence(context.world, target->map, target->subject, Presence::Removed, context.observer);
}

void perform(const action::Hide& hide, const ActionContext& context)
{
    setShown(hide.thing, false, context);
}

void perform(const action::Show& show, const ActionContext& context)
{
    setShown(show.thing, true, context);
}

void perform(const action::Spawn& spawn, const ActionContext& context)
{
    World& world = context.world;
    // Events that go on spawning by the thousand into a full match have run away.
    constexpr int refusalsATick = 2000;
    if (world.entities.isFull())
        world.queue.effort += kEffortATick / refusalsATick;
    const std::optional<Vec3> place = context.placeOf(spawn.at);
    if (!place)
        return;
    const Thing thing{.kind = spawn.kind, .spot = {.x = place->x, .z = place->z, .y = place->y}};
    const std::optional<int> slot = placeThing(world, thing, -1, context.observer);
    if (!slot)
        return;
    // What an event spawns each time would pile up, were the map to keep it.
    const Event* event = eventAt(world.blueprint(), *context.run.map, context.run.listener.place);
    const bool recurs = event && !event->isOnce && event->isOn<trigger::Start, trigger::Every>();
    const Subject number = numberOf(world, *slot);
    ThingState& state = world.memory.edit(world.mapIndex, number);
    state.place = place;
    state.isKept = !recurs;
}

void perform(const action::Move& move, const ActionContext& context)
{
    World& world = context.world;
    const std::optional<Target> target = findThing(move.thing, context);
    const std::optional<Vec3> place = context.placeOf(move.to);
    if (!target || !place || target->map != world.mapIndex)
        return;
    if (target->slot)
        endWalk(world, *target->slot);
    if (!target->isPlayer)
        world.memory.edit(world.mapIndex, target->subject).place = place;
    const Subject arrival = target->isPlayer ? std::max(context.find(move.to).subject, kMapItself) : kMapItself;
    if (target->slot)
        bring(world, *target->slot, *place, arrival);
}

void perform(const action::Clip& clip, const ActionContext& context)
{
    if (const std::optional<Target> target = findThing(clip.of, context))
        lookOverrideOf(*target, context).clip = clip.clip;
}

void perform(const action::Look& look, const ActionContext& context)
{
    if (const std::optional<Target> target = findThing(look.of, context))
        lookOverrideOf(*target, context).look = look.kind;
}

void perform(const action::Raise& raise, const ActionContext& context)
{
    World& world = context.world;
    const auto placed = [&](const Name& id) {
        const Target target = context.find(id);
        return target.map == world.mapIndex && placedThing(world, target.subject) ? target.subject : kMapItself;
    };
    const Subject from = placed(raise.from);
    const Subject to = raise.to.empty() ? from : placed(raise.to);
    if (from != kMapItself && to != kMapItself)
        world.queue.effort
            += raiseCells(world, {.from = from, .to = to, .blocks = context.number(raise.blocks)}, context.observer)
            / 100;
}

} // namespace

Outcome performAny(const action::OnThings& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
