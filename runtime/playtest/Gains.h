#pragma once

#include "core/match/World.h"
#include "playtest/GoalAnalysis.h"

namespace tsumiki::playtest {

/// What has become of the amounts that matter, such as keys, coins and experience. Clocks are not among them.
struct Gains {
    Gains(const core::World& before, const core::World& after, const GoalAnalysis& goals);

    bool haveRisen = false;
    /// But for items that heal, which are there to be used up.
    bool haveFallen = false;
};

/// Whether the match has been lost in between, or a life has.
bool hasDied(const core::World& before, const core::World& after);

} // namespace tsumiki::playtest
