#pragma once

#include "importers/check/Inspection.h"

#include <QStringList>

namespace tsumiki {

/// What `check` or `import` has to say of one file.
struct Verdict {
    QString name;
    Inspection inspection;
    /// What fitting changed.
    QStringList changes = {};
    /// What is likely to be a slip, and is no reason to refuse it.
    Problems advice = {};
};

/// Prints them as text or as JSON, and fails if any has a problem.
Result<> printVerdicts(const std::vector<Verdict>& verdicts, bool asJson, const QString& refusal);

} // namespace tsumiki
