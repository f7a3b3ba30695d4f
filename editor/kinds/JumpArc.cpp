#include "editor/kinds/JumpArc.h"

#include "core/physics/Jumping.h"
#include "project/compile/Blueprints.h"

#include <QPainter>
#include <QtMath>

namespace tsumiki {

JumpArc::JumpArc(QWidget* parent) : QWidget(parent)
{
    setObjectName("jumpArc");
    setAccessibleName(tr("The arc of a jump"));
    setFixedHeight(200);
}

void JumpArc::showKind(const Kind& kind)
{
    m_arcs.clear();
    QStringList labels;
    const auto add = [&](const QString& name, const QColor& colour, core::LeapStyle style) {
        QPolygonF points;
        for (const core::Vec3& feet : core::arcOf(kindForRules({}, kind), style))
            points << QPointF(feet.x, feet.y) / core::kBlock;
        const QSizeF size = points.boundingRect().size();
        labels << fill(tr("%1: %2 high, %3 far"), name, QString::number(size.height(), 'f', 1),
                       QString::number(size.width(), 'f', 1));
        m_arcs.push_back({labels.last(), colour, points});
    };
    const bool jumps = kind.isWalker() && kind.jump.atStart() > 0 && kind.gravity > 0 && !kind.movesByItself();
    if (jumps)
        add(tr("A jump"), 0x3d8bfd, {});
    if (jumps && kind.feel.shortHop)
        add(tr("A tap"), 0x2fa866, {.taps = true});
    if (jumps && (kind.feel.run > 100 || kind.feel.airJumps > 0))
        add(tr("At its best"), 0xe08a1e, {.runs = kind.feel.run > 100, .usesAirJumps = true});
    setAccessibleDescription(labels.join('\n'));
    setVisible(jumps);
    update();
}

void JumpArc::paintEvent(QPaintEvent*)
{
    constexpr int margin = 8;
    QRectF extent(0, 0, 3, 1);
    for (const Arc& arc : m_arcs)
        extent |= arc.points.boundingRect();
    // With the block that it leaves from, and the ground's own row.
    const QSize blocks(qCeil(extent.right()) + 1, qCeil(extent.bottom()) + 1);
    const int textHeight = static_cast<int>(m_arcs.size()) * fontMetrics().height();
    const QRectF room = rect().adjusted(margin, margin + textHeight, -margin, -margin);
    const double side = std::min(room.width() / blocks.width(), room.height() / blocks.height());
    const QTransform toWidget(side, 0, 0, -side, room.left() + side, room.bottom() - side);

    QPainter painter(this);
    paintBlocks(painter, toWidget, blocks);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int line = 0; const Arc& arc : m_arcs) {
        painter.setPen({arc.colour, 2});
        painter.drawPolyline(toWidget.map(arc.points));
        const int middle = margin / 2 + (2 * line++ + 1) * fontMetrics().height() / 2;
        painter.drawLine(margin, middle, 3 * margin, middle);
        painter.setPen(palette().windowText().color());
        painter.drawText(4 * margin, middle + fontMetrics().capHeight() / 2,
                         fontMetrics().elidedText(arc.label, Qt::ElideRight, width() - 4 * margin));
    }
}

void JumpArc::paintBlocks(QPainter& painter, const QTransform& toWidget, QSize blocks) const
{
    constexpr double fewestPixels = 4;
    const QRectF all(QPointF(-1, -1), blocks);
    painter.fillRect(toWidget.mapRect(all), palette().base());
    painter.fillRect(toWidget.mapRect(QRectF(-1, -1, blocks.width(), 1)), QColor(0x6cb24e));
    painter.setPen(QColor(128, 128, 128, 90));
    for (int x = -1; toWidget.m11() >= fewestPixels && x < blocks.width(); ++x)
        painter.drawLine(toWidget.map(QLineF(x, all.top(), x, all.bottom())));
    for (int y = -1; toWidget.m11() >= fewestPixels && y < blocks.height(); ++y)
        painter.drawLine(toWidget.map(QLineF(all.left(), y, all.right(), y)));
}

} // namespace tsumiki
