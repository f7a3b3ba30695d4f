#include "core/events/EventRunner.h"

#include "core/events/ActionExecutor.h"
#include "core/match/World.h"
#include "core/physics/Nearness.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

constexpr std::size_t kMostJournalled = 64;

/// Past this in one tick, events are taken to have no end.
std::int64_t mostEffortOf(const World& world)
{
    return ActionExecutor::kEffortATick + 100 * static_cast<std::int64_t>(world.map().things.size());
}

const Event& eventOf(const World& world, const Listener& listener)
{
    return *eventAt(world.blueprint(), world.map(), listener.place);
}

template<typename Test> bool hasKindWith(const Blueprint& game, Test isWanted)
{
    return std::any_of(game.kindEvents.begin(), game.kindEvents.end(),
                       [&](const Events& events) { return std::any_of(events.begin(), events.end(), isWanted); });
}

std::vector<EventPlace> eventsOfSlot(const World& world, Subject subject, std::optional<int> slot)
{
    const auto kind = slot ? std::optional(world.entities().at(Column::Kind, *slot)) : std::nullopt;
    return eventsOf(world.blueprint(), world.map(), subject, kind);
}

} // namespace

void EventRunner::indexTriggers(const World& world)
{
    m_triggers = std::make_shared<const TriggerIndex>(world.blueprint(), world.map());
}

void EventRunner::beginMap()
{
    // Those that had been woken wait for the match to come back.
    for (; m_queued < m_queue.size(); ++m_queued) {
        if (Run& run = m_queue[m_queued]; m_busy.contains({run.home, run.listener}) && run.state == Run::State::Going) {
            run.state = Run::State::Waiting;
            run.waitLeft = 1;
            m_runs.push_back(std::move(run));
        }
    }
    m_clock = 0;
    m_isMapNew = true;
    m_started.clear();
}

void EventRunner::dropRuns()
{
    m_runs.clear();
    m_busy.clear();
    m_queued = m_queue.size();
}

void EventRunner::takeUp(std::vector<Run> runs, std::set<std::uint32_t> started)
{
    m_runs = std::move(runs);
    for (const Run& run : m_runs)
        m_busy.emplace(run.home, run.listener);
    m_started = std::move(started);
}

void EventRunner::beginTick()
{
    m_effort = 0;
    m_eventLog.begun.clear();
    m_eventLog.changed.clear();
}

void EventRunner::passTime(World& world)
{
    std::erase_if(m_runs, [&](Run& run) {
        if (run.state != Run::State::Waiting || run.where != world.mapIndex() || --run.waitLeft > 0)
            return false;
        run.state = Run::State::Going;
        m_queue.push_back(run);
        return true;
    });
    if (!isLively() || m_isMapNew)
        return;
    m_clock = m_clock % kMaxCoordinate + 1;
    numberNewcomers(world);
    for (const Listener& listener : m_triggers->dueAt(m_clock))
        enqueue(world, listener);
    const auto isDue
        = [this](const Event& event) { return event.trigger == Trigger::Every && m_clock % event.ticks == 0; };
    if (world.memory().of(world.mapIndex()).spawnedCount == 0 || !hasKindWith(world.blueprint(), isDue))
        return;
    for (const Listener& listener : spawnedListeners(world, Trigger::Every)) {
        if (isDue(eventOf(world, listener)))
            enqueue(world, listener);
    }
}

bool EventRunner::answers(const World& world, Subject subject, std::optional<int> slot, Trigger trigger) const
{
    if (!isLively())
        return false;
    const std::vector<EventPlace> places = eventsOfSlot(world, subject, slot);
    return std::any_of(places.begin(), places.end(), [&](const EventPlace& place) {
        const Event& event = eventOf(world, {subject, place});
        return event.trigger == trigger && !isAmong(world.recordOf({subject, place}, slot).spent, place)
            && (event.elseAt > 0 || world.variables().hold(event.conditions));
    });
}

void EventRunner::fire(World& world, Subject subject, std::optional<int> slot, Trigger trigger, int seat)
{
    bool leads = true;
    for (const EventPlace& place : isLively() ? eventsOfSlot(world, subject, slot) : std::vector<EventPlace>()) {
        if (eventOf(world, {subject, place}).trigger != trigger)
            continue;
        enqueue(world, {slot ? world.numberOf(*slot) : subject, place}, seat, std::exchange(leads, false));
        if (slot)
            m_queue.back().place = basePointOf(world.entities(), *slot);
    }
}

