#pragma once

#include "common/Result.h"

#include <map>

/// A project must pass between systems, so its new files get only names that Windows allows too. One that an earlier
/// Tsumiki named otherwise is still opened and saved, wherever the disk can hold it.
namespace tsumiki {

/// Of a file or a folder, with its ending and without a path.
Result<> checkPortableName(const QString& name);
/// `text`, changed as little as it takes to pass that.
QString portableNameOf(const QString& text);

/// Whether a project that has the files at `paths` can have one at `path` too, on every system.
Result<> checkPortablePath(const QString& path, const QStringList& paths);

/// Why each of those of `paths` that Windows could not hold beside the others could not, by path.
std::map<QString, QString> unportableAmong(const QStringList& paths);

} // namespace tsumiki
