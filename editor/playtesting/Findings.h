#pragma once

#include "playtest/Difficulty.h"
#include "playtest/Report.h"
#include "project/storage/Replay.h"

namespace tsumiki {

/// One line of a playtest's report.
struct Finding {
    enum class Sort { SoftLock, Obstacle, Furthest, Trap, Missed, Hard, Untried };

    Sort sort;
    QString text;
    /// Where it is, as far as it is anywhere.
    QString map = {};
    std::optional<core::Cell> cell = {};
    std::optional<ThingId> thing = {};
    /// From the start to there, or as near as any try came.
    std::optional<playtest::Route> route = {};
    /// The tick of that from which it is worth watching.
    int watchFrom = 0;
    /// A word or two for its cell on the map. Most have none.
    QString mark = {};
};

/// The gravest first. `game` is the project's blueprint.
std::vector<Finding> findingsOf(const playtest::Report& report, const std::vector<playtest::HardSpot>& hard,
                                const Project& project, const core::Blueprint& game);

} // namespace tsumiki
