#pragma once

#include "playtest/Rollout.h"

#include <functional>

namespace tsumiki::playtest {

/// A short way on foot that is wanted, on one map and with no harm.
struct Detour {
    /// The cells that are nearest to this are tried first.
    core::Vec3 toward = core::Vec3();
    int mostPlaces = 0;
    std::function<bool(const Rollout&)> hasArrived = {};
    /// Returns the rollout after its leap to `top`, if that counts.
    std::function<std::optional<Rollout>(Rollout, const core::Vec3& top)> leap = {};
};

/// Goes from cell to cell by walking, leaping and riding lifts. Returns the first copy of `start` to arrive.
std::optional<Rollout> findDetour(Rollout start, const Detour& detour);

} // namespace tsumiki::playtest
