#include "desktop/input/WarpingHold.h"

#include <QCursor>
#include <QMouseEvent>

#include <optional>

namespace tsumiki {
namespace {

/// Grabs the mouse, and puts it back in the middle when it strays. Distances come from the events, because the
/// cursor's own position is rounded on a scaled screen.
class WarpingHold final : public MouseHold {
public:
    WarpingHold(QWindow& window, Listener onTurn) : m_window(window), m_onTurn(std::move(onTurn)) {}

    void setHeld(bool isHeld) override
    {
        m_isHeld = isHeld;
        m_window.setMouseGrabEnabled(isHeld);
        fencePointer(isHeld ? &m_window : nullptr);
        m_target.reset();
        if (const QPointF now = QCursor::pos(m_window.screen()); (now - m_last).manhattanLength() > 1)
            m_last = now;
        if (isHeld)
            bringBack();
    }

    void note(const QEvent& event) override
    {
        if (event.type() != QEvent::MouseMove)
            return;
        const QPointF now = static_cast<const QMouseEvent&>(event).globalPosition();
        // Events from before the jump may still come, so it has happened once one is nearer to where it leads.
        if (m_target && (now - *m_target).manhattanLength() < (now - m_last).manhattanLength()) {
            m_last = *m_target;
            m_target.reset();
        }
        const QPointF distance = now - std::exchange(m_last, now);
        if (!m_isHeld)
            return;
        m_onTurn(distance);
        bringBack();
    }

private:
    void bringBack()
    {
        const QPoint middle = m_window.mapToGlobal(QPoint(m_window.width() / 2, m_window.height() / 2));
        if ((m_last - middle).manhattanLength() < std::min(m_window.width(), m_window.height()) / 3.0)
            return;
        m_target = middle;
        QCursor::setPos(m_window.screen(), middle);
    }

    QWindow& m_window;
    Listener m_onTurn;
    bool m_isHeld = false;
    /// On the screen.
    QPointF m_last;
    std::optional<QPointF> m_target;
};

} // namespace

std::unique_ptr<MouseHold> makeMouseHold(QWindow& window, MouseHold::Listener onTurn)
{
    if (std::unique_ptr<MouseHold> hold = makeSystemMouseHold(onTurn))
        return hold;
    return std::make_unique<WarpingHold>(window, std::move(onTurn));
}

} // namespace tsumiki
