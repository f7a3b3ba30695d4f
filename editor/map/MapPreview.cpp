#include "editor/map/MapPreview.h"

#include "core/base/IntegerMath.h"
#include "editor/map/CameraControls.h"
#include "editor/map/SelectionOutline.h"
#include "editor/map/ThingPicking.h"
#include "editor/widgets/MapOverlay.h"

#include <QApplication>

namespace tsumiki {
namespace {

/// All that a map's picture goes by.
Settings drawnPartOf(const Settings& settings)
{
    Settings part{.meta = settings.meta, .materials = settings.materials, .streamed = settings.streamed};
    part.budget = settings.budget;
    for (auto [name, kind] : settings.kinds) {
        kind.events = {};
        part.kinds.append(name, std::move(kind));
    }
    for (Material& material : part.materials)
        material.events = {};
    return part;
}

} // namespace

MapPreview::MapPreview(MapTools& tools, Footprints& footprints, GameView& view)
    : m_tools(tools), m_cursor(tools.cursor()), m_footprints(footprints), m_view(view)
{
    m_camera.setAngle(OrbitCamera::Angle::Free);
    const auto reload = [this] {
        m_needsProject = true;
        invalidate();
    };
    connect(&m_cursor.document(), &Document::opened, this, reload);
    connect(&m_cursor.document(), &Document::otherFilesChanged, this, reload);
    connect(&m_cursor.document(), &Document::filesChanged, this, [this] {
        m_mayNeedProject = true;
        invalidate();
    });
    connect(&m_cursor, &MapCursor::mapChanged, this, [this] {
        m_needsMap = true;
        m_overlays.reset();
        invalidate();
    });
    connect(&m_cursor, &MapCursor::cellsChanged, this, [this](const core::CellRect& area, core::Layer layer) {
        m_changedCells[layer.index()] = m_changedCells[layer.index()].united(area);
        m_overlays.reset();
        invalidate();
        sync();
    });
    connect(&m_cursor.document(), &Document::thingsChanged, this, [this](const QString&, const ThingSet& things) {
        m_changedThings.insert(things.begin(), things.end());
        invalidate();
    });
    connect(&m_cursor, &MapCursor::thingsChanged, this, &MapPreview::present);
    connect(&m_cursor, &MapCursor::layerChanged, this, &MapPreview::present);
    connect(&tools, &MapTools::changed, this, [this] {
        if (const bool shows = m_tools.worksOnThings(); std::exchange(m_showsSolids, shows) != shows)
            invalidate();
    });
    connect(&m_cursor, &MapCursor::reachChanged, this, &MapPreview::showReach);
    connect(&m_cursor, &MapCursor::overlaysChanged, this, [this] {
        m_overlays.reset();
        present();
    });
    connect(&m_cursor, &MapCursor::selectionChanged, this, &MapPreview::present);
    connect(&m_cursor, &MapCursor::hoverChanged, this, &MapPreview::present);
    connect(&m_smoothing, &EdgeSmoothing::redrawWanted, this, &MapPreview::present);
    connect(&view, &GameView::resized, this, &MapPreview::invalidate);
    connect(&view, &QWindow::visibleChanged, this, &MapPreview::invalidate);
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

void MapPreview::setDots(const std::vector<Knob>& dots)
{
    if (dots.empty() && !m_dots)
        return;
    m_dots = dots.empty() ? std::nullopt : std::optional(batchOfKnobs(dots));
    present();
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
    onCameraMoved();
}

void MapPreview::setAngle(OrbitCamera::Angle angle)
{
    m_camera.setAngle(angle);
    invalidate();
}

void MapPreview::zoom(int steps)
{
    m_camera.zoom(steps, {});
    onCameraMoved();
}

void MapPreview::setSmoothsEdges(bool smooths)
{
    m_smoothing.setOn(smooths);
    present();
}

bool MapPreview::hasFocus() const
{
    return m_isActive && QGuiApplication::focusWindow() == &m_view;
}

bool MapPreview::moveCamera(const QKeyEvent& event)
{
    if (!m_isActive || !moveCameraByKey(m_camera, event, m_view.height()))
        return false;
    onCameraMoved();
    return true;
}

void MapPreview::pressKey(const QKeyEvent& event)
{
    if (moveCamera(event) || (m_onlyPicks && event.key() != Qt::Key_Escape))
        return;
    const auto cellOfInterest
        = [this] { return m_cursor.chosenThings().empty() ? m_cursor.current() : m_cursor.areaOfInterest().corner(); };
    const core::Cell before = cellOfInterest();
    Q_EMIT keyPressed(QKeyEvent(event.type(), arrowInGrid(m_camera, event.key()), event.modifiers(), event.text(),
                                event.isAutoRepeat()));
    if (m_cursor.map() && cellOfInterest() != before)
        bringIntoSight(cellOfInterest());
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
        m_handles.release();
        m_tools.finish();
        if (const auto& mouse = static_cast<QMouseEvent&>(*event);
            !m_onlyPicks && mouse.button() == Qt::RightButton && m_dragged < QApplication::startDragDistance())
            Q_EMIT menuWanted(mouse.position());
        break;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(*event);
        moveCameraByScroll(m_camera, wheel, m_view.height(), placeAt(wheel.position()));
        onCameraMoved();
        break;
    }
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            // So that the map grows as much as the fingers part.
            constexpr double notchesAPinch = 6;
            m_camera.zoom(pinch.value() * notchesAPinch, placeAt(pinch.position()));
            onCameraMoved();
        }
        break;
    case QEvent::Leave:
        m_cursor.setHover({});
        break;
    case QEvent::KeyPress:
        pressKey(static_cast<QKeyEvent&>(*event));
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
    if (!m_needsFrame || !m_isActive || !m_view.isVisible() || m_session->isBusy())
        return;
    m_needsFrame = false;
    if (!document.isOpen())
        return;

