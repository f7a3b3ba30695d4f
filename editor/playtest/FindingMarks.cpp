#include "editor/playtest/FindingMarks.h"

namespace tsumiki {

FindingMarks::FindingMarks(const std::vector<Finding>& findings)
{
    for (const Finding& finding : findings) {
        const QRgb colour = finding.sort == Finding::Sort::SoftLock ? kSoftLockColour
            : finding.sort == Finding::Sort::Trap                   ? kTrapColour
                                                                    : kHardColour;
        if (finding.cell && !finding.mark.isEmpty())
            m_marks.push_back({finding.map, *finding.cell, finding.mark, colour});
    }
    // The gravest are drawn over the others.
    std::ranges::reverse(m_marks);
}

void FindingMarks::paint(QPainter& painter, const QString& mapName, const QTransform& toWidget) const
{
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : m_marks) {
        if (mark.map != mapName)
            continue;
        const QRectF cell = toWidget.mapRect(QRectF(mark.cell.column, mark.cell.row, 1, 1));
        painter.setPen(QPen(QColor(mark.colour), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cell.adjusted(-2, -2, 2, 2), 4, 4);

        // The headers would hide a label above the first row, or left of the first column.
        QRectF label({}, painter.fontMetrics().size(Qt::TextSingleLine, mark.label) + QSizeF(8, 2));
        label.moveCenter(cell.center());
        label.moveLeft(std::max(label.left(), toWidget.dx()));
        label.moveBottom(cell.top() - 3);
        if (label.top() < toWidget.dy())
            label.moveTop(cell.bottom() + 3);
        painter.setPen(Qt::white);
        painter.setBrush(QColor(mark.colour));
        painter.drawRoundedRect(label, 4, 4);
        painter.drawText(label, Qt::AlignCenter, mark.label);
    }
}

} // namespace tsumiki
