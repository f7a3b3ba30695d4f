#pragma once

#include "editor/edits/Region.h"

namespace tsumiki {

/// The number of one that is the same but for its name. Where there is none it is added, under a free name.
Result<int> useMaterial(Settings& settings, const Material& material);

/// Gives `project` all that the region names, and all that those name in turn. Returns the region's map in the names
/// and the material numbers that they have there. `isOwn` is as in `Placing`. On failure some may have been given.
Result<Map> bringParts(Project& project, const Region& region, bool isOwn);

} // namespace tsumiki