    const Map* map = m_cursor.map();
    const std::map<int, core::CellRect> cells = std::exchange(m_changedCells, {});
    if (std::exchange(m_mayNeedProject, false) || m_needsProject) {
        const Settings before = std::exchange(m_sentSettings, drawnPartOf(document.project().settings));
        m_needsProject = m_needsProject || before != m_sentSettings;
    }
    const bool isReloading = std::exchange(m_needsProject, false);
    if (isReloading)
        m_session->revise(document.project());
    const ThingSet things = std::exchange(m_changedThings, {});
    const bool isNewMap = std::exchange(m_needsMap, false);
    if (isNewMap || isReloading) {
        m_session->startMatch(document.project(), map ? m_cursor.mapName() : QString(), Json::object());
        noteSent(map ? map->things() : Things());
    } else if (map) {
        for (const auto& [index, area] : cells)
            m_session->patchMap(core::Layer::at(index), area.corner(),
                                map->layers().copy(core::Layer::at(index), area));
        sendThings(map->things(), things);
        present();
    }
    // An edit must not move the camera under the user's hand.
    if (m_keepsFraming && map && (isNewMap || (cells.empty() && things.empty())))
        aimAt(map->heights().bounds());
    m_session->advance(0, {},
                       {.size = m_view.size(),
                        .camera = m_camera.pose(),
                        .gizmos = {.camera = {}, .chosen = {}, .showsSolids = m_showsSolids}});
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
                        m_reach,
                        m_onlyPicks ? std::vector<Batch>() : m_handles.batches(sight()),
                        true};
    highlight.lines.insert(highlight.lines.begin(), m_footprints.outlines());
    if (const Map* map = m_cursor.map(); map && !m_onlyPicks) {
        constexpr float outlinePixels = 3;
        // The cursor may not have heard yet that the map is smaller.
        const QVector3D place = inBlocks(map->heights().topOf(m_cursor.clamped(m_cursor.current())));
        highlight.lines.push_back(outlineOfSelection(map->layers(), m_cursor.layer(), highlight.selection,
                                                     std::min(outlinePixels * sight().blocksAPixel(place), 0.5F)));
        highlight.lines.insert(highlight.lines.begin(), batchesOfOverlays().begin(), batchesOfOverlays().end());
    }
    if (m_dots)
        highlight.lines.push_back(*m_dots);
    for (const ThingId id : m_cursor.chosenThings()) {
        // The cursor may not have heard yet that it is gone.
        if (const Thing* thing = m_cursor.map() ? m_cursor.map()->things().find(id) : nullptr)
            highlight.things.push_back(
                {inBlocks(stopsOf(m_cursor.document().project(), *m_cursor.map(), *thing).front()),
                 static_cast<float>(thing->facing)});
    }
    m_session->setCutaway(m_cursor.cutaway());
    m_view.present(m_session->scene(), highlight, m_smoothing.nextDetail());
}

const std::vector<Batch>& MapPreview::batchesOfOverlays()
{
    if (m_overlays)
        return *m_overlays;
    std::vector<Batch>& batches = m_overlays.emplace();
    for (const auto& [name, overlay] : m_cursor.overlays())
        std::ranges::move(overlay->batchesOn(m_cursor.mapName(), m_cursor.map()->heights()),
                          std::back_inserter(batches));
    return batches;
}

bool MapPreview::pressOverlays(QPointF position)
{
    const auto toView = [sight = sight()](const QVector3D& place) { return sight.pointOf(place); };
    const auto takesIt = [&](const auto& named) {
        return named.second->pressInView(position, m_cursor.mapName(), m_cursor.map()->heights(), toView);
    };
    // A copy, since an overlay may take itself away.
    return m_cursor.map() && !m_onlyPicks && std::ranges::any_of(std::map(m_cursor.overlays()), takesIt);
}

