#include "MapPreview.h"

namespace tsumiki {
namespace {

/// Long enough to tell cells apart across the largest map.
constexpr int kPickingRayLength = 1'000'000;

QVector3D inBlocks(const core::Vec3& point)
{
    return QVector3D(static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z))
        / core::kBlock;
}

core::Vec3 feetOf(const Map& map, const Thing& thing)
{
    const core::Vec3 place = placeOf(thing);
    return {place.x, map.heights().floorUnder(place.x, place.z, 1), place.z};
}

} // namespace

MapPreview::MapPreview(MapTools& tools, GameView& view) : m_tools(tools), m_cursor(tools.cursor()), m_view(view)
{
    m_camera.setAngle(OrbitCamera::Angle::Free);
    const auto reload = [this] {
        m_needsProject = true;
        invalidate();
    };
    connect(&m_cursor.document(), &Document::opened, this, reload);
    connect(&m_cursor.document(), &Document::filesChanged, this, reload);
    connect(&m_cursor, &MapCursor::mapChanged, this, [this] {
        m_needsMap = true;
        invalidate();
    });
    connect(&m_cursor, &MapCursor::cellsChanged, this, [this](const core::CellRect& area) {
        m_changedCells = m_changedCells.united(area);
        invalidate();
        sync();
    });
    connect(&m_cursor.document(), &Document::thingsChanged, this, [this](const QString&, const ThingSet& things) {
        m_changedThings.insert(things.begin(), things.end());
        invalidate();
    });
    connect(&m_cursor, &MapCursor::thingsChanged, this, &MapPreview::present);
    connect(&m_cursor, &MapCursor::reachChanged, this, &MapPreview::showReach);
    connect(&m_cursor, &MapCursor::selectionChanged, this, &MapPreview::present);
    connect(&m_cursor, &MapCursor::hoverChanged, this, &MapPreview::present);
    connect(&view, &GameView::resized, this, &MapPreview::invalidate);
    view.installEventFilter(this);
    restartHost();
}

void MapPreview::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    m_tools.release();
    present();
    invalidate();
}

void MapPreview::frameMap()
{
    m_keepsFraming = true;
    invalidate();
}

void MapPreview::frame(const core::CellRect& area)
{
    constexpr int surroundings = 2;
    aimAt(
        m_cursor.map()->heights().bounds().intersected({area.column - surroundings, area.row - surroundings,
                                                        area.width + 2 * surroundings, area.depth + 2 * surroundings}));
    m_keepsFraming = false;
    invalidate();
}

void MapPreview::setAngle(OrbitCamera::Angle angle)
{
    m_camera.setAngle(angle);
    invalidate();
}

std::optional<core::Cell> MapPreview::cellAt(QPointF position) const
{
    const std::optional<core::TerrainHit> hit = pick(position);
    return hit ? std::optional(hit->cell) : std::nullopt;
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
    case QEvent::MouseButtonRelease:
        m_tools.release();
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
    const ThingSet things = std::exchange(m_changedThings, {});
    if (std::exchange(m_needsMap, false) || isReloading) {
        m_session->startMatch(document.project(), map ? m_cursor.mapName() : QString(), Json::object());
        noteSent(map ? map->things() : Things());
    } else if (map) {
        if (!cells.isEmpty())
            m_session->patchMap({cells.column, cells.row}, map->heights().copy(cells));
        sendThings(map->things(), things);
        present();
    }
    // An edit must not move the camera under the user's hand.
    if (m_keepsFraming && map && cells.isEmpty() && things.empty())
        aimAt(map->heights().bounds());
    m_session->advance(0, {}, {.size = m_view.size(), .camera = m_camera.pose()});
}

void MapPreview::sendThings(const Things& things, const ThingSet& changed)
{
    constexpr std::size_t mostSingly = 100;
    const auto hasStayed = [&](ThingId id) {
        return things.find(id) && std::binary_search(m_sentThings.begin(), m_sentThings.end(), id);
    };
    if (changed.size() > mostSingly || !std::all_of(changed.begin(), changed.end(), hasStayed)) {
        m_session->placeThings(things);
        return noteSent(things);
    }
    for (const ThingId id : changed)
        m_session->replaceThing(static_cast<int>(things.indexOf(id).value_or(0)), things.at(id));
}

void MapPreview::noteSent(const Things& things)
{
    m_sentThings.resize(things.size());
    std::transform(things.begin(), things.end(), m_sentThings.begin(), std::mem_fn(&Thing::id));
}

