#pragma once

#include "project/model/Project.h"

namespace tsumiki {

struct Completion {
    QString text;
    /// A function's, in brackets.
    QString parameters;
    QString help;
};

struct Completions {
    /// What has been typed of the word so far.
    QString typed;
    std::vector<Completion> offered;
};

/// What may follow `line`, the text before the cursor: after a dot, members, going by the names that the manual uses
/// for `g`, `ctx` and the rest; inside quotes, the project's own names.
Completions completionsAfter(const QString& line, const Project& project);

} // namespace tsumiki
