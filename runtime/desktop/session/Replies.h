#pragma once

#include "desktop/session/Fault.h"
#include "project/model/Project.h"
#include "protocol/Headers.h"

// A host's replies, as the window uses them. These throw for one that makes no sense.

namespace tsumiki {

/// Their texts end with a line for each sentence of `project` that they are about.
Fault readFailure(const Json& header, const Project& project);
std::pair<QString, Place> textAndPlaceOf(const wire::Log& log, const Project& project);

Fault readSyntaxFault(const Json& header);
/// As `inspection.ts` makes it, with `state` and `fields` parsed.
Json readInspection(const Json& header);

} // namespace tsumiki
