#include "GridPainter.h"

#include <QImage>
#include <QPainterPath>
#include <QtMath>

namespace tsumiki {
namespace {

constexpr int kSmallestCellWithText = 14;
constexpr int kSmallestCellWithLines = 6;
/// `terrain.frag` marks the selection in the same colour.
const QColor kSelectionColour(255, 199, 51);

core::CellRect only(core::Cell cell)
{
    return core::CellRect::spanning(cell, cell);
}

void paintColours(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, const core::CellRect& cells)
{
    // The second half is for cells out of reach, shaded as `terrain.frag` shades them.
    constexpr int levels = core::kMaxHeight + 1;
    const Map& map = *cursor.map();
    std::array<QRgb, std::size_t{2} * levels> colours{};
    for (int level = 0; level < levels; ++level) {
        const QRgb own = colours[level] = 0xff000000 | map.colours().of(level);
        colours[levels + level] = qRgb(qRed(own) * 2 / 5 + 69, qGreen(own) * 2 / 5 + 8, qBlue(own) * 2 / 5 + 46);
    }
    const int stride = qCeil(1 / layout.cellSize);
    const core::Heightmap& reach = cursor.reach();
    QImage image((cells.width + stride - 1) / stride, (cells.depth + stride - 1) / stride, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x) {
            const core::Cell cell{cells.column + x * stride, cells.row + y * stride};
            pixels[x] = colours[map.heights().at(cell) + (!reach.isEmpty() && reach.at(cell) == 0 ? levels : 0)];
        }
    }
    const QRect target = layout.rectOf(cells);
    painter.drawImage(target, image);

    const auto side = static_cast<int>(layout.cellSize);
    if (side < kSmallestCellWithLines)
        return;
    const QColor line(0, 0, 0, 45);
    for (int x = target.left() + side - 1; x <= target.right(); x += side)
        painter.fillRect(x, target.top(), 1, target.height(), line);
    for (int y = target.top() + side - 1; y <= target.bottom(); y += side)
        painter.fillRect(target.left(), y, target.width(), 1, line);
}

void paintNumbers(QPainter& painter, const GridLayout& layout, const Map& map, const core::CellRect& cells)
{
    QFont font = painter.font();
    for (int row = cells.row; row < cells.endRow(); ++row) {
        for (int column = cells.column; column < cells.endColumn(); ++column) {
            const int height = map.heights().at({column, row});
            const bool isOnDark = qGray(map.colours().of(height)) < 140;
            font.setPixelSize(qFloor(layout.cellSize * (height < 100 ? 0.52 : 0.42)));
            painter.setFont(font);
            // The ground's zeros are faint, so that what is built stands out.
            painter.setPen(QColor::fromHsl(0, 0, isOnDark ? 255 : 16, height == 0 ? 110 : 255));
            painter.drawText(layout.rectOf(only({column, row})), Qt::AlignCenter, QString::number(height));
        }
    }
}

/// A dot of its kind's colour, with a point the way it faces. A player's is blue.
void paintThings(QPainter& painter, const GridLayout& layout, const MapCursor& cursor, const core::CellRect& cells)
{
    const Map& map = *cursor.map();
    const double radius = std::max(layout.cellSize * 0.36, 3.0);
    QPainterPath shape(QPointF(0, 1.45 * radius));
    shape.arcTo(-radius, -radius, 2 * radius, 2 * radius, -45, 270);
    shape.closeSubpath();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ThingId id : thingsIn(map, cells)) {
        const Thing& thing = map.things().at(id);
        const QString& kind = thing.kind;
        const bool isChosen = cursor.chosenThings().contains(id);
        const QRectF cell = layout.rectOf(only(nearestCell(map, thing)));
        painter.setPen(isChosen ? QPen(kSelectionColour, 2.5) : QPen(Qt::white, 1));
        painter.setBrush(thing.role == Thing::Role::None
                             ? QColor::fromHsv(static_cast<int>(260 + qChecksum(kind.toUtf8()) % 270) % 360, 220, 190)
                             : QColor(0x1e6fe0));
        painter.drawPath(
            QTransform::fromTranslate(cell.center().x(), cell.center().y()).rotate(-thing.facing).map(shape));
        painter.setPen(Qt::white);
        if (layout.cellSize >= kSmallestCellWithText)
            painter.drawText(cell, Qt::AlignCenter, kind.left(1));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintMarks(QPainter& painter, const GridLayout& layout, const MapCursor& cursor)
{
    painter.setBrush(Qt::NoBrush);
    if (cursor.hover()) {
        painter.fillRect(layout.rectOf(cursor.hoverArea()), QColor(255, 255, 255, 70));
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

void paintGrid(QPainter& painter, const QRect& area, const GridLayout& layout, const MapCursor& cursor,
               const QPalette& palette)
{
    const Map& map = *cursor.map();
    const core::CellRect cells = map.heights().bounds().intersected(
        core::CellRect::spanning(layout.cellAt(area.topLeft()), layout.cellAt(area.bottomRight())));
    painter.save();
    paintColours(painter, layout, cursor, cells);
    if (layout.cellSize >= kSmallestCellWithText)
        paintNumbers(painter, layout, map, cells);
    paintThings(painter, layout, cursor, cells);
    paintMarks(painter, layout, cursor);
    painter.restore();

    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintHeaders(painter, area, layout, cells, cursor.selection(), palette);
}

} // namespace tsumiki
