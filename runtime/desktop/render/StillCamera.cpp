#include "desktop/render/StillCamera.h"

#include <QEventLoop>

namespace tsumiki {

StillCamera::StillCamera()
{
    // A hidden window would start its graphics afresh for each grab. No window manager may move or resize this one,
    // and as a tooltip it does not keep the application from quitting.
    m_view.setFlags(Qt::ToolTip | Qt::BypassWindowManagerHint | Qt::WindowDoesNotAcceptFocus);
}

QImage StillCamera::photograph(const Session& session, QSize size, const StillScreen& screen)
{
    m_overlayView.reset();
    if (!m_view.isExposed() || m_view.size() != size) {
        QEventLoop loop;
        QObject::connect(&m_view, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
        QTimer::singleShot(std::chrono::seconds(20), &loop, &QEventLoop::quit);
        m_view.hide();
        m_view.setGeometry({QPoint(-size.width() - 1, 0), size});
        m_view.show();
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    m_view.usePicturesOf(session.project());
    m_window = std::make_unique<StillWindow>(session, size, screen);
    m_overlayView = std::make_unique<OverlayView>(m_view, m_window->presenter().overlay());
    m_view.present(session.scene());
    // A new shadow atlas reaches the shaders one frame after it is first drawn.
    m_view.grabWindow();
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    return m_view.grabWindow().convertedTo(QImage::Format_RGB32);
}

int StillCamera::coveredHeight() const
{
    return m_window ? m_window->presenter().planStill().preview.value_or(player::Preview()).covered : 0;
}

} // namespace tsumiki
