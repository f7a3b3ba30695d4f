#include "editor/widgets/LivePreview.h"

#include "description/Describe.h"
#include "desktop/render/GameView.h"
#include "desktop/render/StillWindow.h"
#include "desktop/session/PlayerValues.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Viewport.h"
#include "project/model/References.h"

#include <QMouseEvent>
#include <QQuickItem>

namespace tsumiki {

LivePreview::LivePreview(QWidget* parent) : QWidget(parent), m_lobby(player::Translator(translatePlayerText))
{
    setMinimumSize(200, 160);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(1000 / core::kTicksPerSecond);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_ticksDue = std::min(m_ticksDue + 1, 3);
        invalidate();
    });
}

LivePreview::~LivePreview() = default;

void LivePreview::showGame(Project project)
{
    if (project == (m_next ? *m_next : m_shown))
        return;
    m_next = std::move(project);
    invalidate();
}

void LivePreview::showLooks(Project project, const QString& slot, int option)
{
    if (!m_viewport)
        createViewport();
    if (!m_overlayView)
        m_overlayView = std::make_unique<OverlayView>(m_viewport->view(), m_overlay);
    m_lobby.setGame(describeGame(project));
    m_viewport->view().usePicturesOf(project);
    m_overlay.setTheme(m_lobby.game().theme);
    m_lobby.openSlot(slot.toStdString());
    if (m_lobby.hasTabOpen())
        m_lobby.wear(option);
    m_overlay.menu().open([this] { return m_lobby.hasTabOpen() ? m_lobby.looksScreen(false) : player::Screen(); });
    showGame(std::move(project));
}

void LivePreview::showScreen(Project project, const player::Status& status, const StillScreen& screen)
{
    if (!m_viewport)
        createViewport();
    GameView& view = m_viewport->view();
    m_viewport->setEnabled(false);
    view.rootObject()->setEnabled(false);
    view.usePicturesOf(project);
    m_overlayView.reset();
    m_still = std::make_unique<StillWindow>(project, status, view.size(), screen);
    m_overlayView = std::make_unique<OverlayView>(view, m_still->presenter().overlay());
    // The scene goes by none of these, and is not loaded again for them.
    Meta& meta = project.settings.meta;
    meta.theme = GameTheme();
    meta.font.reset();
    meta.box = MessageBox();
    showGame(std::move(project));
    invalidate();
}

void LivePreview::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    if (isRunning && isVisible())
        m_ticker.start();
    else
        m_ticker.stop();
}

void LivePreview::setCamera(const std::optional<OrbitCamera>& camera, Drag drag)
{
    m_camera = camera;
    m_drag = drag;
    invalidate();
}

bool LivePreview::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Wheel && m_camera) {
        m_camera->zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep},
                       {});
        invalidate();
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        const QPointF distance = mouse.position() - std::exchange(m_lastMouse, mouse.position());
        if (event->type() == QEvent::MouseButtonPress || mouse.buttons() == Qt::NoButton || !m_camera)
            return false;
        if (m_drag == Drag::Pans || mouse.buttons().testFlag(Qt::MiddleButton)
            || mouse.modifiers().testFlag(Qt::ShiftModifier))
            m_camera->pan(distance, height());
        else
            m_camera->orbit(distance);
        invalidate();
    }
    return false;
}

void LivePreview::showEvent(QShowEvent*)
{
    if (!m_viewport)
        createViewport();
    // The user may have said since that they trust it.
    if (!m_next && m_session && m_session->fault().value_or(Fault()).needsTrust)
        m_next = m_shown;
    setRunning(m_isRunning);
    invalidate();
}

void LivePreview::hideEvent(QHideEvent*)
{
    m_ticker.stop();
}