void EventRunner::resume(const World& world, int voice, int choice)
{
    const auto found = std::find_if(m_runs.begin(), m_runs.end(), [voice](const Run& each) {
        return each.state == Run::State::Speaking && each.voice == voice;
    });
    if (found == m_runs.end())
        return;
    if (const Action* said = lastActionOf(world.blueprint(), *found); said && choice < std::ssize(said->targets))
        found->frame.next = said->targets[choice];
    // Its message may have outlasted its map.
    found->state = found->where == world.mapIndex() ? Run::State::Going : Run::State::Waiting;
    found->waitLeft = 1;
    if (found->state == Run::State::Waiting)
        return;
    m_queue.push_back(std::move(*found));
    m_runs.erase(found);
}

EventRunner::Halt EventRunner::play(World& world, Observer& observer)
{
    for (watch(world); m_active || m_queued < m_queue.size(); watch(world)) {
        if (!m_active && !begin(world, m_active.emplace(std::move(m_queue[m_queued++])))) {
            m_active.reset();
            continue;
        }
        Run& run = *m_active;
        run.where = world.mapIndex();
        ActionExecutor::Outcome outcome = ActionExecutor::Outcome::GoesOn;
        while (outcome == ActionExecutor::Outcome::GoesOn)
            outcome = ++m_effort > mostEffortOf(world) ? ActionExecutor::Outcome::IsEndless
                                                       : ActionExecutor(world, run, observer).performNext();
        if (outcome == ActionExecutor::Outcome::Calls)
            return Halt::Call;
        if (outcome == ActionExecutor::Outcome::IsEndless)
            observer.failed(world.entities().isFull() ? MatchError::TooManySpawns : MatchError::EndlessEvents,
                            namesOfLatest(world));
        if (outcome == ActionExecutor::Outcome::IsEndless || outcome == ActionExecutor::Outcome::HasFailed)
            return Halt::Failed;

        if (outcome == ActionExecutor::Outcome::Rests) {
            m_busy.emplace(run.home, run.listener);
            m_runs.push_back(std::move(run));
        } else {
            m_busy.erase({run.home, run.listener});
            // Saved again, so that Continue does not go through its "Saved!" and what follows once more.
            m_wantsSave = m_wantsSave || run.hasSaved;
        }
        m_active.reset();
    }
    return Halt::Done;
}

void EventRunner::addTo(Hasher& hasher) const
{
    for (const Run& run : m_runs) {
        for (const int value : {run.where, run.listener.subject, run.frame.next, run.waitLeft})
            hasher.add(value);
    }
}

bool EventRunner::rejoin(const World& world)
{
    indexTriggers(world);
    const auto isMap = [&](int index) { return index >= kNoMap && index < std::ssize(world.blueprint().mapNames); };
    for (Run& run : m_runs) {
        if (!isMap(run.home) || !isMap(run.where) || run.seat < 0 || run.seat >= kMaxSeats || !isCount(run.waitLeft)
            || !isWithin(run.place, kMaxCoordinate)
            || !isWithin({run.listener.subject, run.frame.next, 0}, kMaxCoordinate))
            return false;
        run.map = run.home == world.mapIndex() ? world.ground().sharedMap() : world.mapAt(run.home);
        m_busy.emplace(run.home, run.listener);
    }
    return isValid();
}

void EventRunner::enqueue(const World& world, const Listener& listener, int seat, bool leads)
{
    m_queue.push_back({.listener = listener,
                       .frame = {listener.place},
                       .home = world.mapIndex(),
                       .where = world.mapIndex(),
                       .seat = seat,
                       .place = world.placeOf(listener.subject).value_or(Vec3()),
                       .leads = leads,
                       .map = world.ground().sharedMap()});
}

std::vector<Listener> EventRunner::spawnedListeners(const World& world, Trigger trigger) const
{
    std::vector<Listener> listeners;
    const std::map<Subject, ThingState>& things = world.memory().of(world.mapIndex()).things;
    for (auto each = things.upper_bound(static_cast<int>(world.map().things.size())); each != things.end(); ++each) {
        const std::optional<int> kind = world.blueprint().kindNamed(each->second.kind);
        for (int event = 0; kind && event < std::ssize(world.blueprint().kindEvents[*kind]); ++event) {
            if (world.blueprint().kindEvents[*kind][event].trigger == trigger)
                listeners.push_back({each->first, {EventPlace::Kind, *kind, event}});
        }
    }
    return listeners;
}

