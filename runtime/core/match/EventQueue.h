#pragma once

#include "core/match/TriggerIndex.h"

#include <set>

namespace tsumiki::core {

/// One event on its way through its steps.
struct Run {
    struct Frame {
        EventPlace event;
        /// The step to do next.
        int next = 0;
        /// Steps to leave out: a saved game had done them before the author moved them here.
        std::vector<int> done = {};
        /// Those of a named event.
        NamedValues parameters = {};
    };
    /// `Due` has yet to look at its `if`. One that is `Repeating` does its last step again in the next tick, and one
    /// that is `Joining` waits for its branches to end.
    enum class State { Due, Going, Waiting, Speaking, Repeating, Joining };

    Listener listener;
    Frame frame;
    State state = State::Due;
    /// The map that its event and its `self` are on, and the one that it has gone to. It rests while the match is on
    /// any other. The game's own events are at home on `kNoMap`.
    int home = 0;
    int where = 0;
    /// That of its `player`.
    int seat = 0;
    /// Where `self` was when it began, for when that is gone.
    Vec3 place = {};
    /// Those that have run a named event.
    std::vector<Frame> callers = {};
    int waitLeft = 0;
    /// What its messages and its branches know it by, from the first on.
    int voice = 0;
    bool hasSaved = false;
    /// For a branch of a `Together`, the voice of the run that waits for it. Otherwise 0.
    int parent = 0;
    /// The own variables of a spawned `self`, once that is gone.
    NamedValues lastVariables = {};
    /// Whether it is the first of those that one touch or blow sets off.
    bool leads = true;
    /// The one at `home`.
    std::shared_ptr<const Map> map = {};

    /// The last two are of no use between ticks, or follow from the rest.
    friend auto fieldsOf(Run& run)
    {
        auto& [listener, frame, state, home, where, seat, place, callers, waitLeft, voice, hasSaved, parent,
               lastVariables, leads, map]
            = run;
        return std::tie(listener, frame, state, home, where, seat, place, callers, waitLeft, voice, hasSaved, parent,
                        lastVariables);
    }
};

/// The step of a run's present event at that index, or null.
const Step* stepOf(const Blueprint& game, const Run& run, int index);
/// The one that it has just done, or null.
inline const Step* lastStepOf(const Blueprint& game, const Run& run)
{
    return stepOf(game, run, run.frame.next - 1);
}

/// Whether it is inside a scene, or in a named event that was run from inside one.
bool isInScene(const Blueprint& game, const Run& run);

/// What a match keeps of its events from tick to tick.
struct RunningEvents {
    bool areOn = true;
    /// Ticks on this map in which no message was shown.
    int clock = 0;
    /// Those that wait, or speak.
    std::vector<Run> runs = {};
    int lastVoice = 0;
    /// Whether an event has asked for a save that has not been made.
    bool wantsSave = false;
    /// As `clock`, but on every map: that of the game's own events.
    int gameClock = 0;
    /// Whether one of the runs is in a scene, and whether a player has asked to skip it.
    bool isInScene = false;
    bool isSkipping = false;

    bool isValid() const { return isCount(clock) && isCount(lastVoice) && isCount(gameClock); }
    template<typename Facts> void listFacts(Facts& facts) { facts.one(u"clock", clock, lastVoice, gameClock); }
};

/// What the events did in the latest tick, for the studio.
struct EventLog {
    struct Entry {
        int map = 0;
        EventPlace event;
    };

    /// The last few.
    std::vector<Entry> begun;
    std::set<Name> changed;

    void noteBegun(int map, const EventPlace& event);
};

/// What an event asks of the game's script. Either slot may be `kNoSlot`.
struct ScriptCall {
    Name function;
    int thing = 0;
    int player = 0;
};

/// The work of running events. It follows from the match's state, or lasts only within a tick.
struct EventQueue {
    std::shared_ptr<const TriggerIndex> triggers = std::make_shared<const TriggerIndex>();
    /// The homes and listeners of the runs that wait or speak. An event does not begin again while it is under way.
    std::set<std::pair<int, Listener>> busy;

    /// Those before `next` have been taken.
    std::vector<Run> due;
    std::size_t next = 0;
    std::optional<Run> active;
    bool isLeaderGone = false;

    bool isMapNew = false;
    /// The fingerprints of the `start` events that a saved game has run already.
    std::set<std::uint32_t> started;
    /// Whether a spawned thing has been given its number.
    bool hasNewcomer = false;
    /// Whether things may have changed since the conditions that read them were last looked at.
    bool haveThingsChanged = false;
    /// The ticks of a skipped scene that have passed within this one.
    int skippedTicks = 0;

    /// How much has been done in this tick, in actions.
    std::int64_t effort = 0;
    ScriptCall call;
    EventLog log;
};

} // namespace tsumiki::core