void MapPreview::present()
{
    if (!m_isActive || !m_hasDrawn)
        return;
    Highlight highlight{m_tools.worksOnThings() && !m_cursor.chosenThings().empty() ? core::CellRect{}
                                                                                    : m_cursor.selection(),
                        m_cursor.hoverArea(),
                        {},
                        m_reach};
    for (const ThingId id : m_cursor.chosenThings()) {
        // The cursor may not have heard yet that it is gone.
        if (const Thing* thing = m_cursor.map() ? m_cursor.map()->things().find(id) : nullptr)
            highlight.things.push_back({inBlocks(feetOf(*m_cursor.map(), *thing)), static_cast<float>(thing->facing)});
    }
    m_view.present(m_session->scene(), highlight);
}

void MapPreview::showReach()
{
    const core::Heightmap& reach = m_cursor.reach();
    m_reach.reset();
    if (!reach.isEmpty()) {
        m_reach = std::make_shared<Image>(
            Image{{reach.width(), reach.depth()}, QByteArray(4 * std::ssize(reach.heights()), '\0')});
        std::transform(reach.heights().begin(), reach.heights().end(),
                       reinterpret_cast<quint32*>(m_reach->pixels.data()),
                       [](std::uint8_t isReached) { return isReached != 0 ? ~0U : 0U; });
    }
    present();
}

void MapPreview::aimAt(const core::CellRect& area)
{
    const core::Heightmap& heights = m_cursor.map()->heights();
    const core::Heightmap part = heights.copy(area);
    const int lowest = area == heights.bounds() ? 0 : *std::min_element(part.heights().begin(), part.heights().end());
    const core::Vec3 corner{heights.minX() + area.column * core::kBlock, lowest * core::kBlock,
                            heights.minZ() + area.row * core::kBlock};
    const QVector3D size = inBlocks({area.width, part.tallest(part.bounds()) - lowest, area.depth}) * core::kBlock;
    m_camera.frame(inBlocks(corner) + QVector3D(size.x(), 0, size.z()) / 2, size, m_view.size());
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
    const std::optional<ThingId> thing
        = isPress && m_tools.tool() == Tool::Things ? thingAt(event.position()) : std::nullopt;
    std::optional<core::Cell> cell = cellAt(event.position());
    m_cursor.setHover(cell);
    if (thing && !cell)
        cell = nearestCell(*m_cursor.map(), m_cursor.map()->things().at(*thing));
    if (!cell || !withLeft || movesCamera)
        return;
    if (isPress)
        m_tools.press(*cell, event.modifiers(), thing);
    else
        m_tools.drag(*cell);
}

void MapPreview::onWheel(const QWheelEvent& event)
{
    std::optional<QVector3D> focus;
    if (const auto hit = pick(event.position()))
        focus = inBlocks(hit->point);
    m_camera.zoom(event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}, focus);
    m_keepsFraming = false;
    invalidate();
}

/// Through the camera that was last drawn, so it finds what the user sees.
core::Ray MapPreview::rayAt(QPointF position) const
{
    const QPointF point(2 * position.x() / m_view.width() - 1, 1 - 2 * position.y() / m_view.height());
    return m_session->scene().frame().camera.rayThrough(point, kPickingRayLength);
}

std::optional<core::TerrainHit> MapPreview::pick(QPointF position) const
{
    const core::Heightmap* before = m_tools.heightsBeforeStroke();
    return core::raycast(before ? *before : m_session->scene().terrain().heights(), rayAt(position));
}

/// The nearest thing whose body the ray passes through before it meets the terrain.
std::optional<ThingId> MapPreview::thingAt(QPointF position) const
{
    const Map* map = m_cursor.map();
    if (!map)
        return std::nullopt;
    const core::Ray ray = rayAt(position);
    const QVector3D origin = inBlocks(ray.origin);
    const QVector3D direction = inBlocks(ray.direction).normalized();
    const std::optional<core::TerrainHit> hit = pick(position);
    float nearest = hit ? static_cast<float>(hit->distance) / core::kBlock + 1 : HUGE_VALF;
    std::optional<ThingId> found;
    const Kind undeclared;
    for (const Thing& thing : map->things()) {
        const Kind* declared = m_cursor.document().project().settings.kinds.find(thing.kind);
        const Kind& kind = declared ? *declared : undeclared;
        const int radius = std::max(kind.radius, core::kBlock / 3);
        for (int y = radius; y == radius || (kind.isWalker() && y < kind.height.value_or(core::Kind().height));
             y += radius) {
            const QVector3D centre = inBlocks(feetOf(*map, thing)) + inBlocks({0, y, 0});
            const float along = QVector3D::dotProduct(centre - origin, direction);
            if (along > 0 && along < nearest
                && centre.distanceToLine(origin, direction) * core::kBlock < static_cast<float>(radius)) {
                nearest = along;
                found = thing.id;
            }
        }
    }
    return found;
}

} // namespace tsumiki
