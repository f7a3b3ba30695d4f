#include "editor/world/WorldCanvas.h"

#include "editor/world/WorldEdits.h"
#include "editor/world/WorldWords.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace tsumiki {
namespace {

/// In pixels.
constexpr double kSnapReach = 12;
constexpr double kLineReach = 5;
constexpr int kWorldMargin = 32;
constexpr double kWorldZoomStep = 1.25;

} // namespace

WorldCanvas::WorldCanvas(WorldModel& world) : m_world(world), m_pictures(world.document())
{
    setObjectName("worldCanvas");
    setAccessibleName(tr("World"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&world, &WorldModel::changed, this, qOverload<>(&QWidget::update));
    // What is held may be gone.
    connect(&world.document(), &Document::edited, this, &WorldCanvas::endGesture);
    connect(&world.document(), &Document::opened, this, &WorldCanvas::endGesture);
    connect(&m_pictures, &MapPictures::changed, this, [this](const QString& map) {
        const auto found = m_world.layout().areas.find(map);
        if (m_gesture.move || found == m_world.layout().areas.end())
            update();
        else
            update((m_camera.toWidget(found->second) & rect()).toAlignedRect());
    });
}

void WorldCanvas::setTool(Tool tool)
{
    m_tool = tool;
    setCursor(tool == Tool::Door ? Qt::CrossCursor : Qt::ArrowCursor);
    endGesture();
}

QRectF WorldCanvas::room() const
{
    return rect().adjusted(kWorldMargin, kWorldMargin, -kWorldMargin, -kWorldMargin);
}

void WorldCanvas::setCamera(const WorldCamera& camera)
{
    m_camera = camera;
    m_showsAll = false;
    // Those that still show are asked for again, at their new size.
    m_pictures.cancelRequests();
    update();
}

void WorldCanvas::showAll()
{
    WorldCamera camera;
    camera.frame(m_world.layout().bounds(), room());
    setCamera(camera);
    m_showsAll = true;
}

void WorldCanvas::reveal(const QString& map)
{
    const auto found = m_world.layout().areas.find(map);
    if (found == m_world.layout().areas.end() || QRectF(rect()).contains(m_camera.toWidget(found->second)))
        return;
    if (m_showsAll)
        return showAll();
    WorldCamera camera = m_camera;
    const QRectF frame = camera.toWidget(found->second);
    if (frame.width() > room().width() || frame.height() > room().height())
        camera.frame(found->second, room());
    else
        camera.origin += QPointF(std::clamp(0.0, room().left() - frame.left(), room().right() - frame.right()),
                                 std::clamp(0.0, room().top() - frame.top(), room().bottom() - frame.bottom()));
    setCamera(camera);
}

void WorldCanvas::zoom(int steps)
{
    WorldCamera camera = m_camera;
    camera.zoomAbout(room().center(), std::pow(kWorldZoomStep, steps));
    setCamera(camera);
}

void WorldCanvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintWorld(painter, event->rect(), m_world, m_camera, m_gesture, m_pictures, palette());
    if (m_world.layout().areas.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, tr("This game has no map yet. Press New map."));
    }
}

void WorldCanvas::resizeEvent(QResizeEvent*)
{
    if (m_showsAll)
        showAll();
}

void WorldCanvas::hideEvent(QHideEvent*)
{
    m_pictures.cancelRequests();
    endGesture();
}

void WorldCanvas::leaveEvent(QEvent*)
{
    if (!m_press)
        followPointer({-1, -1});
}

std::optional<Pick> WorldCanvas::pickAt(QPointF position) const
{
    const core::Cell cell = m_camera.cellAt(position);
    const QString map = QRectF(rect()).contains(position) ? m_world.layout().mapAt(cell) : QString();
    return map.isEmpty() ? std::nullopt : std::optional(Pick{map, cell - m_world.layout().areas.at(map).corner()});
}

void WorldCanvas::chooseAt(QPointF position)
{
    m_world.choose(choiceAt(m_world, m_camera.toWorld(position), kLineReach / m_camera.zoom));
}

void WorldCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton || m_press)
        return endGesture();
    m_press = Press{event->position(), m_camera.toWorld(event->position())};
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<Pick> pick = pickAt(event->position());
    if (pick && (m_doorStart || m_tool == Tool::Door || event->modifiers().testFlag(Qt::ControlModifier))) {
        m_press->isDoor = true;
        m_doorStart = m_doorStart.value_or(*pick);
        return followPointer(event->position());
    }
    chooseAt(event->position());
    if (pick)
        m_press->maps = event->modifiers().testFlag(Qt::ShiftModifier) ? m_world.layout().groupOf(pick->map)
                                                                       : QStringList{pick->map};
}

void WorldCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (m_press && (position - m_press->position).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        m_press->isDrag = true;
    if (!m_press || m_press->isDoor)
        followPointer(position);
    else if (m_press->isDrag && m_press->maps.isEmpty())
        setCamera({position - m_press->point * m_camera.zoom, m_camera.zoom});
    else if (m_press->isDrag)
        dragMaps(position);
}

