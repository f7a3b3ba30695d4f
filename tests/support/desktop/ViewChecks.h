#pragma once

#include "tests/support/desktop/PolishChecks.h"

namespace tsumiki {

/// As `polishChecks`, for the surroundings, the weather, numbers off a hit, and what is cleared from the view.
const QMap<QString, void (*)(const Photographer&)>& viewChecks();

} // namespace tsumiki
