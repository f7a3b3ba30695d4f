#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// As `loadGame`, but a large game's maps and assets are left in its folder or its bundle until they are asked for.
/// Whoever plays it must look at `Project::checkSource`.
Result<Project> openGame(const QString& path);

} // namespace tsumiki
