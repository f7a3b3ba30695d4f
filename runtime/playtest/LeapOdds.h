#pragma once

#include "playtest/Rollout.h"
#include "playtest/Track.h"

// How a person would fare at a leap that a run makes.

namespace tsumiki::playtest {

/// No person's jump comes further from when they meant it.
inline constexpr int kMostTicksOff = 10;

/// A leap, by its ticks in a track.
struct Flight {
    /// The earliest at which it might have been made.
    int runUp = 0;
    int jump = 0;
    /// The first on the ground or on another map, or else the track's end.
    int landing = 0;
};

// In these two, `runUp` is the track's match at the flight's.

/// How often, in percent, a person gets across. They know the best moment to jump, miss it by a little, and steer in
/// the air.
int oddsOfLeap(const Rollout& runUp, const Track& track, const Flight& flight);
/// Whether walks and leaps with fair odds lead to the same place, nearby. A search takes the longest leap that works,
/// where a person would take the bridge or the stepping stone.
bool hasFairWay(const Rollout& runUp, const Track& track, const Flight& flight);

/// `point`, moved by `distance` along each axis on which `goal` is clearly away from it.
core::Vec3 nudged(core::Vec3 point, const core::Vec3& goal, int distance);

} // namespace tsumiki::playtest
