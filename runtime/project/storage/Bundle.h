#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A zip of the project's files and a manifest of their hashes. Refuses a project that `readBundle` would refuse.
Result<QByteArray> writeBundle(const Project& project);

/// Trusts nothing in `bytes`, and touches no file.
Result<Project> readBundle(const QByteArray& bytes);

} // namespace tsumiki
