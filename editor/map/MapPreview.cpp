#include "MapPreview.h"

namespace tsumiki {
namespace {

/// Long enough to tell cells apart across the largest map.
constexpr int kPickingRayLength = 1'000'000;

} // namespace

MapPreview::MapPreview(MapCursor& cursor, GameView& view) : m_cursor(cursor), m_view(view)
{
    const auto reload = [this] {
        m_needsProject = true;
        invalidate();
    };
    connect(&cursor.document(), &Document::opened, this, reload);
    connect(&cursor.document(), &Document::filesChanged, this, reload);
    connect(&cursor, &MapCursor::mapChanged, this, [this] {
        m_needsMap = true;
        invalidate();
    });
    connect(&cursor, &MapCursor::cellsChanged, this, [this](const core::CellRect& area) {
        m_changedCells = m_changedCells.united(area);
        invalidate();
        sync();
    });
    connect(&cursor, &MapCursor::selectionChanged, this, &MapPreview::present);
    connect(&cursor, &MapCursor::hoverChanged, this, &MapPreview::present);
    connect(&view, &GameView::resized, this, &MapPreview::invalidate);
    view.installEventFilter(this);
    restartHost();
}

void MapPreview::setActive(bool isActive)
{
    m_isActive = isActive;
    present();
    invalidate();
}

void MapPreview::frameMap()
{
    m_keepsFraming = true;
    invalidate();
}

bool MapPreview::eventFilter(QObject*, QEvent* event)
{
    if (!m_isActive)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
        onMouse(static_cast<QMouseEvent&>(*event));
        break;
    case QEvent::Wheel:
        onWheel(static_cast<QWheelEvent&>(*event));
        break;
    case QEvent::Leave:
        m_cursor.setHover({});
        break;
    case QEvent::KeyPress:
        Q_EMIT keyPressed(static_cast<QKeyEvent*>(event));
        return true;
    default:
        break;
    }
    return false;
}

void MapPreview::restartHost()
{
    m_session = std::make_unique<Session>(Session::Mode::Edit);
    m_needsProject = true;
    m_hasDrawn = false;
    connect(m_session.get(), &Session::settled, this, &MapPreview::sync);
    connect(m_session.get(), &Session::logged, this, &MapPreview::logged);
    connect(m_session.get(), &Session::failed, this, &MapPreview::onFailed, Qt::QueuedConnection);
    connect(m_session.get(), &Session::frameReady, this, [this] {
        m_hasDrawn = true;
        present();
    });
}

void MapPreview::onFailed(const Fault& fault)
{
    Q_EMIT logged(Session::Level::Error, fault.message);
    // A host that never drew would only fail again. It gets another try when something changes.
    if (m_hasDrawn)
        invalidate();
}

void MapPreview::invalidate()
{
    if (m_session->fault())
        restartHost();
    m_needsFrame = true;
    QMetaObject::invokeMethod(this, &MapPreview::sync, Qt::QueuedConnection);
}

void MapPreview::sync()
{
    const Document& document = m_cursor.document();
    if (!m_needsFrame || !m_isActive || m_session->isBusy())
        return;
    m_needsFrame = false;
    if (!document.isOpen())
        return;

    const Map* map = m_cursor.map();
    const core::CellRect cells = std::exchange(m_changedCells, {});
    const bool isReloading = std::exchange(m_needsProject, false);
    if (isReloading)
        m_session->load(document.project());
    if (std::exchange(m_needsMap, false) || isReloading) {
        m_session->startMatch(document.project(), map ? m_cursor.mapName() : QString(), Json::object());
    } else if (map && !cells.isEmpty()) {
        m_session->patchMap({cells.column, cells.row}, map->heights.copy(cells));
        present();
    }

    // An edit must not move the camera under the user's hand.
    if (m_keepsFraming && map && cells.isEmpty()) {
        const core::Heightmap& heights = map->heights;
        m_camera.frame({static_cast<float>(heights.width()), static_cast<float>(heights.tallest(heights.bounds())),
                        static_cast<float>(heights.depth())},
                       m_view.size());
    }
    m_session->advance(0, Json::array(), {.size = m_view.size(), .camera = m_camera.pose()});
}

void MapPreview::present()
{
    if (m_isActive && m_hasDrawn)
        m_view.present(m_session->scene(), {m_cursor.selection(), m_cursor.hover()});
}

void MapPreview::onMouse(const QMouseEvent& event)
{
    const QPointF distance = event.position() - std::exchange(m_lastMouse, event.position());
    const bool withShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool withLeft = event.buttons().testFlag(Qt::LeftButton);
    const bool isPress = event.type() == QEvent::MouseButtonPress;
    const bool movesCamera = withLeft ? event.modifiers().testFlag(Qt::AltModifier) : event.buttons() != Qt::NoButton;
    if (movesCamera && !isPress) {
        if (withShift || event.buttons().testFlag(Qt::MiddleButton))
            m_camera.pan(distance, m_view.height());
        else
            m_camera.orbit(distance);
        m_keepsFraming = false;
        invalidate();
        return;
    }
    const std::optional<core::TerrainHit> hit = pick(event.position());
    m_cursor.setHover(hit ? std::optional(hit->cell) : std::nullopt);
    if (hit && withLeft && !movesCamera)
        m_cursor.moveTo(hit->cell, withShift || !isPress);
}

void MapPreview::onWheel(const QWheelEvent& event)
{
    std::optional<QVector3D> focus;
    if (const auto hit = pick(event.position()))
        focus = QVector3D(static_cast<float>(hit->point.x), static_cast<float>(hit->point.y),
                          static_cast<float>(hit->point.z))
            / core::kBlock;
    m_camera.zoom(event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}, focus);
    m_keepsFraming = false;
    invalidate();
}

/// Through the camera that was last drawn, so it finds what the user sees.
std::optional<core::TerrainHit> MapPreview::pick(QPointF position) const
{
    const Scene& scene = m_session->scene();
    const QPointF point(2 * position.x() / m_view.width() - 1, 1 - 2 * position.y() / m_view.height());
    return core::raycast(scene.terrain().heights(), scene.frame().camera.rayThrough(point, kPickingRayLength));
}

} // namespace tsumiki
