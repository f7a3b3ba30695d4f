#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

/// The warnings of one kind: of one rule, and for translations of one language.
struct WarningGroup {
    QString key = {};
    /// With their count. For a lone one, its own message.
    QString summary = {};
    /// Their places among all the warnings.
    std::vector<int> members = {};
};

/// In the order of their first members.
std::vector<WarningGroup> groupsOf(const Problems& warnings);

/// An entry for each group. One of several has the first few of them on further lines, indented.
QStringList summariesOf(const Problems& warnings);

} // namespace tsumiki
