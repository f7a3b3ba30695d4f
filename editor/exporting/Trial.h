#pragma once

#include "importers/check/Audit.h"
#include "project/storage/ProjectFolder.h"

/// What only a host can tell of a game. Each starts one and blocks until it has answered, on any thread.
namespace tsumiki {

/// What would keep the project's scripts from loading. They are not run.
Problems problemsOfScripts(const Project& project);

/// A problem for each of the folder's files that cannot be read.
Problems problemsOfFiles(const ProjectFolder& folder);

/// All that stops an export: the audit, with those two.
Audit wholeAuditOf(const Project& project, const ProjectFolder& folder = {});

/// Plays the first seconds with no input, and returns what the author should hear of before sending the game out.
QStringList warningsOfTrialRun(const Project& project);

} // namespace tsumiki