void LivePreview::createViewport()
{
    m_viewport = new Viewport;
    fillWith(this, m_viewport);
    GameView& view = m_viewport->view();
    view.installEventFilter(this);
    connect(&view, &GameView::resized, this, &LivePreview::invalidate);
    m_capture = std::make_unique<InputCapture>(view, [this](core::Key key, bool isDown, bool isRepeat) {
        if (!isRepeat)
            m_recorder.setKey(key, isDown);
        return false;
    });
    connect(m_capture.get(), &InputCapture::focusLost, this, [this] { m_recorder.letGoOfAll(); });
}

void LivePreview::loadNext()
{
    const auto forScene = [](Project project) {
        project.maps.clear();
        project.files.erase(kRulesFile);
        return project;
    };
    const bool needsHost = !m_session || m_session->fault();
    if (needsHost) {
        m_session = std::make_unique<Session>(Session::Mode::Play);
        connect(m_session.get(), &Session::settled, this, &LivePreview::sync, Qt::QueuedConnection);
        connect(m_session.get(), &Session::frameReady, this,
                [this] { m_viewport->view().present(m_session->scene(), {}, kEditingDetail); });
        connect(m_session.get(), &Session::failed, this,
                [this](const Fault& fault) { m_viewport->view().showStatistics(fault.text()); });
        m_viewport->view().showStatistics({});
        connect(m_session.get(), &Session::logged, this,
                [this](Session::Level, const QString& text) { Q_EMIT logged(text); });
    }
    const Project before = std::exchange(m_shown, *std::exchange(m_next, std::nullopt));
    if (needsHost || forScene(before) != forScene(m_shown))
        m_session->load(m_shown);
    if (m_overlayView)
        m_session->warmUp(m_shown);
    else
        m_session->startMatch(m_shown, m_shown.startMap(), Json::object());
    m_recorder = player::Recorder();
    m_ticksDue = 0;
}

void LivePreview::invalidate()
{
    m_needsFrame = true;
    QMetaObject::invokeMethod(this, &LivePreview::sync, Qt::QueuedConnection);
}

void LivePreview::sync()
{
    if (!isVisible() || !m_needsFrame || (m_session ? m_session->isBusy() : !m_next))
        return;
    m_needsFrame = false;
    if (m_next)
        loadNext();
    const int ticks = std::exchange(m_ticksDue, 0);
    View view = viewOf({.seconds = static_cast<double>(ticks) / core::kTicksPerSecond,
                        .looks = m_lobby.choices().looksAsJson(),
                        .preview = m_lobby.takePreview()},
                       m_viewport->view().size());
    view.camera = m_camera ? std::optional(m_camera->pose()) : std::nullopt;
    view.gizmos.showsSolids = !m_still;
    m_session->advance(ticks, ticks > 0 ? m_recorder.take(0, {}) : core::InputEvents(), view);
}

Project withFilesOf(const Project& source, Settings settings)
{
    Project project;
    project.settings = std::move(settings);
    // The second round finds the image of a sprite that the first brought.
    for (int round = 0; round < 2; ++round) {
        for (const Reference& reference : referencesIn(project)) {
            const QString path
                = reference.what == Named::Sprite ? spritePath(reference.name) : kAssetFolder + reference.name;
            if (source.files.contains(path))
                project.files[path] = source.files.at(path);
        }
    }
    return project;
}

Project yardWith(const Project& source, Kind kind, double facing)
{
    constexpr int side = 5;
    const bool isSteered = kind.isWalker() && !kind.movesByItself();
    kind.events = {};
    kind.attack = kind.attack.weapon == core::Weapon::Swing && isSteered ? kind.attack : Attack();
    kind.max = Kind().max;
    Settings settings{.meta
                      = {.polish = source.settings.meta.polish, .countdown = 0, .looks = source.settings.meta.looks}};
    settings.kinds["shown"] = std::move(kind);
    Project yard = withFilesOf(source, std::move(settings));
    Map& map = yard.maps[kFirstMapName] = Map(core::Heightmap(side, side));
    map.editThings().add(
        {.kind = "shown", .facing = facing, .role = isSteered ? Thing::Role::Player1 : Thing::Role::None});
    return yard;
}

} // namespace tsumiki
