#pragma once

#include "core/input/Keys.h"
#include "platform/MouseHold.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWindow>

#include <functional>

namespace tsumiki {

/// The key at the position that `event` came from, whatever the keyboard's layout.
std::optional<core::Key> keyOf(const QKeyEvent& event);

/// Passes a window's raw input on, and holds the mouse for looking around. Places and distances are in pixels.
class InputCapture : public QObject {
    Q_OBJECT

public:
    /// For a key or a mouse button. It returns true to keep a key from the window.
    using KeyHandler = std::function<bool(core::Key key, bool isDown, bool isRepeat)>;

    InputCapture(QWindow& window, KeyHandler onKey);
    ~InputCapture() override;

    void setHoldsMouse(bool holds);

Q_SIGNALS:
    void wheelTurned(double notches);
    void mouseMoved(QPointF place);
    /// Instead, while the mouse is held.
    void mouseTurned(QPointF distance);
    void focusLost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onMouse(const QMouseEvent& event);

    QWindow& m_window;
    KeyHandler m_onKey;
    std::unique_ptr<MouseHold> m_hold;
    bool m_holdsMouse = false;
};

} // namespace tsumiki
