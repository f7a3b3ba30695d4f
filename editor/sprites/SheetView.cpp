#include "editor/sprites/SheetView.h"

#include "importers/sheets/Slicing.h"

#include <QMouseEvent>

namespace tsumiki {

namespace {

constexpr int kLargestSheetZoom = 16;
constexpr double kGripPixels = 4;
const QColor kFrameColour(0x3fa7ff);
const QColor kChosenColour(0xffc733);

Qt::Edges edgesNear(const QRectF& area, QPointF point, double reach)
{
    if (!area.adjusted(-reach, -reach, reach, reach).contains(point))
        return {};
    Qt::Edges edges;
    const auto test = [&](double place, double low, double high, Qt::Edge first, Qt::Edge last) {
        if (std::abs(place - high) <= reach)
            edges |= last;
        else if (std::abs(place - low) <= reach)
            edges |= first;
    };
    test(point.x(), area.left(), area.right(), Qt::LeftEdge, Qt::RightEdge);
    test(point.y(), area.top(), area.bottom(), Qt::TopEdge, Qt::BottomEdge);
    return edges;
}

} // namespace

SheetView::SheetView(SpriteCursor& cursor) : ZoomView(kLargestSheetZoom), m_cursor(cursor)
{
    setAccessibleName(tr("Sheet"));
    connect(&cursor, &SpriteCursor::changed, this, &SheetView::refresh);
}

void SheetView::setMode(Mode mode)
{
    m_mode = mode;
    viewport()->setCursor(mode == Mode::Cut                              ? Qt::ArrowCursor
                              : mode == Mode::Pivot || mode == Mode::Key ? Qt::CrossCursor
                                                                         : Qt::PointingHandCursor);
}

void SheetView::drawBackground(QPainter* painter, const QRectF& area)
{
    const QImage& image = m_cursor.sheet().image();
    const QRect shown = area.toAlignedRect() & image.rect();
    if (!m_cursor.sprite())
        return;
    paintChequerboard(painter, shown);
    painter->drawImage(shown, image, shown);
    if (m_leftovers.count > 0)
        painter->drawImage(shown, m_leftovers.marks, shown);
}

void SheetView::drawForeground(QPainter* painter, const QRectF& area)
{
    const Sprite* sprite = m_cursor.sprite();
    if (!sprite)
        return;
    const auto usePen = [&](const QColor& colour, int width) {
        QPen pen(colour, width);
        pen.setCosmetic(true);
        painter->setPen(pen);
    };
    usePen(kFrameColour, 1);
    for (const SpriteFrame& frame : sprite->frames) {
        if (area.intersects(frame.area))
            painter->drawRect(QRectF(frame.area));
    }
    usePen(kChosenColour, 2);
    for (const ClipStep& step :
         m_cursor.clip() ? m_cursor.clip()->stepsOf(m_cursor.direction()) : std::vector<ClipStep>())
        painter->drawRect(QRectF(sprite->frames[step.frame].area));
    if (m_cursor.frame() < 0)
        return;
    const SpriteFrame& frame = sprite->frames[m_cursor.frame()];
    usePen(Qt::white, 2);
    painter->drawRect(QRectF(frame.area));
    if (const auto& pivot = sprite->pivot; pivot && !frame.isRotated) {
        const QPointF point = frame.area.topLeft() - frame.offset
            + QPointF(pivot->x() * frame.wholeSize().width(), pivot->y() * frame.wholeSize().height());
        const double arm = 7 / transform().m11();
        painter->drawLines({QLineF(point - QPointF(arm, 0), point + QPointF(arm, 0)),
                            QLineF(point - QPointF(0, arm), point + QPointF(0, arm))});
    }
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = mapToScene(event->pos());
    const QPoint pixel = pixelUnder(event->pos());
    if (event->button() != Qt::LeftButton || !m_cursor.sprite())
        return;
    if (m_mode == Mode::Key) {
        if (m_cursor.image().valid(pixel))
            m_cursor.setColourKey(m_cursor.image().pixel(pixel) & RGB_MASK);
        return;
    }
    m_gesture = m_cursor.document().newGesture();
    m_grip = gripAt(point);
    m_dragged = *m_cursor.sprite();
    const int frame = m_mode == Mode::Cut && m_grip.frame >= 0 ? m_grip.frame : frameAt(point);
    m_cursor.chooseFrame(frame);
    if (m_mode == Mode::Pivot) {
        placePivot(point);
    } else if ((m_mode == Mode::Row || m_mode == Mode::Column) && frame >= 0) {
        m_cursor.takeLine(frame, m_mode == Mode::Row ? Qt::Horizontal : Qt::Vertical);
    } else if (m_mode == Mode::Pick && frame >= 0) {
        m_cursor.editSteps(tr("Add a frame"), [&](std::vector<ClipStep>& steps) {
            steps.push_back({frame, steps.empty() ? ClipStep::kDefaultMilliseconds : steps.back().milliseconds});
        });
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    ZoomView::mouseMoveEvent(event);
    const QPointF point = mapToScene(event->pos());
    if (m_dragged && m_mode == Mode::Pivot) {
        placePivot(point);
    } else if (m_dragged && m_mode == Mode::Cut && m_dragged->grid) {
        dragGrid(m_grip, point.toPoint());
    } else if (m_dragged && m_mode == Mode::Cut) {
        dragFrame(m_grip, point.toPoint());
    } else if (m_mode == Mode::Cut && m_cursor.sprite()) {
        const Qt::Edges edges = gripAt(point).edges;
        const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
        const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
        viewport()->setCursor(across && down ? Qt::SizeAllCursor
                                  : across   ? Qt::SizeHorCursor
                                  : down     ? Qt::SizeVerCursor
                                             : Qt::ArrowCursor);
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent*)
{
    m_dragged.reset();
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Delete || m_cursor.frame() < 0)
        return ZoomView::keyPressEvent(event);
    m_cursor.edit(tr("Delete a frame"), [this](Sprite& sprite) {
        std::vector<SpriteFrame> frames = sprite.frames;
        frames.erase(frames.begin() + m_cursor.frame());
        sprite.replaceFrames(std::move(frames));
        return Result<>();
    });
    m_cursor.chooseFrame(-1);
}

void SheetView::refresh()
{
    if (m_cursor.isDrawing())
        return;
    const Sheet& sheet = m_cursor.sheet();
    const decltype(m_checked) now{sheet.image().cacheKey(),
                                  m_cursor.sprite() ? m_cursor.sprite()->frames : std::vector<SpriteFrame>()};
    if (std::exchange(m_checked, now) != now) {
        m_leftovers = m_cursor.sprite() ? sheet.leftovers(m_cursor.framesOnSheet()) : Sheet::Leftovers();
        m_leftovers.marks.setColorTable({0, qRgba(255, 30, 60, 190)});
    }
    setImageRect(sheet.image().rect());
}

int SheetView::frameAt(QPointF point) const
{
    const std::vector<SpriteFrame>& frames = m_cursor.sprite()->frames;
    const auto found = std::find_if(frames.rbegin(), frames.rend(),
                                    [&](const SpriteFrame& frame) { return QRectF(frame.area).contains(point); });
    return static_cast<int>(frames.rend() - found) - 1;
}

SheetView::Grip SheetView::gripAt(QPointF point) const
{
    const Sprite& sprite = *m_cursor.sprite();
    const double reach = kGripPixels / transform().m11();
    if (const auto& grid = sprite.grid) {
        // Where two cells share a line, it is the far edge of the first.
        const auto indexAt = [&](double place, double side, int count) {
            return std::clamp(qFloor((place - grid->margin + (grid->spacing > 0 ? grid->spacing / 2.0 : -reach))
                                     / (side + grid->spacing)),
                              0, count - 1);
        };
        const QPoint cell(indexAt(point.x(), grid->cell.width(), grid->columns),
                          indexAt(point.y(), grid->cell.height(), grid->rows));
        return {-1, cell, edgesNear(grid->rectOf(cell.x(), cell.y()), point, reach), point.toPoint()};
    }
    const bool holdsChosen = m_cursor.frame() >= 0 && edgesNear(sprite.frames[m_cursor.frame()].area, point, reach);
    const int frame = holdsChosen ? m_cursor.frame() : frameAt(point);
    const QRect area = frame < 0 ? QRect() : sprite.frames[frame].area;
    return {frame, {}, frame < 0 ? Qt::Edges() : edgesNear(area, point, reach), point.toPoint(), area};
}

void SheetView::dragGrid(const Grip& grip, QPoint to)
{
    const SheetGrid& old = *m_dragged->grid;
    QSize cell = old.wholeCell();
    int margin = old.margin;
    int spacing = old.spacing;
    const auto drag = [&](Qt::Edge first, Qt::Edge last, int place, int index, int& side) {
        if (grip.edges.testFlag(last))
            side = std::max(qRound(static_cast<double>(place - old.margin - index * old.spacing) / (index + 1)), 1);
        else if (grip.edges.testFlag(first) && index == 0)
            margin = std::max(place, 0);
        else if (grip.edges.testFlag(first))
            spacing = std::max(qRound(static_cast<double>(place - old.margin) / index) - side, 0);
    };
    drag(Qt::LeftEdge, Qt::RightEdge, to.x(), grip.cell.x(), cell.rwidth());
    drag(Qt::TopEdge, Qt::BottomEdge, to.y(), grip.cell.y(), cell.rheight());
    const SheetGrid grid = SheetGrid::ofCells(m_cursor.sheet().size(), cell, margin, spacing);
    // Each move starts from the sprite at the press, so that a size on the way costs no step of a clip.
    if (grip.edges && to != grip.start)
        m_cursor.edit(
            SpriteCursor::tr("Slice"),
            [&](Sprite& sprite) { return recut(sprite = *m_dragged, m_cursor.sheet(), grid); }, m_gesture);
}

void SheetView::dragFrame(const Grip& grip, QPoint to)
{
    const QRect sheet = m_cursor.image().rect();
    QRectF area = grip.frame < 0 ? QRectF(grip.start, to) : QRectF(grip.area);
    if (grip.frame >= 0 && !grip.edges)
        area.translate(to - grip.start);
    for (const auto& [edge, move] : {std::pair(Qt::LeftEdge, &QRectF::setLeft),
                                     {Qt::RightEdge, &QRectF::setRight},
                                     {Qt::TopEdge, &QRectF::setTop},
                                     {Qt::BottomEdge, &QRectF::setBottom}}) {
        if (grip.edges.testFlag(edge))
            (area.*move)(edge == Qt::LeftEdge || edge == Qt::RightEdge ? to.x() : to.y());
    }
    const QRect pixels = area.normalized().toRect() & sheet;
    if (pixels.isEmpty())
        return;
    const int frame = grip.frame < 0 ? static_cast<int>(m_dragged->frames.size()) : grip.frame;
    const auto move = [&](Sprite& sprite) {
        sprite = *m_dragged;
        sprite.frames.resize(std::max<std::size_t>(sprite.frames.size(), frame + 1));
        sprite.frames[frame].area = pixels;
        return Result<>();
    };
    m_cursor.edit(SpriteCursor::tr("Slice"), move, m_gesture);
    m_cursor.chooseFrame(frame);
}

void SheetView::placePivot(QPointF point)
{
    const auto place = [&](Sprite& sprite) {
        // To the nearest half pixel of the frame as it is drawn.
        const SpriteFrame& frame = sprite.frames[m_cursor.frame()];
        const QPointF stored = QPointF((2 * (point - frame.area.topLeft())).toPoint()) / 2;
        const QPointF inside
            = (frame.isRotated ? QPointF(stored.y(), frame.area.width() - stored.x()) : stored) + frame.offset;
        sprite.pivot = QPointF(std::clamp(inside.x() / frame.wholeSize().width(), 0.0, 1.0),
                               std::clamp(inside.y() / frame.wholeSize().height(), 0.0, 1.0));
        return Result<>();
    };
    if (m_cursor.frame() >= 0)
        m_cursor.edit(tr("Place the pivot"), place, m_gesture);
}

} // namespace tsumiki
