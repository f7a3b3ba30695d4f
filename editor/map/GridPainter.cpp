#include "editor/map/GridPainter.h"

#include "editor/widgets/CellPictures.h"
#include "editor/widgets/MapOverlay.h"

#include <QImage>
#include <QPainterPath>
#include <QtMath>

namespace tsumiki {
namespace {

constexpr int kSmallestCellWithText = 14;
constexpr int kSmallestCellWithLines = 6;
constexpr int kSmallestCellWithPictures = 10;
/// `terrain.frag` marks the selection in the same colour.
const QColor kSelectionColour(255, 199, 51);
const QColor kFootprintColour(255, 115, 48);

core::CellRect only(core::Cell cell)
{
    return core::CellRect::spanning(cell, cell);
}

void paintCells(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, const CellPictures& pictures,
                const core::CellRect& cells)
{
    const QRect target = layout.rectOf(cells);
    const int stride = qCeil(1 / layout.cellSize);
    const auto paintDots = [&](auto colourOf) {
        QImage image((cells.width + stride - 1) / stride, (cells.depth + stride - 1) / stride, QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0, width = image.width(); x < width; ++x)
                pixels[x] = colourOf(core::Cell{cells.column + x * stride, cells.row + y * stride});
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(target, image);
    };
    if (pictures.isPlain() || layout.cellSize < kSmallestCellWithPictures)
        paintDots([&](core::Cell cell) { return pictures.colourOf(cell); });
    else
        core::forEachCell(cells, [&](core::Cell cell) { pictures.paint(painter, layout.rectOf(only(cell)), cell); });
    // As `terrain.frag` shades them.
    if (const core::Grid& reach = cursor.reach(); !reach.isEmpty())
        paintDots([&](core::Cell cell) { return reach.at(cell) == 0 ? qRgba(115, 13, 77, 153) : 0; });

    const auto side = static_cast<int>(layout.cellSize);
    if (side < kSmallestCellWithLines)
        return;
    const QColor line(0, 0, 0, 45);
    for (int x = target.left() + side - 1; x <= target.right(); x += side)
        painter.fillRect(x, target.top(), 1, target.height(), line);
    for (int y = target.top() + side - 1; y <= target.bottom(); y += side)
        painter.fillRect(target.left(), y, target.width(), 1, line);
}

/// Whether the four cells beside it have its number.
bool isLevelAround(const core::Layers& layers, core::Layer layer, core::Cell cell)
{
    return std::ranges::all_of(std::array<core::Cell, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}, [&](core::Cell step) {
        return !layers.bounds().contains(cell + step) || layers.at(layer, cell + step) == layers.at(layer, cell);
    });
}

/// A tile's number is small and in a corner, so that the tile shows.
void paintNumbers(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, const CellPictures& pictures,
                  const core::CellRect& cells)
{
    const bool areTiles = cursor.layer().sort == core::Layer::Tiles;
    if (layout.cellSize < (areTiles ? 2 : 1) * kSmallestCellWithText)
        return;
    QFont font = painter.font();
    core::forEachCell(cells, [&](core::Cell cell) {
        const int value = core::tileIn(cursor.map()->layers().at(cursor.layer(), cell));
        if (areTiles && value == 0)
            return;
        const bool isOnDark = qGray(pictures.colourOf(cell)) < 140;
        font.setPixelSize(qFloor(layout.cellSize * (areTiles ? 0.3 : value < 100 ? 0.52 : 0.42)));
        painter.setFont(font);
        // Level ground is faint, so that steps and walls stand out.
        const bool isFaint = cell != cursor.current() && isLevelAround(cursor.map()->layers(), cursor.layer(), cell);
        painter.setPen(QColor::fromHsl(0, 0, isOnDark ? 255 : 16, isFaint ? 60 : value == 0 ? 110 : 255));
        painter.drawText(layout.rectOf(only(cell)).adjusted(1, 0, -1, 0),
                         areTiles ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignCenter, QString::number(value));
    });
}

void paintFootprints(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, Footprints& footprints)
{
    const QPointF middle = QRectF(layout.rectOf(cursor.map()->heights().bounds())).center();
    const QTransform toWidget
        = QTransform::fromTranslate(middle.x(), middle.y()).scale(layout.cellSize, layout.cellSize);
    QColor inside = kFootprintColour;
    inside.setAlpha(70);
    painter.setBrush(inside);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [thing, shape] : footprints.all()) {
        if (!toWidget.mapRect(shape.boundingRect()).intersects(painter.viewport()))
            continue;
        painter.setPen(QPen(cursor.chosenThings().contains(thing) ? kSelectionColour : kFootprintColour, 2));
        painter.drawPath(toWidget.map(shape));
    }
}

