#pragma once

#include "project/storage/ProjectFolder.h"

namespace tsumiki {

/// Unsaved work, as it is kept outside its project.
struct RecoveryCopy {
    /// The edited files, and those that the folder has lost.
    FileChanges changes;
    /// A hash of what each of those was edited from. A copy of format 1's release has none.
    FileSet origins;

    static RecoveryCopy of(const ProjectFolder& disk, const Project& project);
    static Result<RecoveryCopy> fromBytes(const QByteArray& bytes);
    Result<QByteArray> toBytes() const;

    /// Puts `earlier`'s version, or else none, in place of each file that could not be recovered, so that it does not
    /// take the other files with it. Returns what is wrong with each.
    QStringList replaceUnreadable(const std::function<RecoveryCopy()>& earlier);

    /// `project` with the work put back.
    Result<Project> appliedTo(Project project) const;
    /// The edited files that have become something else in `project` meanwhile.
    QStringList conflictsWith(const Project& project) const;
};

} // namespace tsumiki
