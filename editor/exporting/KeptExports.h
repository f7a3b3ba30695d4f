#pragma once

#include "project/model/Project.h"

#include <QDateTime>

/// A project keeps the files of each of its exports beside it, so that a friend's run of any of them can be played
/// again. A file that several exports share is kept once. All of these may take seconds, on any thread.
namespace tsumiki {

/// Inside a project's folder, and no part of the game.
inline const QString kKeptExportsFolder = "kept-exports";

struct KeptExport {
    /// A large one is read as it is needed, as from `openGame`.
    Project game;
    /// When it was first exported.
    QDateTime time;
};

/// The `exportId` that every export of `project` has. It goes by the game's files alone.
QString exportIdOf(const Project& project);

/// Call once `project`, which came from `folder`, has been exported. A failure is only worth a warning.
Result<> keepExport(const QString& folder, const Project& project);

/// Nothing where `folder` has no export with that id.
Result<std::optional<KeptExport>> openKeptExport(const QString& folder, const QString& exportId);

} // namespace tsumiki
