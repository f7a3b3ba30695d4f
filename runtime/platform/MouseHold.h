#pragma once

#include <QEvent>
#include <QPointF>

#include <functional>
#include <memory>

class QWindow;

namespace tsumiki {

/// Keeps the mouse in a window for looking around, in the way that the platform allows.
class MouseHold {
public:
    /// Hears how far the held mouse has moved, in the window's pixels.
    using Listener = std::function<void(QPointF distance)>;

    virtual ~MouseHold() = default;

    virtual void setHeld(bool isHeld) = 0;
    /// For each of the window's events, whether the mouse is held or not.
    virtual void note(const QEvent& event) = 0;
};

/// The window system's own way, where `QCursor::setPos` does nothing, as on Wayland. Null elsewhere.
std::unique_ptr<MouseHold> makeSystemMouseHold(MouseHold::Listener onTurn);

/// Keeps the pointer inside `window`, where grabbing the mouse does not, as on Windows. Null lets it out again.
void fencePointer(const QWindow* window);

} // namespace tsumiki
