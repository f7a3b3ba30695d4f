#include "editor/map/HeightGrid.h"

#include "editor/edits/MapEdits.h"
#include "editor/widgets/MapOverlay.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>
#include <QtMath>

#include <algorithm>

namespace tsumiki {
namespace {

constexpr double kSmallestCell = 1.0 / 16;
constexpr double kLargestCell = 72;
constexpr int kSmallestFittedCell = 18;
constexpr int kLargestFittedCell = 36;

} // namespace

HeightGrid::HeightGrid(MapTools& tools, Footprints& footprints, QWidget* parent)
    : QAbstractScrollArea(parent),
      m_tools(tools),
      m_cursor(tools.cursor()),
      m_footprints(footprints),
      m_typing(m_cursor),
      m_kindPictures(m_cursor.document())
{
    setAccessibleName(tr("Heights"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    const auto repaint = [this] { viewport()->update(); };
    connect(&m_cursor, &MapCursor::cellsChanged, this, repaint);
    connect(&m_cursor, &MapCursor::layerChanged, this, repaint);
    connect(&m_kindPictures, &KindPictures::changed, this, repaint);
    connect(&m_cursor, &MapCursor::hoverChanged, this, repaint);
    connect(&m_cursor, &MapCursor::thingsChanged, this, repaint);
    connect(&m_cursor, &MapCursor::reachChanged, this, repaint);
    connect(&m_cursor, &MapCursor::overlaysChanged, this, repaint);
    connect(&m_cursor, &MapCursor::mapChanged, this, &HeightGrid::updateScrollBars);
    connect(&m_cursor, &MapCursor::selectionChanged, this, &HeightGrid::revealCurrent);
}

GridLayout HeightGrid::gridLayout() const
{
    const int digits = m_cursor.map() && m_cursor.map()->heights().depth() > 99 ? 4 : 2;
    return {m_cellSize,
            {fontMetrics().horizontalAdvance('0') * digits + 10, fontMetrics().height() + 2},
            {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
}

void HeightGrid::zoom(int steps, std::optional<QPoint> fixed)
{
    const GridLayout before = gridLayout();
    const QPoint point
        = fixed.value_or(before.rectOf(core::CellRect::spanning(m_cursor.current(), m_cursor.current())).center());
    const QPoint offset = point - before.rectOf({}).topLeft();
    const double next = m_cellSize + steps < 2 ? std::ldexp(m_cellSize, steps)
                                               : m_cellSize + steps * std::max(std::floor(m_cellSize / 5), 1.0);
    m_cellSize = std::clamp(next, kSmallestCell, kLargestCell);
    m_keepsFitting = false;
    updateScrollBars();
    const QPoint scroll = before.scroll + offset * m_cellSize / before.cellSize - offset;
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void HeightGrid::fit()
{
    m_keepsFitting = true;
    updateScrollBars();
}

void HeightGrid::frame(const core::CellRect& area)
{
    const QSizeF room = maximumViewportSize() - gridLayout().headers;
    const double exact = std::clamp<double>(std::min(room.width() / area.width, room.height() / area.depth),
                                            kSmallestCell, kLargestFittedCell);
    m_cellSize = exact >= 1 ? std::floor(exact) : std::exp2(std::floor(std::log2(exact)));
    m_keepsFitting = false;
    updateScrollBars();
    centreOn(area);
}

void HeightGrid::centreOn(const core::CellRect& area)
{
    const QSizeF room = maximumViewportSize() - gridLayout().headers;
    horizontalScrollBar()->setValue(qRound((area.column + area.width / 2.0) * m_cellSize - room.width() / 2));
    verticalScrollBar()->setValue(qRound((area.row + area.depth / 2.0) * m_cellSize - room.height() / 2));
}

bool HeightGrid::handleKey(const QKeyEvent& event)
{
    return m_cursor.map() && (m_tools.handleKey(event) || moveByKey(event) || editByKey(event));
}

bool HeightGrid::event(QEvent* event)
{
    // Tab moves between cells. Ctrl+Tab still leaves the grid.
    if (event->type() == QEvent::KeyPress && m_cursor.map()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool isTab = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
        if (isTab && key.modifiers().testFlag(Qt::ControlModifier))
            return focusNextPrevChild(key.key() == Qt::Key_Tab);
        if (isTab)
            return moveByKey(key);
    }
    return QAbstractScrollArea::event(event);
}

bool HeightGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_cursor.setHover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QString text;
    for (const auto& [name, overlay] : m_cursor.overlays())
        text += overlay->toolTipAt(help.pos(), m_cursor.mapName(), gridLayout().toWidget());
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : Qt::convertFromPlainText(text), viewport());
    return true;
}

void HeightGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_cursor.map())
        paintGrid(painter, viewport()->rect(), gridLayout(), m_cursor, m_kindPictures, m_footprints, palette());
}

void HeightGrid::resizeEvent(QResizeEvent*)
{
    updateScrollBars();
}

void HeightGrid::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
    const core::Cell cell = isByKey ? m_cursor.current() : gridLayout().cellAt(event->pos());
    const QPoint middle = viewport()->mapToGlobal(gridLayout().rectOf(core::CellRect::spanning(cell, cell)).center());
    if (m_cursor.map())
        Q_EMIT menuWanted(isByKey ? middle : event->globalPos(), m_cursor.clamped(cell));
}

void HeightGrid::keyPressEvent(QKeyEvent* event)
{
    // With Alt, keys are the camera's.
    event->setAccepted(!event->modifiers().testFlag(Qt::AltModifier) && handleKey(*event));
}

void HeightGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_cursor.map())
        return;
    m_isPressOnOverlay = false;
    // A copy, since an overlay may take itself away.
    for (const auto& [name, overlay] : std::map(m_cursor.overlays())) {
        m_isPressOnOverlay = overlay->press(event->position(), m_cursor.mapName(), gridLayout().toWidget());
        if (m_isPressOnOverlay)
            return;
    }
    m_pressedAt = event->pos();
    const core::Cell cell = gridLayout().cellAt(event->pos());
    if (selectsByItself())
        selectAt(event->pos(), event->modifiers().testFlag(Qt::ShiftModifier));
    else
        m_tools.press(cell, event->modifiers(), targetAt(cell));
}

