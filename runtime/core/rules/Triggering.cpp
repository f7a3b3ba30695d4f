#include "core/rules/Triggering.h"

#include "core/physics/Nearness.h"
#include "core/rules/MatchScope.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

template<typename Test> bool hasKindWith(const Blueprint& game, Test isWanted)
{
    return std::any_of(game.kindEvents.begin(), game.kindEvents.end(),
                       [&](const Events& events) { return std::any_of(events.begin(), events.end(), isWanted); });
}

/// Those with that sort of trigger.
std::vector<EventPlace> eventsOn(const World& world, Subject subject, std::optional<int> slot, const Trigger& trigger)
{
    if (!world.hasEvents())
        return {};
    const auto kind = slot ? std::optional(world.entities.at(Column::Kind, *slot)) : std::nullopt;
    std::vector<EventPlace> places = eventsOf(world.blueprint(), world.map(), subject, kind);
    std::erase_if(places, [&](const EventPlace& place) {
        return eventOf(world, {subject, place}).trigger.index() != trigger.index();
    });
    return places;
}

/// The seat that keeps the record of an event, or `kNoSeat`.
int seatKeeping(const World& world, const Listener& listener, std::optional<int> slot)
{
    if (listener.place.owner != EventPlace::Kind)
        return kNoSeat;
    slot = slot ? slot : slotOf(world, listener.subject);
    return slot ? world.entities.at(Column::Seat, *slot) : kNoSeat;
}

int homeOf(const World& world, const Listener& listener)
{
    return listener.place.isOfNoMap() ? kNoMap : world.mapIndex;
}

Run& enqueue(World& world, const Listener& listener)
{
    const int home = homeOf(world, listener);
    return world.queue.due.emplace_back(
        Run{.listener = listener,
            .frame = {listener.place},
            .home = home,
            .where = world.mapIndex,
            .place = placeOf(world, listener.subject).value_or(Vec3()),
            .map = home == world.mapIndex ? world.ground.sharedMap() : world.mapAt(home)});
}

/// The events of spawned things that pass `isWanted`.
template<typename Test> std::vector<Listener> spawnedListeners(const World& world, Test isWanted)
{
    const Blueprint& game = world.blueprint();
    const MapMemory& memory = world.memory.of(world.mapIndex);
    std::vector<Listener> listeners;
    if (memory.spawnedCount == 0 || !hasKindWith(game, isWanted))
        return listeners;
    const auto first = memory.things.upper_bound(static_cast<int>(world.map().things.size()));
    for (auto each = first; each != memory.things.end(); ++each) {
        const std::optional<int> kind = game.kindNamed(each->second.kind);
        for (int event = 0; kind && event < std::ssize(game.kindEvents[*kind]); ++event) {
            if (isWanted(game.kindEvents[*kind][event]))
                listeners.push_back({each->first, {EventPlace::Kind, *kind, event}});
        }
    }
    return listeners;
}

/// A script's entities, a shot, and a player who has come through a door have no number until then.
void numberNewcomers(World& world)
{
    const auto beginsByItself
        = [](const Event& event) { return event.isOn<trigger::Every, trigger::When, trigger::Press>(); };
    if (!hasKindWith(world.blueprint(), beginsByItself))
        return;
    const std::vector<Events>& byKind = world.blueprint().kindEvents;
    world.entities.forEach([&](int slot) {
        const int kind = world.entities.at(Column::Kind, slot);
        if (world.entities.at(Column::Thing, slot) == 0 && kind < std::ssize(byKind)
            && std::any_of(byKind[kind].begin(), byKind[kind].end(), beginsByItself))
            numberOf(world, slot);
    });
}

/// One that could not would be queued again and again, since nothing would note that it holds.
bool mayBegin(const World& world, const Listener& listener)
{
    return !isRemoved(world, listener.subject) && !isAmong(recordOf(world, listener).spent, listener.place);
}

/// A scene and the game's own events go along through a door, as do the other branches of the event that has opened it.
void takeRunsAlong(World& world)
{
    std::set<std::pair<int, Listener>> going;
    forEachRun(world, [&](const Run& run) {
        if (run.listener.place.isOfNoMap() || isInScene(world.blueprint(), run))
            going.emplace(run.home, run.listener);
    });
    if (const std::optional<Run>& active = world.queue.active; active && active->parent != 0)
        going.emplace(active->home, active->listener);
    forEachRun(world, [&](Run& run) {
        if (going.contains({run.home, run.listener}))
            run.where = world.mapIndex;
    });
}

} // namespace

const Event& eventOf(const World& world, const Listener& listener)
{
    return *eventAt(world.blueprint(), world.map(), listener.place);
}

const ThingState& recordOf(const World& world, const Listener& listener, std::optional<int> slot)
{
    const int seat = seatKeeping(world, listener, slot);
    return seat == kNoSeat ? world.memory.of(homeOf(world, listener), listener.subject) : world.memory.ofSeat(seat);
}

ThingState& editRecordOf(World& world, const Listener& listener)
{
    const int seat = seatKeeping(world, listener, {});
    return seat == kNoSeat ? world.memory.edit(homeOf(world, listener), listener.subject) : world.memory.editSeat(seat);
}

bool answers(const World& world, Subject subject, std::optional<int> slot, const Trigger& trigger, int seat)
{
    const std::vector<EventPlace> places = eventsOn(world, subject, slot, trigger);
    return std::any_of(places.begin(), places.end(), [&](const EventPlace& place) {
        const Event& event = eventOf(world, {subject, place});
        return !isAmong(recordOf(world, {subject, place}, slot).spent, place)
            && (event.elseAt > 0
                || wouldHold(world, {.self = subject, .map = world.mapIndex, .seat = seat, .slot = slot},
                             event.condition));
    });
}

