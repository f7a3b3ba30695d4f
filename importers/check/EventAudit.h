#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

/// What is wrong with a project's events and attacks, but for names of files and kinds that it does not have.
struct EventAudit {
    /// `references` are all of the project's. `unreadable` is as for `Audit`.
    EventAudit(const Project& project, const std::vector<Reference>& references, const QStringList& unreadable);

    Problems problems;
    /// What is likely to be a slip, and keeps no game from being exported.
    Problems advice;
};

} // namespace tsumiki