void WorldCanvas::dragMaps(QPointF position)
{
    const QString held = m_world.layout().mapAt(m_camera.cellAt(m_camera.toWidget(m_press->point)));
    if (held != m_world.chosenMap())
        m_world.choose(held);
    const QPoint wanted = (m_camera.toWorld(position) - m_press->point).toPoint();
    m_gesture.move = planMove(m_world.project(), m_world.layout(), m_press->maps, {wanted.x(), wanted.y()},
                              std::max(qRound(kSnapReach / m_camera.zoom), 1));
    showHint();
    update();
}

void WorldCanvas::followPointer(QPointF position)
{
    const std::optional<Pick> pick = pickAt(position);
    if (m_doorStart || m_tool == Tool::Door) {
        m_gesture.cell = pick ? std::optional(m_camera.cellAt(position)) : std::nullopt;
        update();
    }
    if (m_doorStart && QRectF(rect()).contains(position))
        m_gesture.door
            = QLineF(middleOf(m_world.layout().areas.at(m_doorStart->map), m_doorStart->cell),
                     pick ? middleOf(m_world.layout().areas.at(pick->map), pick->cell) : m_camera.toWorld(position));
    showHint(pick);
}

void WorldCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (const std::optional<MapMove> move = m_gesture.move) {
        endGesture();
        moveMaps(m_world, *move);
    } else if (press && press->isDoor) {
        finishDoor(event->position());
    }
}

void WorldCanvas::finishDoor(QPointF position)
{
    const Pick from = *m_doorStart;
    const std::optional<Pick> to = pickAt(position);
    // That was the click on its first end. A hand that slips by a cell means no door either.
    if (to && to->map == from.map && core::CellRect::spanning(from.cell, from.cell).grown(1).contains(to->cell))
        return;
    endGesture();
    if (to)
        makeDoor(m_world, from, *to, m_gesture.isBothWays);
}

void WorldCanvas::endGesture()
{
    m_press.reset();
    m_doorStart.reset();
    m_gesture = {.isBothWays = m_gesture.isBothWays};
    showHint();
    update();
}

void WorldCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<Pick> pick = pickAt(event->position());
    if (!pick || event->button() != Qt::LeftButton)
        return mousePressEvent(event);
    endGesture();
    Q_EMIT openWanted(pick->map, pick->cell);
}

void WorldCanvas::wheelEvent(QWheelEvent* event)
{
    WorldCamera camera = m_camera;
    camera.origin.rx() += event->angleDelta().x() / 2.0;
    camera.zoomAbout(event->position(),
                     std::pow(kWorldZoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    setCamera(camera);
}

void WorldCanvas::keyPressEvent(QKeyEvent* event)
{
    using enum core::Side;
    static const QHash<int, core::Side> sides{
        {Qt::Key_Up, North}, {Qt::Key_Right, East}, {Qt::Key_Down, South}, {Qt::Key_Left, West}};
    if (event->key() == Qt::Key_Escape && (m_press || m_doorStart))
        endGesture();
    else if (event->key() == Qt::Key_Escape)
        m_world.choose({});
    else if (sides.contains(event->key()))
        pressArrow(sides.value(event->key()), event->modifiers());
    else
        QWidget::keyPressEvent(event);
}

void WorldCanvas::pressArrow(core::Side side, Qt::KeyboardModifiers modifiers)
{
    const QString map = m_world.chosenMap();
    const WorldLayout& layout = m_world.layout();
    if (map.isEmpty()) {
        m_world.choose(m_world.project().startMap());
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        moveMaps(m_world, planMove(m_world.project(), layout, {map}, core::stepTo(side), 0),
                 m_world.document().gestureOf("world move " + map));
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        moveMaps(m_world,
                 planMove(m_world.project(), layout, {map}, slideOf(layout, map, side).value_or(core::Cell()), 0));
    } else {
        m_world.choose(mapToward(layout, map, side));
    }
    reveal(m_world.chosenMap());
}

void WorldCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    QPoint position = event->pos();
    if (event->reason() == QContextMenuEvent::Mouse)
        chooseAt(position);
    else if (const QString* map = m_world.chosen<QString>())
        position = (m_camera.toWidget(m_world.layout().areas.at(*map)) & rect()).center().toPoint();
    Q_EMIT menuWanted(mapToGlobal(position), m_camera.cellAt(position));
}

void WorldCanvas::showHint(const std::optional<Pick>& under)
{
    QString hint = tr("Drag maps together to join their edges. Double-click one to open it.");
    if (m_gesture.move)
        hint = sentenceOf(*m_gesture.move);
    else if (m_doorStart)
        hint = tr("Now the cell that the door leads to. Esc cancels.");
    else if (m_tool == Tool::Door)
        hint = tr("Drag from the door's cell to the cell that it leads to.");
    Q_EMIT hinted(hint, under ? nameOfCell(under->map, under->cell) : QString());
}

} // namespace tsumiki
