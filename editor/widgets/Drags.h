#pragma once

#include "editor/edits/Things.h"

class QMimeData;

namespace tsumiki {

/// What a drag from the Project panel carries.
QMimeData* mimeDataOf(const std::vector<Placeable>& items);
std::vector<Placeable> placeablesIn(const QMimeData& data);
/// The first, if a map can take it.
std::optional<Placeable> placeableIn(const QMimeData& data);

} // namespace tsumiki
