#pragma once

#include "Project.h"

namespace tsumiki {

/// Reads the project in `folder`, first completing a save that was cut short.
Result<Project> loadProject(const QString& folder);

/// The same without `maps/`, which is most of the work.
Result<Project> loadAllButMaps(const QString& folder);

/// Writes, whole or not at all, the files in which `project` differs from `onDisk`. The others keep every byte.
Result<> saveProject(const QString& folder, const Project& project, const Project& onDisk);

/// Writes `project` into a folder that is empty or does not exist yet.
Result<> createProject(const QString& folder, const Project& project);

/// Reads a project folder or a bundle, to play it.
Result<Project> loadGame(const QString& path);

} // namespace tsumiki
