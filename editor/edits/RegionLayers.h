#pragma once

#include "editor/edits/Region.h"

namespace tsumiki {

/// Writes the layers of `piece` onto `map`, which holds it, as `Placing` says. The piece stands on a ground of that
/// height, and has the project's own materials and sprites. On failure some layers may have been written.
Result<> placeLayers(const Project& project, Map& map, const Map& piece, int ground, const Placing& placing);

} // namespace tsumiki
