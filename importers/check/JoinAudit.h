#pragma once

#include "importers/check/Audit.h"

namespace tsumiki {

/// What is amiss with the joins between maps. One that names a missing map is found among the references.
struct JoinAudit {
    explicit JoinAudit(const Project& project);

    Problems problems;
    Problems advice;
};

} // namespace tsumiki
