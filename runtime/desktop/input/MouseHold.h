#pragma once

#include <QMouseEvent>
#include <QWindow>

#include <functional>
#include <memory>

namespace tsumiki {

/// Keeps the mouse in a window for looking around, in the way that the platform allows.
class MouseHold {
public:
    /// Hears how far the held mouse has moved, in the window's pixels.
    using Listener = std::function<void(QPointF distance)>;

    static std::unique_ptr<MouseHold> of(QWindow& window, Listener onTurn);
    virtual ~MouseHold() = default;

    virtual void setHeld(bool isHeld) = 0;
    /// For each of the window's events, whether the mouse is held or not.
    virtual void note(const QEvent& event) = 0;
};

std::unique_ptr<MouseHold> makeWaylandHold(MouseHold::Listener onTurn);

} // namespace tsumiki
