#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// In place of `Document::putMap`, for a `map` that comes from `resized` with that anchor. The maps that are joined to
/// it go on meeting the same cells.
void putResizedMap(Document& document, const QString& name, Map map, Anchor anchor, const QString& undoText);

} // namespace tsumiki
