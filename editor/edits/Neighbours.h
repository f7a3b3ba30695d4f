#pragma once

#include "editor/document/Document.h"
#include "project/model/Joins.h"

/// Edits to how maps' edges are joined. Each is one undo step.
namespace tsumiki {

/// As `joinEdges`. It refuses a map that does not exist, and edges that would not meet.
Result<> joinMaps(Document& document, const QString& map, core::Side side, const Neighbour& neighbour);
/// As `partEdges`.
void partMaps(Document& document, const QString& map, core::Side side);

/// In place of `Document::putMap`, for a `map` that comes from `resized` with that anchor. The maps that are joined to
/// it go on meeting the same cells.
void putResizedMap(Document& document, const QString& name, Map map, Anchor anchor, const QString& undoText);

} // namespace tsumiki