void HeightGrid::mouseMoveEvent(QMouseEvent* event)
{
    const bool isDragging = event->buttons().testFlag(Qt::LeftButton) && !m_isPressOnOverlay;
    if (isDragging && m_cursor.map() && selectsByItself())
        selectAt(event->pos(), true);
    else if (isDragging)
        m_tools.drag(gridLayout().cellAt(event->pos()));
    const GridLayout layout = gridLayout();
    const bool isOnCells = event->pos().x() >= layout.headers.width() && event->pos().y() >= layout.headers.height();
    m_cursor.setHover(isOnCells ? std::optional(layout.cellAt(event->pos())) : std::nullopt);
}

void HeightGrid::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QAbstractScrollArea::wheelEvent(event);
    else if (const int turn = event->angleDelta().y(); turn != 0)
        zoom(turn > 0 ? 1 : -1, event->position().toPoint());
}

bool HeightGrid::moveByKey(const QKeyEvent& event)
{
    const bool withShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const int far = core::kMaxMapSide;
    const int step = event.modifiers().testFlag(Qt::ControlModifier) ? far : 1;
    const int page = std::max(qFloor(viewport()->height() / m_cellSize) - 1, 1);
    const QHash<int, QPoint> moves{{Qt::Key_Left, {-step, 0}},       {Qt::Key_Right, {step, 0}},
                                   {Qt::Key_Up, {0, -step}},         {Qt::Key_Down, {0, step}},
                                   {Qt::Key_Home, {-far, 1 - step}}, {Qt::Key_End, {far, step - 1}},
                                   {Qt::Key_PageUp, {0, -page}},     {Qt::Key_PageDown, {0, page}}};
    const core::Cell from = m_cursor.current();
    const std::optional<int> tabStart = m_tabStart;

    if (const auto move = moves.find(event.key()); move != moves.end()) {
        m_cursor.moveTo({from.column + move->x(), from.row + move->y()}, withShift);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        m_cursor.moveTo({tabStart.value_or(from.column), from.row + (withShift ? -1 : 1)});
    } else if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab) {
        const core::Heightmap& heights = m_cursor.map()->heights();
        const int next
            = from.row * heights.width() + from.column + (withShift || event.key() == Qt::Key_Backtab ? -1 : 1);
        const int index = std::clamp(next, 0, heights.width() * heights.depth() - 1);
        m_cursor.moveTo({index % heights.width(), index / heights.width()});
        if (m_cursor.current().row == from.row)
            m_tabStart = tabStart.value_or(from.column);
    } else {
        return false;
    }
    return true;
}

