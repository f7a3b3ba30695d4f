#include "editor/map/TilePicker.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tsumiki {

TilePicker::TilePicker(QWidget* parent) : QScrollArea(parent)
{
    setObjectName("tiles");
    setAccessibleName(tr("Tiles"));
    setToolTip(tr("Click a tile, or drag over a block of them"));
    setMinimumHeight(160);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setWidget(new QWidget);
    widget()->installEventFilter(this);
}

void TilePicker::setTileset(const SpritePixels& pixels)
{
    if (pixels.sprite.frames != m_pixels.sprite.frames || pixels.sprite.image != m_pixels.sprite.image)
        m_pick = {};
    m_pixels = pixels;
    arrange();
    fitSheet();
}

core::Grid TilePicker::block() const
{
    core::Grid block(m_pick.width, m_pick.depth);
    core::forEachCell(m_pick, [&](core::Cell cell) {
        block.set(cell - m_pick.corner(), m_frames[cell.row * m_cells.width + cell.column]);
    });
    return block;
}

void TilePicker::clearPick()
{
    m_pick = {};
    widget()->update();
}

QPoint TilePicker::placeOf(int frame) const
{
    const auto at = static_cast<int>(std::find(m_frames.begin(), m_frames.end(), frame + 1) - m_frames.begin());
    return rectOf({at % m_cells.width, at / m_cells.width, 1, 1}).center();
}

bool TilePicker::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != widget() || m_cells.isEmpty())
        return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::Paint) {
        paintSheet(static_cast<QPaintEvent*>(event)->rect());
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
        const QPoint place = static_cast<QMouseEvent*>(event)->pos();
        const core::Cell cell{std::clamp(place.x() / m_side, 0, m_cells.width - 1),
                              std::clamp(place.y() / m_side, 0, m_cells.depth - 1)};
        m_anchor = event->type() == QEvent::MouseButtonPress ? cell : m_anchor;
        m_pick = core::CellRect::spanning(m_anchor, cell);
        ensureVisible(place.x(), place.y(), 4, 4);
        widget()->update();
    } else if (event->type() == QEvent::MouseButtonRelease && !m_pick.isEmpty()) {
        Q_EMIT picked();
    } else {
        return QScrollArea::eventFilter(watched, event);
    }
    return true;
}

void TilePicker::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fitSheet();
}

void TilePicker::arrange()
{
    constexpr int looseColumns = 8;
    constexpr int mostCells = 1 << 18;
    const int count = m_pixels.frameCount();
    const SheetGrid grid = m_pixels.sprite.grid.value_or(SheetGrid());
    const auto cellOf = [&](int frame) {
        const QPoint middle = m_pixels.sprite.frames[frame].area.center() - QPoint(grid.margin, grid.margin);
        return core::Cell{static_cast<int>(middle.x() / (grid.cell.width() + grid.spacing)),
                          static_cast<int>(middle.y() / (grid.cell.height() + grid.spacing))};
    };
    const bool isGrid = m_pixels.sprite.grid && count > 0 && qint64{grid.columns} * grid.rows <= mostCells;
    m_cells = isGrid ? core::CellRect{0, 0, grid.columns, grid.rows}
                     : core::CellRect{0, 0, looseColumns, (count + looseColumns - 1) / looseColumns};
    m_frames.assign(static_cast<std::size_t>(m_cells.width) * m_cells.depth, 0);
    for (int frame = 0; frame < count; ++frame) {
        if (const core::Cell cell = isGrid ? cellOf(frame) : core::Cell{frame % looseColumns, frame / looseColumns};
            m_cells.contains(cell))
            m_frames[cell.row * m_cells.width + cell.column] = frame + 1;
    }
    m_pick = m_pick.intersected(m_cells);
}

void TilePicker::fitSheet()
{
    m_side = std::clamp((width() - verticalScrollBar()->sizeHint().width() - 4) / std::max(m_cells.width, 1), 20, 48);
    widget()->setFixedSize(rectOf(m_cells).size());
    widget()->update();
}

void TilePicker::paintSheet(const QRect& area)
{
    QPainter painter(widget());
    const core::CellRect shown = core::CellRect::spanning({area.left() / m_side, area.top() / m_side},
                                                          {area.right() / m_side, area.bottom() / m_side});
    core::forEachCell(m_cells.intersected(shown), [&](core::Cell cell) {
        const QRect square = rectOf({cell.column, cell.row, 1, 1});
        const QImage tile = m_pixels.frame(m_frames[cell.row * m_cells.width + cell.column] - 1);
        painter.fillRect(square, QColor::fromHsl(0, 0, (cell.column + cell.row) % 2 == 0 ? 110 : 125));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, tile.width() > m_side);
        painter.drawImage(square, tile);
    });
    for (const auto& [colour, thickness] : {std::pair(QColor(Qt::black), 4), {QColor(255, 199, 51), 2}}) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        if (!m_pick.isEmpty())
            painter.drawRect(rectOf(m_pick).adjusted(1, 1, -1, -1));
    }
}

QRect TilePicker::rectOf(const core::CellRect& cells) const
{
    return {cells.column * m_side, cells.row * m_side, cells.width * m_side, cells.depth * m_side};
}

} // namespace tsumiki
