#pragma once

#include "editor/sprites/SpriteCursor.h"
#include "editor/sprites/ZoomView.h"

namespace tsumiki {

/// The sheet, with its frames outlined and the pixels that lie in none marked.
class SheetView : public ZoomView {
    Q_OBJECT

public:
    /// What the mouse does: drag the cuts, add frames to the clip, give a direction a row or a column, place the pivot,
    /// or pick the colour key.
    enum class Mode { Cut, Pick, Row, Column, Pivot, Key };

    explicit SheetView(SpriteCursor& cursor);

    void setMode(Mode mode);
    qint64 leftoverPixels() const { return m_leftovers.count; }

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the pointer holds: edges of one cell or frame. With none, it holds the whole frame, or starts a new one.
    struct Grip {
        int frame = -1;
        QPoint cell = {};
        Qt::Edges edges = {};
        QPoint start = {};
        QRect area = {};
    };

    void refresh();
    int frameAt(QPointF point) const;
    Grip gripAt(QPointF point) const;
    void dragGrid(const Grip& grip, QPoint to);
    void dragFrame(const Grip& grip, QPoint to);
    void placePivot(QPointF point);

    SpriteCursor& m_cursor;
    Mode m_mode = Mode::Cut;
    Sheet::Leftovers m_leftovers;
    /// What `m_leftovers` was found for.
    std::pair<qint64, std::vector<SpriteFrame>> m_checked;
    /// The sprite as it was at the press.
    std::optional<Sprite> m_dragged;
    Grip m_grip;
    int m_gesture = 0;
};

} // namespace tsumiki