void paintRoute(QPainter& painter, const GridLayout& layout, const Map& map, const Thing& thing)
{
    const auto pointOf = [&](const auto& place) {
        return layout.rectOf({}).topLeft()
            + QPointF(place.x - map.heights().minX(), place.z - map.heights().minZ()) * layout.cellSize / core::kBlock;
    };
    QPolygonF line{pointOf(thing)};
    for (const Waypoint& point : thing.route)
        line << pointOf(point);
    painter.setPen(QPen(kSelectionColour, 2, Qt::DashLine));
    painter.drawPolyline(line);
    painter.setPen(Qt::black);
    painter.setBrush(kSelectionColour);
    for (const QPointF point : line.sliced(1))
        painter.drawEllipse(point, 4, 4);
}

/// Its kind's picture on a dot that points the way it faces. A player's is blue.
void paintThings(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, KindPictures& kinds,
                 const core::CellRect& cells)
{
    const Map& map = *cursor.map();
    const double radius = std::max(layout.cellSize * 0.42, 3.0);
    QPainterPath shape(QPointF(0, 1.4 * radius));
    shape.arcTo(-radius, -radius, 2 * radius, 2 * radius, -45, 270);
    shape.closeSubpath();
    QFont font = painter.font();
    font.setPixelSize(std::max(qFloor(layout.cellSize / 2), 1));
    painter.setFont(font);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const ThingId id : thingsIn(map, cells)) {
        const Thing& thing = map.things().at(id);
        const bool isLarge = layout.cellSize >= kSmallestCellWithText;
        const QImage picture = isLarge ? kinds.of(thing.kind) : QImage();
        const QRectF cell = layout.rectOf(only(nearestCell(map, thing)));
        const QColor own = picture.isNull()
            ? QColor::fromHsv(static_cast<int>(260 + qChecksum(thing.kind.toUtf8()) % 270) % 360, 220, 190)
            : QColor(250, 250, 245, 215);
        painter.setPen(cursor.chosenThings().contains(id) ? QPen(kSelectionColour, 2.5)
                                                          : QPen(picture.isNull() ? Qt::white : Qt::darkGray, 1));
        painter.setBrush(thing.role == Thing::Role::None ? own : QColor(0x1e6fe0));
        painter.drawPath(
            QTransform::fromTranslate(cell.center().x(), cell.center().y()).rotate(-thing.facing).map(shape));
        painter.setPen(Qt::white);
        QRectF frame(
            {},
            QSizeF(picture.size()).scaled(cell.size() * (picture.hasAlphaChannel() ? 0.86 : 0.7), Qt::KeepAspectRatio));
        frame.moveCenter(cell.center());
        if (!picture.isNull())
            painter.drawImage(frame, picture);
        else if (isLarge)
            painter.drawText(cell, Qt::AlignCenter, thing.kind.left(1));
    }
    for (const ThingId id : cursor.chosenThings())
        paintRoute(painter, layout, map, map.things().at(id));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintMarks(QPainter& painter, const GridLayout& layout, const MapCursor& cursor)
{
    painter.setBrush(Qt::NoBrush);
    if (cursor.hover()) {
        painter.fillRect(layout.rectOf(cursor.hoverArea()), QColor(255, 255, 255, 70));
        painter.setOpacity(0.75);
        painter.drawImage(layout.rectOf(cursor.hoverArea()), cursor.hoverPicture());
        painter.setOpacity(1);
        painter.setPen(Qt::white);
        painter.drawRect(layout.rectOf(cursor.hoverArea()).adjusted(0, 0, -1, -1));
    }
    const QRect selection = layout.rectOf(cursor.selection()).adjusted(0, 0, -1, -1);
    painter.setPen(QPen(QColor(0, 0, 0, 170), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(selection);
    painter.setPen(QPen(kSelectionColour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(selection);
    painter.drawRect(layout.rectOf(only(cursor.current())).adjusted(0, 0, -1, -1));
}

/// Rows and columns count from 1, as they do in messages. Where cells are small, only some are numbered.
void paintHeaders(QPainter& painter, const QRect& area, const GridLayout& layout, const core::CellRect& cells,
                  const core::CellRect& selection, const QPalette& palette)
{
    for (const bool isTop : {true, false}) {
        const QRect strip = isTop ? QRect(layout.headers.width(), 0, area.width(), layout.headers.height())
                                  : QRect(0, layout.headers.height(), layout.headers.width(), area.height());
        const auto inStrip = [&](const QRect& rect) {
            return isTop ? QRect(rect.x(), 0, rect.width(), strip.height())
                         : QRect(0, rect.y(), strip.width(), rect.height());
        };
        painter.setClipRect(strip);
        painter.fillRect(strip, palette.window());
        painter.fillRect(inStrip(layout.rectOf(selection)),
                         QColor(kSelectionColour.red(), kSelectionColour.green(), kSelectionColour.blue(), 70));
        painter.setPen(palette.color(QPalette::WindowText));

        const int end = isTop ? cells.endColumn() : cells.endRow();
        const int room = isTop ? painter.fontMetrics().horizontalAdvance(QString::number(end)) + 3
                               : painter.fontMetrics().height() - 2;
        int step = 1;
        for (int round = 0; step * layout.cellSize < room; ++round)
            step *= round % 2 == 0 ? 5 : 2;
        for (int number = (isTop ? cells.column : cells.row) / step * step + step; number <= end; number += step)
            painter.drawText(inStrip(layout.rectOf(only({number - 1, number - 1}))), Qt::AlignCenter | Qt::TextDontClip,
                             QString::number(number));
    }
    painter.setClipping(false);
    painter.fillRect(QRect({}, layout.headers), palette.window());
}

} // namespace

QRect GridLayout::rectOf(const core::CellRect& area) const
{
    return {QPoint(headers.width(), headers.height()) - scroll
                + QPoint(qFloor(area.column * cellSize), qFloor(area.row * cellSize)),
            QSize(qCeil(area.width * cellSize), qCeil(area.depth * cellSize))};
}

core::Cell GridLayout::cellAt(QPoint position) const
{
    const QPoint offset = position - rectOf({}).topLeft();
    return {qFloor(offset.x() / cellSize), qFloor(offset.y() / cellSize)};
}

QTransform GridLayout::toWidget() const
{
    const QPoint corner = rectOf({}).topLeft();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(cellSize, cellSize);
}

void paintGrid(QPainter& painter, const QRect& area, const GridLayout& layout, const MapCursor& cursor,
               KindPictures& kinds, Footprints& footprints, const QPalette& palette)
{
    const Map& map = *cursor.map();
    const core::CellRect cells = map.heights().bounds().intersected(
        core::CellRect::spanning(layout.cellAt(area.topLeft()), layout.cellAt(area.bottomRight())));
    painter.save();
    const CellPictures pictures(map.layers(), cursor.scenery(), cursor.cutaway(), cursor.layer());
    paintCells(painter, layout, cursor, pictures, cells);
    paintNumbers(painter, layout, cursor, pictures, cells);
    paintFootprints(painter, layout, cursor, footprints);
    paintThings(painter, layout, cursor, kinds, cells);
    for (const auto& [name, overlay] : cursor.overlays()) {
        painter.save();
        overlay->paint(painter, cursor.mapName(), layout.toWidget());
        painter.restore();
    }
    paintMarks(painter, layout, cursor);
    painter.restore();

    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintHeaders(painter, area, layout, cells, cursor.selection(), palette);
}

} // namespace tsumiki
