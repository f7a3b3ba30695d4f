#include "core/actions/ActionContext.h"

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
    context.assign(set.variable, context.value(set.value));
}

void perform(const action::Add& add, const ActionContext& context)
{
    const std::int64_t more = numberIn(context.value(add.value));
    context.assign(add.variable, limited(numberIn(context.valueOf(add.variable)) + more));
}

void perform(const action::If& branch, const ActionContext& context)
{
    if (!context.holds(branch.condition))
        perform(action::Jump(), context);
}

void perform(const action::Chance& chance, const ActionContext& context)
{
    const int percent = context.number(chance.percent);
    if (context.world.random.below(100) >= percent)
        perform(action::Jump(), context);
}

void perform(const action::While& loop, const ActionContext& context)
{
    if (!context.holds(loop.condition))
        perform(action::Jump(), context);
}

Outcome perform(const action::Wait& wait, const ActionContext& context)
{
    return context.waitFor(context.number(wait.ticks));
}

void perform(const action::Scene&, const ActionContext&) {}
void perform(const action::Note&, const ActionContext&) {}

Outcome perform(const action::Together&, const ActionContext& context)
{
    Run& run = context.run;
    const std::vector<int>& targets = context.step.targets;
    run.frame.next = targets.back();
    if (targets.size() == 1)
        return Outcome::GoesOn;
    // The end of each branch looks through all the runs.
    context.world.queue.effort += std::ssize(targets) * (10 + std::ssize(context.world.events.runs) / 100);
    const int parent = context.speaker();
    for (const int first : std::span(targets).first(targets.size() - 1)) {
        Run& branch = context.world.queue.due.emplace_back(run);
        branch.frame.next = first;
        branch.state = Run::State::Going;
        branch.callers.clear();
        branch.voice = 0;
        branch.hasSaved = false;
        branch.parent = parent;
    }
    run.state = Run::State::Joining;
    return Outcome::Rests;
}

Outcome perform(const action::Stop&, const ActionContext& context)
{
    return perform(action::End(), context);
}

Outcome perform(const action::Run& named, const ActionContext& context)
{
    const Blueprint& game = context.world.blueprint();
    Run& run = context.run;
    const std::optional<int> index = game.eventNamed(named.event);
    if (!index)
        return Outcome::GoesOn;
    NamedValues parameters;
    for (const auto& [name, expression] : named.parameters)
        parameters[name] = context.value(expression);
    // One that ends by running another has nothing to come back to, so a loop with a wait in it can go on for ever.
    const Step* next = stepOf(game, run, run.frame.next);
    while (next && actionIf<action::Jump>(next->action))
        next = stepOf(game, run, next->targets.front());
    if (context.step.isInScene || (next && !actionIf<action::End>(next->action)))
        run.callers.push_back(run.frame);
    run.frame = {.event = {.owner = EventPlace::Named, .event = *index}, .parameters = std::move(parameters)};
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