bool HeightGrid::editByKey(const QKeyEvent& event)
{
    const QChar letter = event.text().size() == 1 ? event.text().normalized(QString::NormalizationForm_KC)[0] : QChar();
    Document& document = m_cursor.document();
    if (letter.isDigit() && m_cursor.layer().holdsMaterials() && m_tools.tool() != Tool::Select) {
        pickMaterial(letter.digitValue());
    } else if (letter.isDigit()) {
        if (const Result<> typed = m_typing.type(letter); !typed)
            Q_EMIT refused(typed.error());
    } else if (letter == '+' || letter == '=' || letter == '-') {
        raiseCells(document, m_cursor.grid(), m_cursor.selection(), letter == '-' ? -1 : 1);
    } else if (event.key() == Qt::Key_Backspace && m_typing.isActive()) {
        m_typing.erase();
    } else if (event.key() == Qt::Key_Backspace) {
        fillCells(document, m_cursor.grid(), m_cursor.selection(), 0);
    } else if (event.key() == Qt::Key_Escape && m_typing.isActive()) {
        m_typing.cancel();
    } else if (event.key() == Qt::Key_Escape) {
        letGo();
    } else {
        return false;
    }
    return true;
}

/// Nothing is then chosen, and the Inspector shows the map.
void HeightGrid::letGo()
{
    m_tools.setTool(m_tools.worksOnThings() ? Tool::Things : Tool::Select);
    m_cursor.chooseThings({});
    m_cursor.moveTo(m_cursor.current());
}

/// With a brush in hand, a number takes up that material, and paints the cell under the pointer with it.
void HeightGrid::pickMaterial(int number)
{
    Brush brush = m_tools.brush();
    brush.material = number;
    m_tools.setBrush(brush);
    if (const std::optional<core::Cell> cell = m_cursor.hover();
        cell && (m_tools.tool() == Tool::Set || m_tools.tool() == Tool::Raise)) {
        m_tools.press(*cell, {}, {});
        m_tools.finish();
    }
}

void HeightGrid::selectAt(QPoint position, bool extends)
{
    const GridLayout layout = gridLayout();
    const bool wholeRows = m_pressedAt.x() < layout.headers.width();
    const bool wholeColumns = m_pressedAt.y() < layout.headers.height();
    const core::Cell cell = layout.cellAt(position);
    if (!extends)
        m_cursor.moveTo({wholeRows ? core::kMaxMapSide : cell.column, wholeColumns ? core::kMaxMapSide : cell.row});
    m_cursor.moveTo({wholeRows ? 0 : cell.column, wholeColumns ? 0 : cell.row}, true);
    if (!extends && (wholeRows || wholeColumns)) {
        horizontalScrollBar()->setValue(layout.scroll.x());
        verticalScrollBar()->setValue(layout.scroll.y());
    }
}

/// Its headers select whole rows and columns with any tool.
bool HeightGrid::selectsByItself() const
{
    const QSize headers = gridLayout().headers;
    return m_tools.tool() == Tool::Select || m_pressedAt.x() < headers.width() || m_pressedAt.y() < headers.height();
}

/// A large thing is chosen by a click anywhere on its footprint.
MapTools::Target HeightGrid::targetAt(core::Cell cell) const
{
    const bool chooses = m_tools.tool() == Tool::Things && m_tools.prompt().isEmpty();
    if (!chooses || !thingsIn(*m_cursor.map(), core::CellRect::spanning(cell, cell)).empty())
        return {};
    return {.thing = m_footprints.thingOver(cell)};
}

void HeightGrid::updateScrollBars()
{
    const QSize cells
        = m_cursor.map() ? QSize(m_cursor.map()->heights().width(), m_cursor.map()->heights().depth()) : QSize(1, 1);
    if (m_keepsFitting) {
        const QSize room = maximumViewportSize() - gridLayout().headers;
        m_cellSize = std::clamp(std::min(room.width() / cells.width(), room.height() / cells.height()),
                                kSmallestFittedCell, kLargestFittedCell);
    }
    const QSize shown = viewport()->size() - gridLayout().headers;
    const auto setUp = [&](QScrollBar* bar, int count, int length) {
        bar->setRange(0, std::max(qCeil(count * m_cellSize) - length, 0));
        bar->setPageStep(length);
        bar->setSingleStep(std::max(qCeil(m_cellSize), kSmallestFittedCell));
    };
    setUp(horizontalScrollBar(), cells.width(), shown.width());
    setUp(verticalScrollBar(), cells.height(), shown.height());
    viewport()->update();
}

void HeightGrid::revealCurrent()
{
    m_tabStart.reset();
    const QSize shown = viewport()->size() - gridLayout().headers;
    const auto reveal = [&](QScrollBar* bar, int index, int length) {
        bar->setValue(
            std::min(std::max(bar->value(), qCeil((index + 1) * m_cellSize) - length), qFloor(index * m_cellSize)));
    };
    reveal(horizontalScrollBar(), m_cursor.current().column, shown.width());
    reveal(verticalScrollBar(), m_cursor.current().row, shown.height());
    viewport()->update();
}

} // namespace tsumiki
