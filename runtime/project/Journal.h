#pragma once

#include "Project.h"

/// Changes several files of a project folder so that a crash at any point leaves all the old ones or all the new.
namespace tsumiki::journal {

/// Writes the changes beside the project and commits them with one rename. On failure nothing has changed.
Result<> stage(const QString& folder, const FileChanges& changes);

/// Moves committed changes into place, and discards any that were never committed. Safe to repeat.
Result<> complete(const QString& folder);

} // namespace tsumiki::journal
