#pragma once

#include <QGraphicsView>

namespace tsumiki {

/// Shows an image's pixels crisply at any zoom. It keeps all of them in view until it is zoomed, with Ctrl+wheel. The
/// middle button pans.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    void zoom(int steps);
    void fit();

protected:
    /// `largestFit` is the most that it enlarges by itself.
    explicit ZoomView(int largestFit);

    void setImageRect(const QRect& rect);
    QPoint pixelUnder(QPoint place) const;
    void paintChequerboard(QPainter* painter, const QRect& pixels) const;

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int m_largestFit;
    bool m_keepsFitting = true;
    QPoint m_lastMouse;
};

} // namespace tsumiki
