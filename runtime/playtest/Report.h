#pragma once

#include "playtest/Conditions.h"
#include "playtest/Route.h"

namespace tsumiki::playtest {

/// Somewhere that a try has been, and the way there from the start.
struct Trip {
    int map = core::kNoMap;
    core::Cell cell;
    core::Vec3 feet;
    Route route;
};

/// A thing to touch or talk to that an exhausted search did not get to.
struct Missed {
    int map = 0;
    /// Its place among its map's things.
    int thing = 0;
    /// Whether it wins, or leads to another map.
    bool leadsOn = false;
    /// These two are told of the first few, on maps that were reached. The level is that of its base.
    std::optional<Trip> nearest = {};
    int level = 0;
};

/// Places from which an exhausted search did not win, die or get back to anywhere else.
struct Trap {
    Trip wayIn;
    int cells = 0;
    /// Whether a player can die there, but comes back there too.
    bool hasCheckpoint = false;
};

/// Something that a player does, and may not be able to take back.
struct Step {
    /// `Changed` is any other change that an event makes, such as a switch that shuts a gate.
    enum class Sort { Spent, Bought, Sold, Used, Door, Drop, Pushed, Checkpoint, Changed };

    Sort sort = Sort::Changed;
    /// Where its player was.
    int map = core::kNoMap;
    core::Cell cell = {};
    /// Its place among that map's things. A drop, the use of an item and a map's own event have none.
    std::optional<int> thing = {};
    /// The variable that was spent, or the item that was bought, sold or used.
    core::Name name = {};
    /// How many of it went or were bought, and whether none is left.
    std::int64_t count = 0;
    bool wasLast = false;
    /// The ticks of the match just before it and just after it.
    int begins = 0;
    int ends = 0;
};

/// A step after which an exhausted search found no win, though there is one from just before it.
struct SoftLock {
    Step step;
    /// From the start to the step's end.
    Route route;
    /// Whether the game saves itself at the step or after it, so that Continue is no way out.
    bool isSaved = false;
};

/// A condition that never held.
struct Obstacle {
    int map = 0;
    /// Nothing for one of the map's own events.
    std::optional<int> thing = {};
    /// One that is more than a threshold, as it was written. The rest is then not told.
    core::Name expression = {};
    Threshold condition = {};
    /// Of its variable, in any try.
    std::int64_t least = 0;
    std::int64_t most = 0;
};

struct Report {
    std::optional<Route> win = {};
    /// Of the match that all of its routes are played in. It is the one asked for, unless only another was won.
    std::uint32_t seed = 0;
    /// In ticks.
    std::int64_t searched = 0;
    bool hasGoal = false;
    bool hasPlayer = true;
    std::vector<Missed> missed = {};
    /// The other things that were not reached.
    int untried = 0;
    std::vector<Trap> traps = {};
    /// Those that are saved come first.
    std::vector<SoftLock> softLocks = {};
    /// The steps and the dead ends that there was no time to search on from.
    int unchecked = 0;
    /// These are told where there is no win.
    std::vector<Obstacle> obstacles = {};
    std::optional<Trip> furthest = {};
};

} // namespace tsumiki::playtest
