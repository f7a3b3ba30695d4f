#pragma once

#include "editor/edits/MapEdits.h"

/// Rectangles of a map, with every layer and the things that stand there. A piece is a map of its own size, whose
/// things keep their ids.
namespace tsumiki {

/// `area` lies inside the map.
Map pieceOf(const Map& map, const core::CellRect& area);
/// Its tiles, things and routes turn with it.
Map turned(Map map, Turn turn);
/// Where a thing of `piece` is once the piece's first cell is at `corner` of `map`, and `lift` blocks higher.
Thing carriedThing(Thing thing, const Map& piece, const Map& map, core::Cell corner, int lift = 0);

/// What most of the cells that border on `area` hold, or 0 where none does.
int valueAround(const core::Grid& grid, const core::CellRect& area);
/// Whether heights are all that there is to the map, with no thing in `area`.
bool isOnlyHeights(const Map& map, const core::CellRect& area);

/// `area` loses its things, and is filled in like the ground around it.
Map withAreaCleared(Map map, const core::CellRect& area);
/// `area` is cleared, and what it held lies at `corner`, inside the map.
Map withAreaMoved(const Map& map, const core::CellRect& area, core::Cell corner);

/// Clears `area`. Where it is like the ground around it already, every layer there becomes 0. One undo step.
void eraseArea(Document& document, const QString& mapName, const core::CellRect& area);
/// As `turnCells`, for every layer and the things.
core::CellRect turnArea(Document& document, const QString& mapName, const core::CellRect& area, Turn turn);

} // namespace tsumiki
