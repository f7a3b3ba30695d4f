#pragma once

#include "importers/heights/Elevations.h"

namespace tsumiki {

/// The tile ids of a Tiled map's first tile layer that holds any, with their flip bits cleared.
Result<Elevations> elevationsOfTiled(const Json& map);

} // namespace tsumiki
