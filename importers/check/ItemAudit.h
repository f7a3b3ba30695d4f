#pragma once

#include "importers/check/Audit.h"

namespace tsumiki {

/// What is harmless about items, but cannot be what the author meant. `references` are all of the project's.
std::vector<Problem> adviceOnItems(const Project& project, const std::vector<Reference>& references);

} // namespace tsumiki
