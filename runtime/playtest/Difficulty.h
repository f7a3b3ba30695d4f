#pragma once

#include "playtest/Route.h"

#include <functional>

namespace tsumiki::playtest {

/// A leap or a fight of a winning run that a person would mostly fail.
struct HardSpot {
    int map = core::kNoMap;
    /// Where the leap takes off, or where the foe is.
    core::Cell cell = core::Cell();
    /// Of the run.
    int tick = 0;
    /// In percent.
    int success = 0;
    /// The foe's kind. Empty for a leap.
    core::Name foe = {};
};

/// In percent. What succeeds less often than this is hard.
inline constexpr int kFairOdds = 50;

/// Plays each leap and fight of `win` again and again, with a person's errors of timing. The hardest come first.
/// Walking is never hard, since a person corrects their course.
std::vector<HardSpot> hardSpotsOf(const core::World& start, const Route& win, const std::function<bool()>& mayGoOn);

} // namespace tsumiki::playtest
