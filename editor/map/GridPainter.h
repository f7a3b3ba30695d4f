#pragma once

#include "editor/map/Footprints.h"
#include "editor/map/KindPictures.h"
#include "editor/map/MapCursor.h"

#include <QPainter>
#include <QPalette>

namespace tsumiki {

/// Where the cells of the grid lie in its widget.
struct GridLayout {
    /// Whole from 1 up. Below that, only some of the cells are drawn.
    double cellSize = 0;
    /// The room for the row numbers and the column numbers.
    QSize headers;
    QPoint scroll;

    QRect rectOf(const core::CellRect& area) const;
    /// It may lie off the map.
    core::Cell cellAt(QPoint position) const;
    /// From cells to the widget's pixels.
    QTransform toWidget() const;
};

/// Paints the cells that show in `area` of the widget, with their marks and headers.
void paintGrid(QPainter& painter, const QRect& area, const GridLayout& layout, const MapCursor& cursor,
               KindPictures& kinds, Footprints& footprints, const QPalette& palette);

} // namespace tsumiki
