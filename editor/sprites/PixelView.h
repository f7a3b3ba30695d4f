#pragma once

#include "editor/sprites/PixelCommands.h"
#include "editor/sprites/ZoomView.h"

namespace tsumiki {

/// The frame that is being drawn, with its onion skin, its selection and the pixel under the pointer.
class PixelView : public ZoomView {
    Q_OBJECT

public:
    PixelView(SpriteCursor& cursor, PixelCommands& commands);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void paintOnionSkin(QPainter* painter) const;
    void paintGrid(QPainter* painter, const QRect& shown) const;

    SpriteCursor& m_cursor;
    PixelTools& m_tools;
    PixelCommands& m_commands;
    std::optional<QPoint> m_hover;
};

/// That frame repeated in every direction, so that its seams show.
class TiledPreview : public QWidget {
    Q_OBJECT

public:
    explicit TiledPreview(SpriteCursor& cursor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PixelTools& m_tools;
};

} // namespace tsumiki
