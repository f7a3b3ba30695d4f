#pragma once

#include "importers/check/Audit.h"

namespace tsumiki {

/// Where `meta.theme` or `meta.font` names an asset that cannot serve as that. One that is missing is not among them.
Problems problemsOfTheme(const Meta& meta, const Inspections& assets);

} // namespace tsumiki
