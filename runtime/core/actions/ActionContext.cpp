#include "core/actions/ActionContext.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/Harm.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Things.h"

namespace tsumiki::core {
namespace {

template<typename Work> auto inScopeOf(const ActionContext& context, Work work)
{
    const MatchScope scope(context.world, Viewpoint::of(context.run), context.world.random);
    auto result = work(scope);
    if (const std::optional<Warning> warning = scope.warning())
        context.warn(*warning);
    return result;
}

void moveAlong(World& world, const Target& target, int slot, int Vec3::*axis, std::int64_t to)
{
    Vec3 base = basePointOf(world.entities, slot);
    base.*axis += static_cast<int>(std::clamp<std::int64_t>(to, -kMaxSpeed, kMaxSpeed))
        - world.entities.vector(Column::X, slot).*axis;
    if (!target.isPlayer)
        world.memory.edit(target.map, target.subject).place = base;
    bring(world, slot, base, kMapItself);
}

/// Returns false for a member that is not its body's.
bool assignToBody(const ActionContext& context, const Target& target, const Name& name, std::int64_t number)
{
    World& world = context.world;
    const auto axis = axisNamed(name);
    if (!target.slot)
        return axis || name == kHealthMember || name == kFacingMember;
    if (axis)
        moveAlong(world, target, *target.slot, axis, number);
    else if (name == kHealthMember)
        setHealth(world, *target.slot, number, context.run.seat, context.observer);
    else if (name == kFacingMember)
        world.entities.at(Column::Facing, *target.slot) = wrap(number, kFullTurn);
    else
        return false;
    return true;
}

void assignMember(const ActionContext& context, const VariableName& variable, const Value& value)
{
    World& world = context.world;
    const Target target = context.find(variable.of);
    if (assignToBody(context, target, variable.name, numberIn(value)))
        return;
    switch (keeperOf(world, Viewpoint::of(context.run), variable.of, target)) {
    case Keeper::Seat:
        world.memory.editSeat(target.slot ? world.entities.at(Column::Seat, *target.slot) : context.run.seat)
            .variables[variable.name]
            = value;
        break;
    case Keeper::Map:
        world.memory.edit(target.map, target.subject).variables[variable.name] = value;
        break;
    case Keeper::Run:
        context.run.lastVariables[variable.name] = value;
        break;
    case Keeper::Nobody:
        break;
    }
}

} // namespace

Target ActionContext::find(const Name& id) const
{
    return findTarget(world, Viewpoint::of(run), id);
}

std::optional<int> ActionContext::player() const
{
    return playerOf(world.entities, run.seat);
}

std::optional<Vec3> ActionContext::placeOf(const Name& id) const
{
    return placeOfTarget(world, Viewpoint::of(run), id);
}

int ActionContext::number(const Expression& expression) const
{
    return inScopeOf(*this, [&](const Scope& scope) { return expression.numberIn(scope); });
}

Value ActionContext::value(const Expression& expression) const
{
    return inScopeOf(*this, [&](const Scope& scope) { return expression.valueIn(scope); });
}

bool ActionContext::holds(const Expression& condition) const
{
    return inScopeOf(*this, [&](const Scope& scope) { return condition.holdsIn(scope); });
}

Speech ActionContext::filledIn(Speech speech) const
{
    return inScopeOf(*this, [&](const Scope& scope) { return core::filledIn(std::move(speech), scope, step.braced); });
}

Value ActionContext::valueOf(const VariableName& variable) const
{
    return core::valueOf(world, Viewpoint::of(run), variable);
}

void ActionContext::assign(const VariableName& variable, const Value& value) const
{
    if (!variable.of.empty())
        assignMember(*this, variable, value);
    else if (const auto parameter = run.frame.parameters.find(variable.name); parameter != run.frame.parameters.end())
        parameter->second = value;
    else
        setVariable(world, variable.name, value, observer);
}

Outcome ActionContext::waitFor(int ticks) const
{
    run.waitLeft = ticks;
    run.state = Run::State::Waiting;
    return ticks > 0 ? Outcome::Rests : Outcome::GoesOn;
}

int ActionContext::speaker() const
{
    if (run.voice == 0) {
        world.events.lastVoice = world.events.lastVoice % kMaxCoordinate + 1;
        run.voice = world.events.lastVoice;
    }
    return run.voice;
}

void ActionContext::warn(Warning warning) const
{
    if (const Event* event = eventAt(world.blueprint(), *run.map, run.frame.event))
        observer.warned(warning, event->owner, step.path);
}

} // namespace tsumiki::core