void MapPreview::showReach()
{
    const core::Heightmap& reach = m_cursor.reach();
    m_reach.reset();
    if (!reach.isEmpty()) {
        m_reach = std::make_shared<Image>(
            Image{{reach.width(), reach.depth()}, QByteArray(4 * std::ssize(reach.values()), '\0')});
        std::transform(reach.values().begin(), reach.values().end(), reinterpret_cast<quint32*>(m_reach->pixels.data()),
                       [](int isReached) { return isReached != 0 ? ~0U : 0U; });
    }
    present();
}

void MapPreview::aimAt(const core::CellRect& area)
{
    const core::Heightmap& heights = m_cursor.map()->heights();
    const core::Heightmap part = heights.copy(area);
    const int lowest = area == heights.bounds() ? 0 : *std::min_element(part.values().begin(), part.values().end());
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
    m_dragged = isPress ? 0 : m_dragged + distance.manhattanLength();
    const bool movesCamera = withLeft ? event.modifiers().testFlag(Qt::AltModifier) : event.buttons() != Qt::NoButton;
    if (movesCamera && !isPress) {
        if (withShift || event.buttons().testFlag(Qt::MiddleButton))
            m_camera.pan(distance, m_view.height());
        else
            m_camera.orbit(distance);
        return onCameraMoved();
    }
    if (!usesTools())
        return m_cursor.setHover({});
    if (isPress)
        m_isPressOnOverlay = withLeft && !movesCamera && pressOverlays(event.position());
    if (withLeft && m_isPressOnOverlay)
        return;
    if (withLeft && !movesCamera && (isPress ? m_handles.press(event.position(), sight()) : m_handles.isHeld())) {
        if (!isPress)
            m_handles.drag(event.position(), sight(), withShift);
        return;
    }
    std::optional<core::Cell> cell = cellAt(event.position());
    m_cursor.setHover(cell);
    const MapTools::Target target
        = isPress && m_tools.worksOnThings() ? targetAt(event.position()) : MapTools::Target();
    if (target.thing && (!cell || (m_tools.tool() == Tool::Place && target.level)))
        cell = nearestCell(*m_cursor.map(), m_cursor.map()->things().at(*target.thing));
    if (!cell && !isPress)
        cell = cellBeyondEdgeAt(event.position());
    if (!cell || !withLeft || movesCamera)
        return;
    if (isPress)
        m_tools.press(*cell, event.modifiers(), target);
    else
        m_tools.drag(*cell);
}

void MapPreview::onCameraMoved()
{
    m_keepsFraming = false;
    invalidate();
}

std::optional<QVector3D> MapPreview::placeAt(QPointF position) const
{
    const std::optional<core::TerrainHit> hit = pick(position);
    return hit ? std::optional(inBlocks(hit->point)) : std::nullopt;
}

std::optional<core::Cell> MapPreview::cellBeyondEdgeAt(QPointF position) const
{
    const std::optional<core::Vec3> point = core::groundPoint(sight().rayAt(position));
    if (!point || !m_cursor.map())
        return std::nullopt;
    return m_cursor.map()->heights().footprint(point->x, point->z, 0).corner();
}

void MapPreview::bringIntoSight(core::Cell cell)
{
    const QVector3D place = inBlocks(m_cursor.map()->heights().topOf(cell));
    const int margin = m_view.height() / 20;
    if (QRectF({}, m_view.size()).adjusted(margin, margin, -margin, -margin).contains(sight().pointOf(place)))
        return;
    m_camera.setTarget(place);
    onCameraMoved();
}

/// As plain blocks, so that a liquid's surface and a hole can be pointed at too.
std::optional<core::TerrainHit> MapPreview::pick(QPointF position) const
{
    const core::Layers* before = m_tools.layersBeforeStroke();
    const bool isReshaping = before && m_cursor.layer().holdsHeights() && m_cursor.cutaway() == player::Cutaway();
    return core::raycast(core::Land(isReshaping ? *before : m_session->scene().terrain().layers()),
                         sight().rayAt(position));
}

MapTools::Target MapPreview::targetAt(QPointF position) const
{
    const Map* map = m_cursor.map();
    if (!map)
        return {};
    const Project& project = m_cursor.document().project();
    const std::optional<core::TerrainHit> hit = pick(position);
    const std::optional<PickedThing> picked = pickThing(project, *map, sight().rayAt(position));
    if (picked && (!hit || picked->distance < hit->distance + core::kBlock)) {
        const Thing& thing = map->things().at(picked->id);
        return {thing.id,
                project.settings.kinds.value(thing.kind).isSolid() ? std::optional(topOf(project, *map, thing))
                                                                   : std::nullopt};
    }
    const bool isOnFloor = hit && hit->face == core::Face::Top && map->layers().bounds().contains(hit->cell)
        && hit->point.y > map->heights().topOf(hit->cell).y + core::kBlock / 2;
    return {{},
            isOnFloor ? std::optional(static_cast<int>(core::roundDiv(hit->point.y, core::kBlock)) * core::kBlock)
                      : std::nullopt};
}

} // namespace tsumiki
