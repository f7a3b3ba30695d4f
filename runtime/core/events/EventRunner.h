#pragma once

#include "core/events/TriggerIndex.h"
#include "core/match/Observer.h"

#include <set>

namespace tsumiki::core {

class World;

/// One event on its way through its actions.
struct Run {
    struct Frame {
        EventPlace event;
        /// The action to do next.
        int next = 0;
        /// Actions to leave out: a saved game had done them before the author moved them here.
        std::vector<int> done = {};
    };
    /// `Due` has yet to look at its `if`.
    enum class State { Due, Going, Waiting, Speaking };

    Listener listener;
    Frame frame;
    State state = State::Due;
    /// The map that its event and its `self` are on, and the one that it has gone to. It rests while the match is on
    /// any other.
    int home = 0;
    int where = 0;
    /// That of its `player`.
    int seat = 0;
    /// Where `self` was when it began, for when that is gone.
    Vec3 place = {};
    /// Those that have run a named event.
    std::vector<Frame> callers = {};
    int waitLeft = 0;
    /// What its messages know it by, from its first on.
    int voice = 0;
    bool hasSaved = false;
    /// Whether it is the first of those that one touch or blow sets off.
    bool leads = true;
    /// The one at `home`.
    std::shared_ptr<const Map> map = {};

    friend auto fieldsOf(Run& it)
    {
        return std::tie(it.listener, it.frame, it.state, it.home, it.where, it.seat, it.place, it.callers, it.waitLeft,
                        it.voice, it.hasSaved);
    }
};

/// What the events did in the latest tick, for the studio. It is no part of the match.
struct EventLog {
    struct Entry {
        int map = 0;
        EventPlace event;
    };

    /// The last few.
    std::vector<Entry> begun;
    std::set<Name> changed;
};

/// Runs a match's events: which are due, which are under way, and in what order. `ActionExecutor` says what each does.
class EventRunner {
public:
    enum class Halt { Done, Failed, Call };

    /// What a `Halt::Call` asks of the script. Either slot may be `kNoSlot`.
    struct Call {
        Name function;
        int thing = 0;
        int player = 0;
    };

    explicit EventRunner(bool isOn) : m_isOn(isOn) {}

    /// Whether any event could run on the present map.
    bool isLively() const { return m_isOn && m_triggers->hasEvents(); }
    const TriggerIndex& triggers() const { return *m_triggers; }
    const EventLog& eventLog() const { return m_eventLog; }
    /// Those that wait, or speak.
    const std::vector<Run>& runs() const { return m_runs; }
    const Call& call() const { return m_call; }

    /// Call once the world has another map, before anything is placed on it.
    void indexTriggers(const World& world);
    /// Call once its things are placed.
    void beginMap();
    /// Ends every run, but for one that is in the middle of an action.
    void dropRuns();
    /// After `beginMap`, for a saved game. `started` has the fingerprints of the `start` events that are not to run
    /// again.
    void takeUp(std::vector<Run> runs, std::set<std::uint32_t> started);
    /// Whether an event has asked for a save that has not been made.
    bool wantsSave() const { return m_wantsSave; }
    void forgetSave() { m_wantsSave = false; }
    void beginTick();
    /// For a tick in which no message is shown.
    void passTime(World& world);
    void noteNewcomer() { m_hasNewcomer = true; }

    /// Whether one of a subject's events would do something about that now. `slot` is a thing's.
    bool answers(const World& world, Subject subject, std::optional<int> slot, Trigger trigger) const;
    /// Has those events run at the next `play`. They may be of an entity that is about to go.
    void fire(World& world, Subject subject, std::optional<int> slot, Trigger trigger, int seat);
    void resume(const World& world, int voice, int choice);
    /// Runs all that is due. After a `Call`, call it again.
    Halt play(World& world, Observer& observer);
    /// The owners of the last few events that began in this tick, a line each. With a `verb`, only of those that have
    /// it.
    Name namesOfLatest(const World& world, std::optional<Verb> verb = {}) const;

    void addTo(Hasher& hasher) const;
    /// For one that has been read. Returns whether it makes sense.
    bool rejoin(const World& world);
    bool isValid() const { return isCount(m_clock) && isCount(m_lastSpeaker); }
    template<typename Facts> void listFacts(Facts& facts) { facts.one(u"clock", m_clock, m_lastSpeaker); }
    friend auto fieldsOf(EventRunner& events)
    {
        return std::tie(events.m_isOn, events.m_clock, events.m_runs, events.m_lastSpeaker, events.m_wantsSave);
    }

private:
    friend class ActionExecutor;

    void enqueue(const World& world, const Listener& listener, int seat = 0, bool leads = true);
    /// The events of spawned things that have that trigger.
    std::vector<Listener> spawnedListeners(const World& world, Trigger trigger) const;
    void numberNewcomers(World& world);
    /// Once nothing else is due: queues what a new map or a changed variable sets off.
    void watch(World& world);
    /// Returns whether it has anything to do.
    bool begin(World& world, Run& run);
    void note(int map, const EventPlace& event);

    bool m_isOn;
    /// Ticks on this map in which no message was shown.
    int m_clock = 0;
    std::vector<Run> m_runs;
    int m_lastSpeaker = 0;
    bool m_wantsSave = false;

    // The rest follows from those, or lasts only within a tick.
    std::shared_ptr<const TriggerIndex> m_triggers = std::make_shared<const TriggerIndex>();
    /// The homes and listeners of `m_runs`. An event does not begin again while it is under way.
    std::set<std::pair<int, Listener>> m_busy;
    std::optional<Run> m_active;
    std::vector<Run> m_queue;
    std::size_t m_queued = 0;
    bool m_isMapNew = false;
    std::set<std::uint32_t> m_started;
    bool m_hasNewcomer = false;
    bool m_isLeaderGone = false;
    /// How much has been done in this tick, in actions.
    std::int64_t m_effort = 0;
    Call m_call;
    EventLog m_eventLog;
};

} // namespace tsumiki::core
