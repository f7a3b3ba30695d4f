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

/// A thing to touch or talk to that no try got to.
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

/// Places from which no try won, was harmed, or got back to anywhere else.
struct Trap {
    Trip wayIn;
    int cells = 0;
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
    /// In ticks.
    std::int64_t searched = 0;
    bool hasGoal = false;
    bool hasPlayer = true;
    std::vector<Missed> missed = {};
    std::vector<Trap> traps = {};
    /// These are told where there is no win.
    std::vector<Obstacle> obstacles = {};
    std::optional<Trip> furthest = {};
};

} // namespace tsumiki::playtest
