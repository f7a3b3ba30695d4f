#pragma once

#include "importers/check/Inspection.h"
#include "project/model/Project.h"

namespace tsumiki {

/// By asset name.
using Inspections = std::map<QString, Inspection>;

/// The problem with a name in `assets/`, if it has one.
std::optional<Problem> nameProblem(const QString& name);

/// Whether `bytes` may be stored under a name that the user has typed.
Result<> checkAssetName(const QString& name, const QByteArray& bytes);

/// The four budgets of a project that holds these assets.
std::vector<Gauge> budgetsOf(const Inspections& assets);

/// What the budgets leave for one more asset.
Cost roomBeside(const Inspections& assets);

/// Inspects files side by side, on every core.
Inspections inspectAll(const FileSet& files);

/// Those of a project's assets, with its music counted as such.
Inspections countedIn(const Project& project, Inspections assets);

/// A project's assets, judged together.
struct Audit {
    Audit() = default;
    /// `inspections` are those of `project.assets()`. `unreadable` are the paths of the files that its folder has and
    /// that cannot be read. Nothing is called missing that may be in one of those.
    Audit(const Project& project, Inspections inspections, const QStringList& unreadable = {});
    explicit Audit(const Project& project) : Audit(project, inspectAll(project.assets())) {}

    /// With their names judged too.
    Inspections assets;
    /// Of the project as a whole: budgets, and names of files that it does not have.
    Problems problems;
    /// What is likely to be a slip, and keeps no game from being exported.
    Problems advice;

    void addFirst(const Problems& more) { problems.insert(problems.begin(), more.begin(), more.end()); }
    /// Every problem, each behind its file's path.
    QStringList messages() const;
};

} // namespace tsumiki
