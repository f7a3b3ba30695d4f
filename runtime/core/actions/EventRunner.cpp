#include "core/actions/EventRunner.h"

#include "core/actions/ActionContext.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Of the last few events that began in this tick and pass `isWanted`, a line each.
template<typename Test> Name ownersOfLatest(const World& world, Test isWanted)
{
    std::set<Name> owners;
    std::map<int, std::shared_ptr<const Map>> maps;
    for (const auto& [index, place] : world.queue.log.begun) {
        if (!maps.contains(index))
            maps[index] = world.mapAt(index);
        if (const Event& event = *eventAt(world.blueprint(), *maps[index], place); isWanted(event))
            owners.insert(event.owner);
    }
    Name names;
    for (const Name& owner : owners)
        names += (names.empty() ? u"" : u"\n") + owner;
    return names;
}

bool conditionHolds(World& world, const Run& run, const Event& event, Observer& observer)
{
    const MatchScope scope(world, Viewpoint::of(run), world.random);
    const bool holds = event.condition.holdsIn(scope);
    if (const std::optional<Warning> warning = scope.warning())
        observer.warned(*warning, event.owner, u'/' + numeralOf(run.listener.place.event));
    return holds;
}

/// Returns whether it has anything to do.
bool beginRun(World& world, Run& run, Observer& observer)
{
    if (run.state != Run::State::Due)
        return true;
    EventQueue& queue = world.queue;
    const auto [subject, place] = run.listener;
    const Event& event = eventOf(world, run.listener);
    // Two players may reach one coin in the same tick.
    if (run.leads)
        queue.isLeaderGone = isRemoved(world, subject) && !event.isOn<trigger::Hit, trigger::Defeated>();
    if (queue.isLeaderGone || isAmong(recordOf(world, run.listener).spent, place))
        return false;

    const bool holds = conditionHolds(world, run, event, observer);
    if (event.isOn<trigger::When>()) {
        if (holds == isAmong(recordOf(world, run.listener).holding, place))
            return false;
        std::vector<EventPlace>& holding = editRecordOf(world, run.listener).holding;
        if (std::erase(holding, place) == 0)
            holding.push_back(place);
    }
    if (queue.busy.contains({run.home, run.listener}) || (!holds && event.elseAt == 0))
        return false;
    if (holds && event.isOnce && !isRemoved(world, subject))
        editRecordOf(world, run.listener).spent.push_back(place);
    run.frame.next = holds ? 0 : event.elseAt;
    run.state = Run::State::Going;
    queue.log.noteBegun(run.home, place);
    return true;
}

/// Null once nothing is due.
Run* activeRun(World& world, Observer& observer)
{
    EventQueue& queue = world.queue;
    while (!queue.active) {
        if (queue.next == queue.due.size()) {
            queue.due.clear();
            queue.next = 0;
            queueStartsAndWhens(world);
        }
        if (queue.due.empty())
            return nullptr;
        if (Run run = std::move(queue.due[queue.next++]); beginRun(world, run, observer))
            queue.active = std::move(run);
    }
    return &*queue.active;
}

Outcome takeStep(World& world, Run& run, Observer& observer)
{
    // Past this in one tick, events are taken to have no end.
    if (++world.queue.effort > kEffortATick + 100 * std::ssize(world.map().things))
        return Outcome::IsEndless;
    const Step* step = stepOf(world.blueprint(), run, run.frame.next);
    if (!step)
        return Outcome::Ends;
    if (std::erase(run.frame.done, run.frame.next++) > 0)
        return Outcome::GoesOn;
    const ActionContext context{.world = world, .run = run, .step = *step, .observer = observer};
    return std::visit([&](const auto& family) { return performAny(family, context); }, step->action);
}

/// The last branch of a `Together` to end wakes the run that waits for them.
void endRun(World& world, const Run& run)
{
    // Saved again, so that Continue does not go through its "Saved!" and what follows once more.
    world.events.wantsSave = world.events.wantsSave || run.hasSaved;
    if (run.parent == 0) {
        world.queue.busy.erase({run.home, run.listener});
        return;
    }
    bool isLast = true;
    forEachRun(world, [&](const Run& other) { isLast = isLast && (other.parent != run.parent || &other == &run); });
    std::vector<Run>& runs = world.events.runs;
    const auto parent = std::find_if(runs.begin(), runs.end(), [&](const Run& each) {
        return each.state == Run::State::Joining && each.voice == run.parent;
    });
    if (!isLast || parent == runs.end())
        return;
    parent->hasSaved = parent->hasSaved || run.hasSaved;
    wake(world, parent);
}

void noteScene(World& world)
{
    RunningEvents& events = world.events;
    events.isInScene = std::any_of(events.runs.begin(), events.runs.end(), [&](const Run& run) {
        return run.where == world.mapIndex && isInScene(world.blueprint(), run);
    });
}

} // namespace

Halt runEvents(World& world, Observer& observer)
{
    while (Run* run = activeRun(world, observer)) {
        run->where = world.mapIndex;
        Outcome outcome = Outcome::GoesOn;
        while (outcome == Outcome::GoesOn)
            outcome = takeStep(world, *run, observer);
        if (outcome == Outcome::Calls)
            return Halt::Call;
        if (outcome == Outcome::IsEndless)
            observer.failed(world.entities.isFull() ? MatchError::TooManySpawns : MatchError::EndlessEvents,
                            ownersOfLatest(world, [](const Event&) { return true; }));
        if (outcome == Outcome::IsEndless || outcome == Outcome::HasFailed)
            return Halt::Failed;

        if (outcome == Outcome::Repeats)
            run->state = Run::State::Repeating;
        if (outcome == Outcome::Ends) {
            endRun(world, *run);
        } else {
            world.queue.busy.emplace(run->home, run->listener);
            world.events.runs.push_back(std::move(*run));
        }
        world.queue.active.reset();
        world.queue.haveThingsChanged = true;
    }
    noteScene(world);
    return Halt::Done;
}

void takeAnswer(World& world, const Dialogue::Message& message, Observer& observer)
{
    std::vector<Run>& runs = world.events.runs;
    const auto run = std::find_if(runs.begin(), runs.end(), [&](const Run& each) {
        return each.state == Run::State::Speaking && each.voice == message.run;
    });
    if (run == runs.end())
        return;
    const Step* said = lastStepOf(world.blueprint(), *run);
    if (const auto* input = said ? actionIf<action::Input>(said->action) : nullptr) {
        ActionContext{.world = world, .run = *run, .step = *said, .observer = observer}.assign(input->variable,
                                                                                               message.typed);
    } else if (said && !said->targets.empty()) {
        const int last = static_cast<int>(said->targets.size()) - 1;
        const int choice = message.chosen < std::ssize(message.offered) ? message.offered[message.chosen] : last;
        run->frame.next = said->targets[std::clamp(choice, 0, last)];
    }
    wake(world, run);
}

Name ownersThatSpawned(const World& world)
{
    const auto spawns = [](const Step& step) { return !influenceOf(step.action).spawns.empty(); };
    return ownersOfLatest(
        world, [&](const Event& event) { return std::any_of(event.steps.begin(), event.steps.end(), spawns); });
}

} // namespace tsumiki::core
