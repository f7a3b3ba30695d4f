#include "GridPainter.h"

#include "IntegerMath.h"

#include <QImage>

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

void paintColours(QPainter& painter, const GridLayout& layout, const Map& map, const core::CellRect& cells)
{
    QImage image(cells.width, cells.depth, QImage::Format_RGB32);
    for (int row = 0; row < cells.depth; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < cells.width; ++column)
            pixels[column] = 0xff000000 | map.colours.of(map.heights.at({cells.column + column, cells.row + row}));
    }
    const QRect target = layout.rectOf(cells);
    painter.drawImage(target, image);
    if (layout.cellSize < kSmallestCellWithLines)
        return;
    const QColor line(0, 0, 0, 45);
    for (int x = target.left() + layout.cellSize - 1; x <= target.right(); x += layout.cellSize)
        painter.fillRect(x, target.top(), 1, target.height(), line);
    for (int y = target.top() + layout.cellSize - 1; y <= target.bottom(); y += layout.cellSize)
        painter.fillRect(target.left(), y, target.width(), 1, line);
}

void paintNumbers(QPainter& painter, const GridLayout& layout, const Map& map, const core::CellRect& cells)
{
    QFont font = painter.font();
    for (int row = cells.row; row < cells.endRow(); ++row) {
        for (int column = cells.column; column < cells.endColumn(); ++column) {
            const int height = map.heights.at({column, row});
            const bool isOnDark = qGray(map.colours.of(height)) < 140;
            font.setPixelSize(layout.cellSize * (height < 100 ? 52 : 42) / 100);
            painter.setFont(font);
            // The ground's zeros are faint, so that what is built stands out.
            painter.setPen(QColor::fromHsl(0, 0, isOnDark ? 255 : 16, height == 0 ? 110 : 255));
            painter.drawText(layout.rectOf(only({column, row})), Qt::AlignCenter, QString::number(height));
        }
    }
}

/// A corner mark on each cell that holds a thing.
void paintThings(QPainter& painter, const GridLayout& layout, const Map& map)
{
    const int size = std::max(layout.cellSize / 3, 3);
    painter.setPen(Qt::NoPen);
    for (const Json& thing : map.things()) {
        if (const auto cell = map.heights.cellAt(qRound(thing.value("x", 0.0)), qRound(thing.value("z", 0.0)))) {
            const QPoint corner = layout.rectOf(only(*cell)).topLeft();
            painter.setBrush(thing.value("role", Json()).is_null() ? QColor(0xe0, 0x3c, 0x3c)
                                                                   : QColor(0x1e, 0x6f, 0xe0));
            painter.drawPolygon(QPolygon{corner, corner + QPoint(size, 0), corner + QPoint(0, size)});
        }
    }
}

void paintMarks(QPainter& painter, const GridLayout& layout, const MapCursor& cursor)
{
    painter.setBrush(Qt::NoBrush);
    if (const auto hover = cursor.hover()) {
        painter.fillRect(layout.rectOf(only(*hover)), QColor(255, 255, 255, 70));
        painter.setPen(Qt::white);
        painter.drawRect(layout.rectOf(only(*hover)).adjusted(0, 0, -1, -1));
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
    return {QPoint(headers.width(), headers.height()) - scroll + QPoint(area.column, area.row) * cellSize,
            QSize(area.width, area.depth) * cellSize};
}

core::Cell GridLayout::cellAt(QPoint position) const
{
    const QPoint offset = position - rectOf({}).topLeft();
    return {static_cast<int>(core::floorDiv(offset.x(), cellSize)),
            static_cast<int>(core::floorDiv(offset.y(), cellSize))};
}

void paintGrid(QPainter& painter, const QRect& area, const GridLayout& layout, const MapCursor& cursor,
               const QPalette& palette)
{
    const Map& map = *cursor.map();
    const core::CellRect cells = map.heights.bounds().intersected(
        core::CellRect::spanning(layout.cellAt(area.topLeft()), layout.cellAt(area.bottomRight())));
    painter.save();
    paintColours(painter, layout, map, cells);
    if (layout.cellSize >= kSmallestCellWithText)
        paintNumbers(painter, layout, map, cells);
    paintThings(painter, layout, map);
    paintMarks(painter, layout, cursor);
    painter.restore();

    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintHeaders(painter, area, layout, cells, cursor.selection(), palette);
}

} // namespace tsumiki
