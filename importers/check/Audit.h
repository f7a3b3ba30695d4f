#pragma once

#include "importers/check/AssetTotals.h"
#include "project/model/Project.h"

namespace tsumiki {

/// The problem with a name in `assets/`, if it has one.
std::optional<Problem> nameProblem(const QString& name);

/// Whether `bytes` may be stored under a name that the user has typed.
Result<> checkAssetName(const QString& name, const QByteArray& bytes);

/// Inspects files side by side, on every core.
Inspections inspectAll(const FileSet& files);

/// A project's assets, judged together.
struct Audit {
    Audit() = default;
    /// `inspections` are those of `project.assets()`. `unreadable` are the paths of the files that its folder has and
    /// that cannot be read. Nothing is called missing that may be in one of those.
    Audit(const Project& project, Inspections inspections, const QStringList& unreadable = {});
    explicit Audit(const Project& project) : Audit(project, inspectAll(project.assets())) {}

    /// With their names judged too, and music counted as such.
    Inspections assets;
    AssetTotals totals;
    /// Those of `totals`.
    std::vector<Gauge> gauges = totals.gauges();
    /// The assets that the game does not name.
    std::set<QString> unused;
    /// Of the project as a whole: budgets, and names of files that it does not have.
    Problems problems;
    /// What is likely to be a slip, and keeps no game from being exported.
    Problems advice;

    /// Whether it is a small game that is over one of its totals.
    bool outgrowsBudget() const { return totals.budget() == Budget::Small && !overruns(gauges).empty(); }
    void addFirst(const Problems& more) { problems.insert(problems.begin(), more.begin(), more.end()); }
    /// Every problem, each behind its file's path.
    QStringList messages() const;
};

} // namespace tsumiki
