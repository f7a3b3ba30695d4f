#include "desktop/render/StillCamera.h"

#include "description/Describe.h"
#include "desktop/render/Overlay.h"
#include "desktop/session/PlayerValues.h"

#include <QEventLoop>

namespace tsumiki {
namespace {

/// With the default keys, and a message's first page.
player::Hud stillHudOf(const Session& session, QSize size)
{
    const player::Translator translator(translatePlayerText);
    const player::Description game = describeGame(session.project());
    const player::Status status = player::KeyHints(translator, game).appliedTo(session.status());
    player::Pager pager;
    pager.setViewSize(size.width(), size.height());
    pager.follow(status.eventOverlay, status.step);
    player::Hud hud = hudOf(translator, status, false);
    hud.box = pager.box(true);
    return hud;
}

} // namespace

StillCamera::StillCamera()
{
    // A hidden window would start its graphics afresh for each grab. No window manager may move or resize this one,
    // and as a tooltip it does not keep the application from quitting.
    m_view.setFlags(Qt::ToolTip | Qt::BypassWindowManagerHint | Qt::WindowDoesNotAcceptFocus);
}

QImage StillCamera::photograph(const Session& session, QSize size)
{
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
    Overlay(m_view.overlay()).showHud(stillHudOf(session, size));
    m_view.present(session.scene());
    // A new shadow atlas reaches the shaders one frame after it is first drawn.
    m_view.grabWindow();
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    return m_view.grabWindow().convertedTo(QImage::Format_RGB32);
}

} // namespace tsumiki
