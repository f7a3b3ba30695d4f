#pragma once

#include "playtest/Report.h"
#include "project/storage/Replay.h"

namespace tsumiki {

/// One line of a playtest's report.
struct Finding {
    enum class Sort { Obstacle, Furthest, Trap, Missed };

    Sort sort;
    QString text;
    /// Where it is, as far as it is anywhere.
    QString map = {};
    std::optional<core::Cell> cell = {};
    std::optional<ThingId> thing = {};
    /// From the start to there, or as near as any try came.
    std::optional<playtest::Route> route = {};
};

/// The gravest first. `game` is the project's blueprint.
std::vector<Finding> findingsOf(const playtest::Report& report, const Project& project, const core::Blueprint& game);

} // namespace tsumiki
