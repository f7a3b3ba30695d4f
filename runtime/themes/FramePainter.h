#pragma once

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace tsumiki {

/// A square picture to paint a frame on, in a theme's pixels. The origin is the top left of the part that it frames.
class FramePainter {
public:
    /// `outset` is how far the picture reaches outside the part.
    FramePainter(int side, int outset, double radius);

    QPainter& painter() { return m_painter; }
    /// The part's edge, or so far inside it.
    QPainterPath outline(double inset) const;
    /// From the part's top to its bottom.
    QBrush gradient(QRgb top, QRgb bottom) const;

    /// A line round the part, whose outer side is so far inside its edge.
    void ring(double inset, double width, const QBrush& brush);
    /// Fades from the part's edge: outwards, or inwards where `reach` is negative. It may lie lower, as a shadow does.
    void glow(QRgb colour, int reach, double drop = 0);
    /// Paints the top left corner, and its mirror images.
    void inCorners(const std::function<void(QPainter& painter)>& paint);

    QImage finish();

private:
    QImage m_image;
    QPainter m_painter;
    /// The part's.
    double m_side;
    double m_radius;
};

} // namespace tsumiki
