#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A zip of the project's files and a manifest of their hashes. Refuses a project that `readBundle` would refuse.
Result<QByteArray> writeBundle(const Project& project);

/// Of those very bytes, even where they are past the limits of a game.
Result<QByteArray> bundleOfFiles(FileSet files);
/// Trusts nothing in `bytes`, and touches no file.
Result<Project> readBundle(const QByteArray& bytes);
/// As `readBundle`, but a large game's maps and assets stay in the file. Each is checked as it is read.
Result<Project> openBundle(const QString& path);

} // namespace tsumiki
