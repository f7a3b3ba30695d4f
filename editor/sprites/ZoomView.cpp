#include "editor/sprites/ZoomView.h"

#include "editor/sprites/PixelPainting.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QtMath>

namespace tsumiki {
namespace {

constexpr double kLeastZoom = 1.0 / 32;
constexpr double kMostZoom = 64;

} // namespace

ZoomView::ZoomView(int largestFit) : m_largestFit(largestFit)
{
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    viewport()->setMouseTracking(true);
    viewport()->setAcceptDrops(false);
}

void ZoomView::zoom(int steps)
{
    // Whole multiples, so that every pixel is the same size.
    const double now = transform().m11();
    const double next = now * std::pow(1.5, steps);
    const double whole = next < 1 ? next : steps > 0 ? std::ceil(next) : std::floor(next);
    const double factor = std::clamp(whole, kLeastZoom, kMostZoom) / now;
    m_keepsFitting = false;
    scale(factor, factor);
}

void ZoomView::fit()
{
    const QSizeF room = maximumViewportSize() - QSize(8, 8);
    const QSizeF image = sceneRect().size().expandedTo({1, 1});
    const double exact = std::clamp<double>(std::min(room.width() / image.width(), room.height() / image.height()),
                                            kLeastZoom, m_largestFit);
    const double factor = exact < 1 ? exact : std::floor(exact);
    m_keepsFitting = true;
    setTransform(QTransform::fromScale(factor, factor));
}

void ZoomView::setImageRect(const QRect& rect)
{
    if (sceneRect() != rect) {
        setSceneRect(rect);
        fit();
    }
    viewport()->update();
}

QPoint ZoomView::pixelUnder(QPoint place) const
{
    const QPointF point = mapToScene(place);
    return {qFloor(point.x()), qFloor(point.y())};
}

void ZoomView::paintChequerboard(QPainter* painter, const QRect& pixels) const
{
    painter->setWorldMatrixEnabled(false);
    painter->fillRect(viewportTransform().mapRect(QRectF(pixels)), chequerboard());
    painter->setWorldMatrixEnabled(true);
}

void ZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_keepsFitting)
        fit();
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QGraphicsView::wheelEvent(event);
    else if (const int turn = event->angleDelta().y(); turn != 0)
        zoom(turn > 0 ? 1 : -1);
}

void ZoomView::mouseMoveEvent(QMouseEvent* event)
{
    // It notes where to zoom about.
    QGraphicsView::mouseMoveEvent(event);
    const QPoint moved = event->pos() - std::exchange(m_lastMouse, event->pos());
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    }
}

} // namespace tsumiki
