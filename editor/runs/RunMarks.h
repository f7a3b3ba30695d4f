#pragma once

#include "editor/replaying/PlayedRun.h"

#include <QColor>

namespace tsumiki {

/// One of the runs that the map shows.
struct ShownRun {
    QString name = {};
    QColor colour = {};
    std::shared_ptr<const PlayedRun> run = {};
};

/// A moment of a run that is worth watching.
struct RunSighting {
    /// As in "Aya died here after 2:05".
    QString text = {};
    std::shared_ptr<const PlayedRun> run = {};
    RunMoment moment = RunMoment();
};
using RunSightings = std::vector<RunSighting>;

/// What some runs did on one map, for either view to draw.
struct RunMarks {
    struct Path {
        QColor colour = {};
        /// From cell to cell.
        std::vector<std::pair<core::Cell, core::Cell>> steps = {};
    };
    struct Pin {
        core::Cell cell = core::Cell();
        /// How many of its own widths it stands to the side, where a cell has several.
        double shift = 0;
        QColor colour = {};
        /// How a run ended there. Nothing for the deaths of all runs.
        std::optional<RunTrack::Ending> ending = {};
        RunSightings sightings = {};
    };

    /// The seconds on one cell from which it gets each shade.
    static constexpr std::array kLingeringSeconds{3, 10, 30};

    /// `isThisMap` is asked about a map's name as a run has it.
    RunMarks(const std::vector<ShownRun>& runs, const std::function<bool(const QString&)>& isThisMap);

    std::vector<Path> paths;
    /// The cells of each shade, by the time of all runs together.
    std::array<std::vector<core::Cell>, kLingeringSeconds.size()> lingerings;
    std::vector<Pin> pins;
};

/// When each run first got to a cell.
RunSightings arrivalsAt(core::Cell cell, const std::vector<ShownRun>& runs,
                        const std::function<bool(const QString&)>& isThisMap);

} // namespace tsumiki
