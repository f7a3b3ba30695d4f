#pragma once

#include "editor/world/WorldModel.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace tsumiki {

/// Which part of the world a widget shows.
struct WorldCamera {
    /// Where the world's origin is in the widget.
    QPointF origin;
    /// Pixels to a cell.
    double zoom = 1;

    QPointF toWidget(QPointF point) const { return origin + point * zoom; }
    QLineF toWidget(const QLineF& line) const { return {toWidget(line.p1()), toWidget(line.p2())}; }
    QRectF toWidget(const core::CellRect& area) const;
    QPointF toWorld(QPointF position) const { return (position - origin) / zoom; }
    core::Cell cellAt(QPointF position) const;

    /// What is at `position` stays there.
    void zoomAbout(QPointF position, double factor);
    void frame(const core::CellRect& area, const QRectF& room);
};

// These are in the world's cells.

QPointF middleOf(const core::CellRect& area);
/// The middle of a cell of the map that lies in `area`.
QPointF middleOf(const core::CellRect& area, core::Cell cell);
/// The part of that edge of `area` that meets a map of the size of `other`.
QLineF seamOf(const core::CellRect& area, core::Side side, int offset, const core::CellRect& other);
QLineF lineOf(const WorldLayout& layout, const DoorArrow& arrow);
/// `line` with a slight bow, so that arrows in a row do not hide each other. It is the same in either direction.
QPolygonF bowOf(const QLineF& line);
/// Along its first map's edge, and along the other's. They are the same where it is flush.
std::array<QLineF, 2> seamsOf(const WorldLayout& layout, const Join& join);

/// A door or a join that passes within `reach` cells of `point`, or else the map there.
WorldChoice choiceAt(const WorldModel& world, QPointF point, double reach);
/// The nearest that lies that way, or else `map` itself.
QString mapToward(const WorldLayout& layout, const QString& map, core::Side side);

} // namespace tsumiki
