#pragma once

#include "editor/widgets/MapPictures.h"
#include "editor/world/MapMoves.h"
#include "editor/world/WorldGeometry.h"

#include <QPainter>
#include <QPalette>

namespace tsumiki {

/// What the pointer is in the middle of.
struct WorldGesture {
    std::optional<MapMove> move = {};
    /// A door that is being drawn, in the world's cells.
    std::optional<QLineF> door = {};
    bool isBothWays = true;
    /// The cell that a door would be on.
    std::optional<core::Cell> cell = {};
};

/// Paints what shows in `area` of the widget, and asks `pictures` for no other map.
void paintWorld(QPainter& painter, const QRect& area, const WorldModel& world, const WorldCamera& camera,
                const WorldGesture& gesture, MapPictures& pictures, const QPalette& palette);

} // namespace tsumiki
