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

/// Returns whether it has anything to do.
bool beginRun(World& world, Run& run)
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

    const bool holds = world.variables.hold(event.conditions);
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
Run* activeRun(World& world)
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
        if (Run run = std::move(queue.due[queue.next++]); beginRun(world, run))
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

} // namespace

Halt runEvents(World& world, Observer& observer)
{
    while (Run* run = activeRun(world)) {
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

        if (outcome == Outcome::Rests) {
            world.queue.busy.emplace(run->home, run->listener);
            world.events.runs.push_back(std::move(*run));
        } else {
            world.queue.busy.erase({run->home, run->listener});
            // Saved again, so that Continue does not go through its "Saved!" and what follows once more.
            world.events.wantsSave = world.events.wantsSave || run->hasSaved;
        }
        world.queue.active.reset();
    }
    return Halt::Done;
}

Name ownersThatSpawned(const World& world)
{
    const auto spawns = [](const Step& step) { return !influenceOf(step.action).spawns.empty(); };
    return ownersOfLatest(
        world, [&](const Event& event) { return std::any_of(event.steps.begin(), event.steps.end(), spawns); });
}

} // namespace tsumiki::core
