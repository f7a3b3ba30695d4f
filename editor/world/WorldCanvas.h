#pragma once

#include "editor/edits/EventEdits.h"
#include "editor/world/WorldPainter.h"

#include <QWidget>

namespace tsumiki {

/// Shows the world, and turns the pointer and the arrow keys into choices and edits.
class WorldCanvas : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Move, Door };

    explicit WorldCanvas(WorldModel& world);

    const WorldModel& world() const { return m_world; }
    const WorldCamera& camera() const { return m_camera; }
    const MapPictures& pictures() const { return m_pictures; }
    void setTool(Tool tool);
    void setBothWays(bool isBothWays) { m_gesture.isBothWays = isBothWays; }

    /// It goes on doing so as the widget is resized, until the user pans or zooms.
    void showAll();
    /// Pans as little as need be, and zooms out if that is not enough.
    void reveal(const QString& map);
    void zoom(int steps);

Q_SIGNALS:
    void openWanted(const QString& map, tsumiki::core::Cell cell);
    /// For what is chosen. `cell` is the world's.
    void menuWanted(const QPoint& onScreen, tsumiki::core::Cell cell);
    /// What can be done here, or what is about to be, and the cell under the pointer.
    void hinted(const QString& text, const QString& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        QPointF position;
        /// The point of the world that is held.
        QPointF point;
        /// Those that a drag moves. With none, it pans.
        QStringList maps = {};
        bool isDoor = false;
        bool isDrag = false;
    };

    QRectF room() const;
    void setCamera(const WorldCamera& camera);
    /// Nothing between maps.
    std::optional<Pick> pickAt(QPointF position) const;
    void chooseAt(QPointF position);
    void dragMaps(QPointF position);
    void followPointer(QPointF position);
    void finishDoor(QPointF position);
    void endGesture();
    void pressArrow(core::Side side, Qt::KeyboardModifiers modifiers);
    void showHint(const std::optional<Pick>& under = {});

    WorldModel& m_world;
    MapPictures m_pictures;
    WorldCamera m_camera;
    bool m_showsAll = true;
    Tool m_tool = Tool::Move;
    std::optional<Press> m_press;
    /// It outlasts a click, so that the other end can be clicked too.
    std::optional<Pick> m_doorStart;
    WorldGesture m_gesture;
};

} // namespace tsumiki
