#pragma once

#include "project/storage/Replay.h"

namespace tsumiki {

/// What a player's "Save my run" writes: all the matches of one sitting. See "Runs" in docs/formats.md.
struct RunFile {
    /// The game's `id`, and the `exportId` of what was played. Each is empty where there was none.
    QString gameId = {};
    QString exportId = {};
    /// These two are a stranger's words, each one line of plain text.
    QString title = {};
    QString note = {};
    /// At least one, in the order in which they were played.
    std::vector<Replay> matches = {};
};

/// Whether its first line is a run's, and not a plain replay's.
bool isRunFile(const QString& text);
/// A plain replay is a run of one match.
Result<RunFile> readRun(const QString& text);
Result<RunFile> loadRun(const QString& path);

} // namespace tsumiki
