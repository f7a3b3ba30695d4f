#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// A grid that the pixels allow.
struct GridGuess {
    SheetGrid grid;
    double score = 0;
    /// How much its lines cut through, against a line drawn anywhere: 0 is nothing, and 1 as much.
    double cutting = 0;
};

/// The grids whose lines run through the sheet's gaps, the likeliest first. It has at least the one of a single cell.
std::vector<GridGuess> gridsByGaps(const Sheet& sheet);

/// For tiles with no gaps: the grid on whose lines the colours change the most, if there is one.
std::optional<SheetGrid> gridBySeams(const Sheet& sheet);

} // namespace tsumiki
