#include "Studio.h"

#include "ConsolePanel.h"
#include "HeightText.h"
#include "ProjectFolder.h"
#include "Viewport.h"

#include <QClipboard>
#include <QQuickItem>

namespace tsumiki {

Sandbox::Sandbox()
{
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_home.path()));
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QCoreApplication::setOrganizationName("Tsumiki");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareGraphics();
}

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

Studio::Studio(const Project& project)
{
    if (const Result<> created = createProject(folder(), project); !created)
        qFatal("%s", qPrintable(created.error()));
    window.setGeometry(0, 0, 1280, 720);
    window.projectCommands().open(folder());
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 30'000))
        qFatal("The window did not become active.");
}

GameView& Studio::view() const
{
    return window.findChild<Viewport*>()->view();
}

QString Studio::console() const
{
    return window.findChild<ConsolePanel*>()->toPlainText();
}

QByteArray Studio::heights() const
{
    return writeHeightText(editor().cursor().map()->heights, ',');
}

void Studio::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Studio::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Studio::clickCell(core::Cell cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers,
                      grid().gridLayout().rectOf({cell.column, cell.row, 1, 1}).center());
}

void Studio::clickOverlay(const QString& name)
{
    // Drawing lays the overlay out.
    view().grabWindow();
    const auto* item = view().overlay().findChild<QQuickItem*>(name);
    QTest::mouseClick(&view(), Qt::LeftButton, {}, item->mapToScene(item->boundingRect().center()).toPoint());
}

QPoint Studio::inViewport(core::Cell cell) const
{
    const core::Vec3 top = editor().cursor().map()->heights.topOf(cell);
    const QPointF point
        = editor().preview().session().scene().frame().camera.project(QVector3D(top.x, top.y, top.z) / 1000);
    return QPointF((point.x() + 1) * view().width() / 2, (1 - point.y()) * view().height() / 2).toPoint();
}

QImage Studio::viewportPicture() const
{
    const auto isSettled
        = [this] { return view().size() == window.findChild<Viewport*>()->size() && editor().preview().isUpToDate(); };
    QTest::qWait(0);
    return eventually(isSettled) && !view().grabWindow().isNull() && eventually(isSettled) ? view().grabWindow()
                                                                                           : QImage();
}

bool Studio::play()
{
    press(Qt::Key_F5);
    return player()
        && eventually([this] { return player()->session().fault() || player()->session().status().step > 0; });
}

bool Studio::waitTicks(int ticks)
{
    const int until = player()->session().status().step + ticks;
    return eventually([&] { return player()->session().status().step >= until; });
}

Json Studio::snapshot()
{
    Session& session = player()->session();
    session.requestReport();
    return session.wait() ? Json::parse(session.report()) : Json();
}

} // namespace tsumiki
