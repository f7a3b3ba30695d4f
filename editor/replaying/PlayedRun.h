#pragma once

#include "editor/replaying/RunTrack.h"

#include <QDateTime>

namespace tsumiki {

/// A friend's run, and what came of it.
struct PlayedRun {
    RunFile file = RunFile();
    RunTrack track = RunTrack();
    /// That of the kept export that it was played in. Null where that was the project itself.
    QDateTime exported = {};
    /// Why it may have gone otherwise for the friend. Usually empty.
    QString warning = {};
};

/// Reads the run at `path`, and plays it in the export that it names, where `home` has kept that. Otherwise it plays it
/// in `project`, unless it is another game's. `home` is the folder or the bundle that `project` came from. It blocks,
/// on any thread, and its failures name the file.
Result<PlayedRun> playRun(const QString& path, const Project& project, const QString& home, TrackingProgress& progress);

} // namespace tsumiki
