#include "core/actions/ActionContext.h"
#include "core/rules/Outcomes.h"

namespace tsumiki::core {
namespace {

constexpr std::size_t kDeepestNamedEvents = 256;

void perform(const action::Jump&, const ActionContext& context)
{
    context.run.frame.next = context.step.targets.front();
}

Outcome perform(const action::End&, const ActionContext& context)
{
    Run& run = context.run;
    if (run.callers.empty())
        return Outcome::Ends;
    run.frame = run.callers.back();
    run.callers.pop_back();
    return Outcome::GoesOn;
}

void perform(const action::Set& set, const ActionContext& context)
{
    setVariable(context.world, set.variable, set.value, context.observer);
}

void perform(const action::Add& add, const ActionContext& context)
{
    setVariable(context.world, add.variable, context.world.variables[add.variable] + add.value, context.observer);
}

void perform(const action::If& branch, const ActionContext& context)
{
    if (!context.world.variables.hold(branch.conditions))
        perform(action::Jump(), context);
}

void perform(const action::Chance& chance, const ActionContext& context)
{
    if (context.world.random.below(100) >= chance.percent)
        perform(action::Jump(), context);
}

Outcome perform(const action::Wait& wait, const ActionContext& context)
{
    context.run.waitLeft = wait.ticks;
    context.run.state = Run::State::Waiting;
    return wait.ticks > 0 ? Outcome::Rests : Outcome::GoesOn;
}

Outcome perform(const action::Run& named, const ActionContext& context)
{
    const Blueprint& game = context.world.blueprint();
    Run& run = context.run;
    const std::optional<int> index = game.eventNamed(named.event);
    if (!index)
        return Outcome::GoesOn;
    // One that ends by running another has nothing to come back to, so a loop with a wait in it can go on for ever.
    const Step* next = stepOf(game, run, run.frame.next);
    while (next && actionIf<action::Jump>(next->action))
        next = stepOf(game, run, next->targets.front());
    if (next && !actionIf<action::End>(next->action))
        run.callers.push_back(run.frame);
    run.frame = {.event = {.owner = EventPlace::Named, .event = *index}};
    context.world.queue.log.noteBegun(run.home, run.frame.event);
    return run.callers.size() > kDeepestNamedEvents ? Outcome::IsEndless : Outcome::GoesOn;
}

Outcome perform(const action::Call& call, const ActionContext& context)
{
    context.world.queue.call = {.function = call.function,
                                .thing = context.find(kSelfId).slot.value_or(kNoSlot),
                                .player = context.player().value_or(kNoSlot)};
    return context.world.blueprint().hasScript ? Outcome::Calls : Outcome::GoesOn;
}

} // namespace

Outcome performAny(const action::Flow& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

Outcome performAny(const action::Logic& action, const ActionContext& context)
{
    return outcomeOf(action, [&](const auto& each) { return perform(each, context); });
}

} // namespace tsumiki::core
