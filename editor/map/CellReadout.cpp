#include "editor/map/CellReadout.h"

#include <QPainter>

namespace tsumiki {

CellReadout::CellReadout(MapCursor& cursor) : m_cursor(cursor)
{
    const auto repaint = [this] { update(); };
    connect(&cursor, &MapCursor::hoverChanged, this, repaint);
    connect(&cursor, &MapCursor::cellsChanged, this, repaint);
}

QString CellReadout::text() const
{
    const std::optional<core::Cell> cell = m_cursor.hover();
    if (!cell || !m_cursor.map())
        return {};
    const core::Layer layer = m_cursor.layer().holdsHeights() ? m_cursor.layer() : core::Layer();
    return fill(tr("Row %1, column %2, height %3"), cell->row + 1, cell->column + 1,
                m_cursor.map()->layers().at(layer, *cell));
}

void CellReadout::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace tsumiki
