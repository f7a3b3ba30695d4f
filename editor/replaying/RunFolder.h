#pragma once

#include "common/Result.h"

/// A project keeps a copy of each friend's run that was added to it, as a file that has the run's name. `folder` is
/// the project's.
namespace tsumiki {

/// Inside a project's folder, and no part of the game.
inline const QString kRunsFolder = "friends-runs";

/// By its name, or for a `.txt` file by how it begins.
bool looksLikeRun(const QString& path);
/// That of a run's file, wherever it is, without its endings.
QString runNameOf(const QString& path);
QString storedRunPath(const QString& folder, const QString& name);

/// In the order in which they were added.
QStringList storedRunNames(const QString& folder);
/// Returns the name that it has there, which is that of an earlier copy if there is one.
Result<QString> storeRun(const QString& folder, const QString& path);

/// For a project that is saved in another place: copies its runs, and the exports that they need.
Result<> copyRunsAndExports(const QString& folder, const QString& newFolder);

} // namespace tsumiki
