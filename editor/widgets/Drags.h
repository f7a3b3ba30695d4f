#pragma once

#include "Things.h"

class QMimeData;

namespace tsumiki {

/// What a drag inside the studio carries, when it is something to place.
QMimeData* mimeDataOf(const Placeable& what);
std::optional<Placeable> placeableIn(const QMimeData& data);

} // namespace tsumiki
