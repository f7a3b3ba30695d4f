#pragma once

#include "Audit.h"
#include "Fit.h"

#include <atomic>

namespace tsumiki {

/// One file on its way into a project.
struct Arrival {
    QString source;
    /// Its name in `assets/`.
    QString name;
    QByteArray bytes;
    /// The source as it is, and what would be stored. Its problems are those that refuse it.
    Inspection before;
    Inspection after;
    QStringList changes;

    bool isAdmitted() const { return after.problems.empty(); }
};

/// Lets another thread watch and stop an import.
struct ImportProgress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> isCancelled = false;
};

/// Reads, checks and, with `fits`, converts the files and the folders at `paths`, each judged on the totals with those
/// before it. It changes nothing, and may run on any thread.
std::vector<Arrival> planImport(const Project& project, const QStringList& paths, bool fits, ImportProgress& progress);

/// The admitted ones, by their paths in a project.
FileChanges changesOf(const std::vector<Arrival>& arrivals);

} // namespace tsumiki
