#pragma once

#include "editor/replaying/RunTrack.h"

/// A track in words, for the studio's list and for `tsumiki runs`.
namespace tsumiki {

/// One line about a run.
struct RunLine {
    enum class Sort { End, Death, Time, Start };

    Sort sort = Sort::End;
    QString text = {};
    /// Where it is, and when to watch.
    RunPlace place = RunPlace();
};

/// As in "2:05" or "1:02:05".
QString clockTextOf(int ticks);
/// Ticks since the run began, where `moment` counts them from its match's start.
int ticksUntil(const RunMoment& moment, const RunTrack& track);

/// As in "Gave up after 2:05".
QString endingTextOf(const RunTrack& track);
/// The same, with the count of its deaths.
QString summaryOf(const RunTrack& track);
/// How it ended; where it died, most often first; the maps, longest first; and where each later match began.
std::vector<RunLine> linesAbout(const RunTrack& track);
/// As `tsumiki runs` prints it.
Json trackAsJson(const RunTrack& track);

} // namespace tsumiki
