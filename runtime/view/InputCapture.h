#pragma once

#include "Keys.h"

#include <QKeyEvent>
#include <QWindow>

namespace tsumiki {

/// The key at the position that `event` came from, whatever the keyboard's layout.
std::optional<core::Key> keyOf(const QKeyEvent& event);

/// Turns a window's events into a game's input, and holds the mouse for looking around.
class InputCapture : public QObject {
    Q_OBJECT

public:
    explicit InputCapture(QWindow& window);
    ~InputCapture() override;

    void setHoldsMouse(bool holds);
    bool holdsMouse() const { return m_holdsMouse; }
    /// From -1 to 1 across the window each way, with y up.
    QPointF pointer() const { return m_pointer; }

Q_SIGNALS:
    void keyChanged(tsumiki::core::Key key, bool isDown);
    void wheelTurned(int notches);
    /// While the mouse is held: how far it moved, in pixels.
    void mouseTurned(QPoint distance);
    void focusLost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onMouse(const QMouseEvent& event);
    QPoint centre() const;

    QWindow& m_window;
    QPointF m_pointer;
    int m_wheelRest = 0;
    bool m_holdsMouse = false;
};

} // namespace tsumiki
