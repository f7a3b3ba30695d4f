#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// For cells that touch: the square cell by which the sheet's edges and shades repeat, if there is one. `found` is what
/// its gaps have given, and an axis is cut finer than that only on its own evidence.
std::optional<SheetGrid> gridByPeriod(const Sheet& sheet, const SheetGrid& found);

/// That of a tool whose tilesets all have one size, for a sheet that is nearly all opaque.
std::optional<SheetGrid> gridOfKnownTileset(QSize sheet);

/// Of the usual tile sizes that the sheet has room for, those that divide it first.
std::vector<SheetGrid> commonGrids(QSize sheet);

} // namespace tsumiki