void fire(World& world, Subject subject, std::optional<int> slot, const Trigger& trigger, int seat)
{
    bool isFirst = true;
    for (const EventPlace& place : eventsOn(world, subject, slot, trigger)) {
        Run& run = enqueue(world, {slot ? numberOf(world, *slot) : subject, place});
        run.seat = seat;
        run.leads = std::exchange(isFirst, false);
        if (slot)
            run.place = basePointOf(world.entities, *slot);
    }
}

void beginNamedEvent(World& world, int event, int seat)
{
    Run& run = enqueue(world, {kMapItself, {.owner = EventPlace::Named, .event = event}});
    run.seat = seat;
    run.state = Run::State::Going;
    world.queue.busy.emplace(run.home, run.listener);
    world.queue.log.noteBegun(run.home, run.frame.event);
}

void passEventTime(World& world)
{
    std::erase_if(world.events.runs, [&](Run& run) {
        const bool repeats = run.state == Run::State::Repeating;
        if (run.where != world.mapIndex || !(repeats || (run.state == Run::State::Waiting && --run.waitLeft <= 0)))
            return false;
        run.frame.next -= repeats ? 1 : 0;
        run.state = Run::State::Going;
        world.queue.due.push_back(run);
        return true;
    });
    if (!world.hasEvents() || world.queue.isMapNew)
        return;
    const int clock = world.events.clock % kMaxCoordinate + 1;
    world.events.clock = clock;
    world.events.gameClock = world.events.gameClock % kMaxCoordinate + 1;
    world.queue.haveThingsChanged = true;
    numberNewcomers(world);
    for (const Listener& listener : world.queue.triggers->dueAt(clock, world.events.gameClock))
        enqueue(world, listener);
    const auto isDue = [clock](const Event& event) {
        const auto* every = std::get_if<trigger::Every>(&event.trigger);
        return every && clock % every->ticks == 0;
    };
    for (const Listener& listener : spawnedListeners(world, isDue))
        enqueue(world, listener);
}

void hearPresses(World& world)
{
    if (!world.hasEvents())
        return;
    for (const auto& [name, key] : world.queue.triggers->pressKeys()) {
        const auto isForKey = [&wanted = name](const Event& event) {
            const auto* press = std::get_if<trigger::Press>(&event.trigger);
            return press && press->key == wanted;
        };
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            if (!world.input.seat(seat).wasPressed(key))
                continue;
            numberNewcomers(world);
            std::vector<Listener> listeners = world.queue.triggers->listeningForKeys();
            const std::vector<Listener> spawned = spawnedListeners(world, isForKey);
            listeners.insert(listeners.end(), spawned.begin(), spawned.end());
            for (const Listener& listener : listeners) {
                // The kind that a seat plays hears only that seat's keys.
                const int own = seatKeeping(world, listener, {});
                if (isForKey(eventOf(world, listener)) && (own == kNoSeat || own == seat))
                    enqueue(world, listener).seat = seat;
            }
        }
    }
}

void queueStartsAndWhens(World& world)
{
    EventQueue& queue = world.queue;
    std::vector<Name> changed = world.variables.takeChanged();
    queue.log.changed.insert(changed.begin(), changed.end());
    const bool isMapNew = std::exchange(queue.isMapNew, false);
    const bool hasNewcomer = std::exchange(queue.hasNewcomer, false);
    const bool looksAtThings = std::exchange(queue.haveThingsChanged, false) && queue.triggers->watchesThings();
    if (!world.hasEvents() || (changed.empty() && !isMapNew && !hasNewcomer && !looksAtThings))
        return;
    for (const Listener& listener : isMapNew ? queue.triggers->starting() : std::vector<Listener>()) {
        if (!queue.started.contains(eventOf(world, listener).fingerprint))
            enqueue(world, listener);
    }

    std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    std::vector<Listener> listeners
        = isMapNew ? queue.triggers->watching() : queue.triggers->watchingAnyOf(changed, looksAtThings);
    const std::vector<Listener> spawned = spawnedListeners(world, std::mem_fn(&Event::isOn<trigger::When>));
    listeners.insert(listeners.end(), spawned.begin(), spawned.end());
    // Looking is far quicker than doing.
    queue.effort += std::ssize(listeners) / 100;
    for (const Listener& listener : listeners) {
        const Viewpoint viewpoint{.self = listener.subject, .map = homeOf(world, listener)};
        const bool holds = wouldHold(world, viewpoint, eventOf(world, listener).condition);
        if (holds != isAmong(recordOf(world, listener).holding, listener.place) && mayBegin(world, listener))
            enqueue(world, listener);
    }
}

void wake(World& world, std::vector<Run>::iterator run)
{
    // Its message may have outlasted its map.
    run->state = run->where == world.mapIndex ? Run::State::Going : Run::State::Waiting;
    run->waitLeft = 1;
    if (run->state == Run::State::Waiting)
        return;
    world.queue.due.push_back(std::move(*run));
    world.events.runs.erase(run);
}

void beginMapEvents(World& world)
{
    EventQueue& queue = world.queue;
    takeRunsAlong(world);
    // Those that had been woken wait for the match to come back.
    for (; queue.next < queue.due.size(); ++queue.next) {
        if (Run& run = queue.due[queue.next];
            queue.busy.contains({run.home, run.listener}) && run.state == Run::State::Going) {
            run.state = Run::State::Waiting;
            run.waitLeft = 1;
            world.events.runs.push_back(std::move(run));
        }
    }
    world.events.clock = 0;
    queue.isMapNew = true;
    queue.started.clear();
}

void dropRuns(World& world)
{
    world.events.runs.clear();
    world.queue.busy.clear();
    world.events.isInScene = false;
    world.queue.next = world.queue.due.size();
}

} // namespace tsumiki::core
