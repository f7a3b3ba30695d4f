#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A zip of the project's files and a manifest of their hashes. Refuses a project that `readBundle` would refuse.
Result<QByteArray> writeBundle(const Project& project);

/// Of those very bytes, even where they are past the limits of a game.
Result<QByteArray> bundleOfFiles(FileSet files);
/// Trusts nothing in `bytes`, and touches no file.
Result<Project> readBundle(const QByteArray& bytes);

} // namespace tsumiki