/// A script's entities, a shot, and a player who has come through a door have no number until then.
void EventRunner::numberNewcomers(World& world)
{
    const auto isUnprompted
        = [](const Event& event) { return event.trigger == Trigger::Every || event.trigger == Trigger::When; };
    const std::vector<Events>& byKind = world.blueprint().kindEvents;
    const Entities& entities = world.entities();
    entities.forEach([&](int slot) {
        const int kind = entities.at(Column::Kind, slot);
        if (entities.at(Column::Thing, slot) == 0 && kind < std::ssize(byKind)
            && std::any_of(byKind[kind].begin(), byKind[kind].end(), isUnprompted))
            world.numberOf(slot);
    });
}

void EventRunner::watch(World& world)
{
    if (m_active || m_queued < m_queue.size())
        return;
    m_queue.clear();
    m_queued = 0;
    std::vector<Name> changed = world.variables().takeChanged();
    m_eventLog.changed.insert(changed.begin(), changed.end());
    const bool isMapNew = std::exchange(m_isMapNew, false);
    const bool hasNewcomer = std::exchange(m_hasNewcomer, false);
    if (!isLively() || (changed.empty() && !isMapNew && !hasNewcomer))
        return;
    for (const Listener& listener : isMapNew ? m_triggers->starting() : std::vector<Listener>()) {
        if (!m_started.contains(eventOf(world, listener).fingerprint))
            enqueue(world, listener);
    }

    std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    std::vector<Listener> listeners = isMapNew ? m_triggers->watching() : m_triggers->watchingAnyOf(changed);
    if (hasKindWith(world.blueprint(), [](const Event& event) { return event.trigger == Trigger::When; })) {
        const std::vector<Listener> spawned = spawnedListeners(world, Trigger::When);
        listeners.insert(listeners.end(), spawned.begin(), spawned.end());
    }
    // Looking is far quicker than doing.
    m_effort += std::ssize(listeners) / 100;
    for (const Listener& listener : listeners) {
        const bool holds = world.variables().hold(eventOf(world, listener).conditions);
        if (holds != isAmong(world.recordOf(listener).holding, listener.place))
            enqueue(world, listener);
    }
}

bool EventRunner::begin(World& world, Run& run)
{
    if (run.state != Run::State::Due)
        return true;
    const auto [subject, place] = run.listener;
    const Event& event = eventOf(world, run.listener);
    // Two players may reach one coin in the same tick.
    if (run.leads)
        m_isLeaderGone
            = world.isRemoved(subject) && event.trigger != Trigger::Hit && event.trigger != Trigger::Defeated;
    if (m_isLeaderGone || isAmong(world.recordOf(run.listener).spent, place))
        return false;

    const bool holds = world.variables().hold(event.conditions);
    if (event.trigger == Trigger::When) {
        if (holds == isAmong(world.recordOf(run.listener).holding, place))
            return false;
        std::vector<EventPlace>& holding = world.editRecordOf(run.listener).holding;
        if (std::erase(holding, place) == 0)
            holding.push_back(place);
    }
    if (m_busy.contains({run.home, run.listener}) || (!holds && event.elseAt == 0))
        return false;
    if (holds && event.isOnce && !world.isRemoved(subject))
        world.editRecordOf(run.listener).spent.push_back(place);
    run.frame.next = holds ? 0 : event.elseAt;
    run.state = Run::State::Going;
    note(run.home, place);
    return true;
}

void EventRunner::note(int map, const EventPlace& event)
{
    std::vector<EventLog::Entry>& begun = m_eventLog.begun;
    if (begun.size() == kMostJournalled)
        begun.erase(begun.begin(), begun.begin() + kMostJournalled / 2);
    begun.push_back({map, event});
}

Name EventRunner::namesOfLatest(const World& world, std::optional<Verb> verb) const
{
    std::set<Name> owners;
    std::map<int, std::shared_ptr<const Map>> maps;
    for (const auto& [index, place] : m_eventLog.begun) {
        if (!maps.contains(index))
            maps[index] = world.mapAt(index);
        const Event& event = *eventAt(world.blueprint(), *maps[index], place);
        const auto hasVerb = [&](const Action& action) { return action.verb == verb; };
        if (!verb || std::any_of(event.actions.begin(), event.actions.end(), hasVerb))
            owners.insert(event.owner);
    }
    Name names;
    for (const Name& owner : owners)
        names += (names.empty() ? u"" : u"\n") + owner;
    return names;
}

} // namespace tsumiki::core
