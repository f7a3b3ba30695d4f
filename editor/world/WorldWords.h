#pragma once

#include "editor/world/MapMoves.h"

// How the world view speaks of places and joins.

namespace tsumiki {

/// As a label, such as "North".
QString nameOfSide(core::Side side);
/// As in "cave, row 3, column 5".
QString nameOfCell(const QString& map, core::Cell cell);
/// As in "woods lies north of village".
QString sentenceOf(const Join& join);
/// What letting go would do.
QString sentenceOf(const MapMove& move);

} // namespace tsumiki
