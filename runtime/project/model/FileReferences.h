#pragma once

#include "project/model/References.h"

#include <QSet>

namespace tsumiki {

/// The references of `project.json`, or of one map.
struct FileReferences {
    std::vector<Reference> all = {};
    /// The variables among them.
    QSet<QString> variables = {};
};

/// Those of `project.json`, and then of each map. Only a file that has changed since it was last asked about is read
/// through.
std::vector<std::shared_ptr<const FileReferences>> referencesByFile(const Project& project);

/// The names that the fields of the settings have, and those inside kinds' expressions.
void visitNamesOfSettings(Json& settings, const NameVisitor& visit);

} // namespace tsumiki
