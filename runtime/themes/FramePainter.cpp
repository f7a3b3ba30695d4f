#include "themes/FramePainter.h"

#include "themes/PaintedTheme.h"

namespace tsumiki {

FramePainter::FramePainter(int side, int outset, double radius)
    : m_image(QSize(side, side) * PaintedTheme::kDensity, QImage::Format_ARGB32_Premultiplied),
      m_side(side - 2 * outset),
      m_radius(radius)
{
    m_image.fill(Qt::transparent);
    m_painter.begin(&m_image);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.scale(PaintedTheme::kDensity, PaintedTheme::kDensity);
    m_painter.translate(outset, outset);
}

QPainterPath FramePainter::outline(double inset) const
{
    const double radius = m_radius > 0 ? std::max(m_radius - inset, 0.0) : 0;
    QPainterPath path;
    path.addRoundedRect(QRectF(inset, inset, m_side - 2 * inset, m_side - 2 * inset), radius, radius);
    return path;
}

QBrush FramePainter::gradient(QRgb top, QRgb bottom) const
{
    QLinearGradient gradient(0, 0, 0, m_side);
    gradient.setStops({{0, QColor::fromRgba(top)}, {1, QColor::fromRgba(bottom)}});
    return gradient;
}

void FramePainter::ring(double inset, double width, const QBrush& brush)
{
    QPainterPath both = outline(inset);
    both.addPath(outline(inset + width));
    m_painter.fillPath(both, brush);
}

void FramePainter::glow(QRgb colour, int reach, double drop)
{
    // Thin layers, each a little narrower than the last, add up to the colour at the edge.
    const int layers = 2 * std::abs(reach);
    for (int layer = 1; layer <= layers; ++layer) {
        const double share = static_cast<double>(layer) / layers;
        QPainterPath both = outline(-reach * share).translated(0, drop * share);
        both.addPath(outline(0));
        QColor thin = QColor::fromRgba(colour);
        thin.setAlphaF(static_cast<float>(thin.alphaF() * 2 * (1.05 - share) / layers));
        m_painter.fillPath(both, thin);
    }
}

void FramePainter::inCorners(const std::function<void(QPainter& painter)>& paint)
{
    for (const QPoint corner : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        m_painter.save();
        m_painter.translate(QPointF(corner) * m_side);
        m_painter.scale(1 - 2 * corner.x(), 1 - 2 * corner.y());
        paint(m_painter);
        m_painter.restore();
    }
}

QImage FramePainter::finish()
{
    m_painter.end();
    return m_image;
}

} // namespace tsumiki
