#include "editor/map/EdgeSmoothing.h"

#include <QScopedValueRollback>

namespace tsumiki {
namespace {

constexpr int kRestMilliseconds = 200;
/// A frame's time includes the wait for a 60 Hz display.
constexpr double kQuickFrameMilliseconds = 25;

} // namespace

EdgeSmoothing::EdgeSmoothing(const GameView& view) : m_view(view)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(kRestMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        const QScopedValueRollback resting(m_isAtRest, true);
        Q_EMIT redrawWanted();
    });
}

player::Detail EdgeSmoothing::nextDetail()
{
    judgeRenderer();
    m_sinceSmoothFrame.invalidate();
    if (!m_isOn)
        return kEditingDetail;
    if (!m_isQuick && !m_isAtRest) {
        m_rest.start();
        return kEditingDetail;
    }
    m_sinceSmoothFrame.start();
    const double pixels = std::pow(m_view.devicePixelRatio(), 2) * m_view.width() * m_view.height();
    // Also for a game that does without polish itself.
    return {.resolution = player::scaleFor({}, true, pixels), .smoothsEdges = false};
}

void EdgeSmoothing::judgeRenderer()
{
    if (!m_sinceSmoothFrame.isValid())
        return;
    // Until a while has passed, the time may still be that of the rough frame before it.
    if (m_view.drawMilliseconds() > kQuickFrameMilliseconds)
        m_isQuick = false;
    else if (m_sinceSmoothFrame.hasExpired(kRestMilliseconds))
        m_isQuick = true;
}

} // namespace tsumiki
