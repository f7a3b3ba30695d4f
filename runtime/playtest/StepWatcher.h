#pragma once

#include "playtest/ReachabilityGraph.h"
#include "playtest/Report.h"

namespace tsumiki::playtest {

/// A step as one try took it.
struct TakenStep {
    Step step;
    /// The one that the try took before it.
    std::shared_ptr<const TakenStep> previous = {};
    /// Its player's places before and after.
    Place from = {};
    Place to = {};
    /// Tells it from the same step taken in other circumstances.
    Digest circumstances = 0;
    /// What is left of what it spent.
    std::int64_t left = 0;
    /// The tick just before its player talked to its thing or touched it.
    int prompted = 0;
    /// How many steps have lost something, up to and with this one.
    int losses = 0;
    /// The more, the likelier that there is no win after it.
    int risk = 0;
    /// Whether it seems only to gain something, as picking up a coin does.
    bool isMinor = false;
    bool saves = false;

    ~TakenStep();
};

/// Whether it leaves the player with less of something.
bool isLoss(Step::Sort sort);

/// Visits the events that have begun in the latest tick.
template<typename Visitor> void forEachBegun(const core::World& world, Visitor visit)
{
    for (const core::EventLog::Entry& entry : world.queue.log.begun) {
        const auto map = entry.map == world.mapIndex ? world.ground.sharedMap() : world.mapAt(entry.map);
        if (const core::Event* event = core::eventAt(world.blueprint(), *map, entry.event))
            visit(entry, *event);
    }
}

/// The place among its map's things of the one whose event a player has set off in the latest tick. That is `kNoThing`
/// for another's event, and nothing where there is none. `feet` are the player's, before that tick.
std::optional<int> promptedThing(const core::World& world, const core::Vec3& feet);
inline constexpr int kNoThing = -1;

/// Whether an event that saves the game has begun in the latest tick.
bool beginsToSave(const core::World& world);

/// Where a player comes back to after dying.
core::Vec3 homeOf(const core::World& world, int player);
bool isAtHome(const core::World& world, int player);

/// Tells which steps a try takes, from what changes between one rest and the next. A rest is a new cell or new
/// progress, with no message or scene. A copy goes on by itself.
class StepWatcher {
public:
    struct Rest {
        const core::World& world;
        const GoalAnalysis& goals;
        const ProgressKey& progress;
        /// As the archive knows it.
        Place place;
        int player = 0;
    };

    /// After each tick. `before` is where the player was.
    void noteTick(const core::World& world, const Gesture& gesture, const core::Vec3& before);
    /// The player has been moved, by an event or by dying.
    void noteMove(bool hasDied);
    /// Returns whether a step has been taken since the last. It is then `last`.
    bool noteRest(const Rest& rest);

    const std::shared_ptr<const TakenStep>& last() const { return m_last; }

private:
    /// How things were at the last rest at which the progress was new.
    struct Holdings {
        Digest whole = 0;
        Digest gist = 0;
        /// Of the counters.
        std::vector<std::int64_t> values;
    };
    /// What has happened since the last rest.
    struct Doings {
        std::optional<int> thing = {};
        int prompted = 0;
        Gesture::Handling handling = Gesture::Handling::None;
        int item = 0;
        int count = 0;
        bool wasMoved = false;
        bool hasDied = false;
        bool saves = false;
        /// The `thing` as it was when the game was saved.
        std::optional<int> saver = {};
    };

    /// Each returns whether the step is of its sorts, and fills in what goes with that.
    bool isTrade(const Rest& rest, TakenStep& taken) const;
    bool isSpending(const Rest& rest, TakenStep& taken) const;
    bool isPassage(const Rest& rest, TakenStep& taken) const;
    bool isPush(const Rest& rest, TakenStep& taken) const;
    bool isChange(const Rest& rest, TakenStep& taken) const;
    void finish(const Rest& rest, TakenStep& taken) const;

    std::shared_ptr<const TakenStep> m_last;
    std::shared_ptr<const Holdings> m_holdings;
    Doings m_doings;
    core::Vec3 m_home;
    /// Of the last rest on foot. The level is in rule units.
    Place m_place;
    core::Cell m_cell;
    int m_level = 0;
    int m_tick = 0;
};

} // namespace tsumiki::playtest
