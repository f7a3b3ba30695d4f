#pragma once

#include "core/match/EventQueue.h"
#include "core/match/Explored.h"

namespace tsumiki::core {

/// Those of events, at once.
inline constexpr int kMaxBars = 6;
/// For how long a map's title is shown.
inline constexpr int kTitleTicks = 3 * kTicksPerSecond;

/// What a match keeps for the HUD and the maps. No rule goes by it.
struct HudState {
    /// In the order in which they were first shown. Each is a copy of its run as that had just done the `bar` action,
    /// which gives it its expressions, its `self` and its parameters.
    std::vector<Run> bars = {};
    Explored explored = Explored();
    /// Those that are left.
    int titleTicks = 0;
};

} // namespace tsumiki::core
