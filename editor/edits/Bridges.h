#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// The cells of a straight bridge from `from` toward `to`, along whichever axis is nearer to that.
core::CellRect cellsOfBridge(core::Cell from, core::Cell to, int width);

/// Lays a deck on the lowest floor that is free there, one block thick, from the level of one bank to that of the
/// other. Over ground as low as its banks it is raised. Its steps are ramps, for which a material is added if there is
/// none. The deck is of `material`, unless that cannot be stood on.
Result<> buildBridge(Document& document, const QString& mapName, core::Cell from, core::Cell to, int width,
                     int material);

} // namespace tsumiki
