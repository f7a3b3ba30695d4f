#include "editor/events/EventTree.h"

#include "editor/events/Sentences.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tsumiki {
namespace {

using RowSort = EventTree::Entry::Sort;

const QColor kLitColour(0x3f, 0xb9, 0x50, 110);

int rowOf(const QTreeWidgetItem* item)
{
    return item ? item->data(0, Qt::UserRole).toInt() : -1;
}

} // namespace

EventTree::EventTree()
{
    setObjectName("eventTree");
    setAccessibleName(tr("Events"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setExpandsOnDoubleClick(false);
    setIndentation(22);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        if (const Entry entry = m_rows[rowOf(item)].second; entry.sort == RowSort::Line)
            Q_EMIT opened(entry);
    });
}

void EventTree::showEvents(const Json& events, bool isNamed)
{
    if (events == m_events && isNamed == m_isNamed)
        return;
    const QSignalBlocker blocker(this);
    const std::optional<Entry> before = current();
    const int row = rowOf(currentItem());
    const int scrolled = verticalScrollBar()->value();
    m_events = events;
    m_isNamed = isNamed;
    m_pressed.reset();
    m_rows.clear();
    clear();
    if (events.is_array())
        addList(*invisibleRootItem(), EventPath());
    expandAll();
    if (!m_rows.empty())
        setCurrentItem(m_rows[std::clamp(row, 0, static_cast<int>(m_rows.size()) - 1)].first);
    if (before)
        select(*before);
    verticalScrollBar()->setValue(scrolled);
    light(std::exchange(m_lit, {}));
}

std::optional<EventTree::Entry> EventTree::current() const
{
    const int row = rowOf(currentItem());
    return row >= 0 && row < std::ssize(m_rows) ? std::optional(m_rows[row].second) : std::nullopt;
}

void EventTree::select(const Entry& entry)
{
    for (const auto& [item, each] : m_rows) {
        if (each == entry)
            setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect);
    }
}

std::vector<EventPath> EventTree::selectedLines() const
{
    std::vector<EventPath> lines;
    for (const auto& [item, entry] : m_rows) {
        const bool isFixed = m_isNamed && entry.sort == RowSort::Line && sortOfLine(entry.path) == LineSort::Event;
        if (item->isSelected() && entry.sort == RowSort::Line && !isFixed
            && (lines.empty() || !isInside(entry.path, lines.back())))
            lines.push_back(entry.path);
    }
    return lines;
}

std::optional<Gap> EventTree::gapFor(LineSort sort) const
{
    const std::optional<Entry> entry = current();
    if (!entry || (m_isNamed && sort == LineSort::Event))
        return std::nullopt;
    EventPath line = entry->path;
    if (entry->sort != RowSort::Line) {
        if (sortOfList(line) == sort)
            return gapAtEnd(m_events, line);
        if (line.empty())
            return m_events.empty() || sort == LineSort::Choice
                ? std::nullopt
                : std::optional(gapAtEnd(m_events, line / (m_events.size() - 1) / "do"));
        line.pop_back();
    } else if (sort == LineSort::Action && sortOfLine(line) != LineSort::Action) {
        return gapAtEnd(m_events, line / "do");
    }
    // After the nearest line of that sort which it is in.
    while (!line.empty() && sortOfLine(line) != sort)
        line = line.parent_pointer().empty() ? EventPath() : line.parent_pointer().parent_pointer();
    return line.empty() ? std::nullopt : std::optional(Gap{line.parent_pointer(), gapBefore(line).index + 1});
}

void EventTree::light(const QStringList& paths)
{
    if (std::exchange(m_lit, paths) == paths)
        return;
    const QSignalBlocker blocker(this);
    for (const auto& [item, entry] : m_rows) {
        const bool isLit
            = entry.sort == RowSort::Line && paths.contains(QString::fromStdString(entry.path.to_string()));
        item->setData(0, Qt::BackgroundRole, isLit ? QVariant(kLitColour) : QVariant());
        // A selected row has a background of its own.
        item->setIcon(0, isLit ? style()->standardIcon(QStyle::SP_MediaPlay) : QIcon());
    }
}

void EventTree::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Entry> entry = current();
    if (entry && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT opened(*entry);
    else
        QTreeWidget::keyPressEvent(event);
}

void EventTree::mousePressEvent(QMouseEvent* event)
{
    QTreeWidget::mousePressEvent(event);
    const std::vector<EventPath> lines = selectedLines();
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    m_pressed = isPlain && lines.size() == 1 && itemAt(event->pos()) ? std::optional(lines.front()) : std::nullopt;
    m_pressedAt = event->pos();
}

void EventTree::mouseMoveEvent(QMouseEvent* event)
{
    m_isDragging = m_pressed
        && (m_isDragging || (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance());
    if (!m_isDragging)
        return;
    m_drop = dropAt(event->pos());
    if (QTreeWidgetItem* edge = itemAt(event->pos());
        edge && (event->pos().y() < 20 || event->pos().y() > height() - 20))
        scrollToItem(event->pos().y() < 20 ? itemAbove(edge) : itemBelow(edge));
    viewport()->update();
}

void EventTree::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<EventPath> line = std::exchange(m_pressed, std::nullopt);
    const std::optional<Drop> drop = std::exchange(m_drop, std::nullopt);
    m_isDragging = false;
    QTreeWidget::mouseReleaseEvent(event);
    viewport()->update();
    const std::optional<Entry> entry = current();
    if (line && drop)
        Q_EMIT dragged(*line, drop->gap);
    else if (event->button() == Qt::LeftButton && entry && entry->sort == RowSort::Adder
             && itemAt(event->pos()) == currentItem())
        Q_EMIT opened(*entry);
}

void EventTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_drop)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(palette().highlight(), 3));
    painter.drawLine(m_drop->mark);
}

void EventTree::addList(QTreeWidgetItem& parent, const EventPath& list)
{
    const LineSort sort = sortOfList(list);
    const std::size_t count = gapAtEnd(m_events, list).index;
    for (std::size_t index = 0; index < count; ++index) {
        const EventPath path = list / index;
        const Json& line = std::as_const(m_events)[path];
        QTreeWidgetItem& row = addRow(parent, {RowSort::Line, path},
                                      sort == LineSort::Event        ? sentenceOfEvent(line)
                                          : sort == LineSort::Action ? sentenceOfAction(line)
                                                                     : sentenceOfChoice(line));
        const ActionType::Blocks blocks
            = sort == LineSort::Action ? actionTypeOf(line)->blocks : ActionType::Blocks::DoAndElse;
        if (blocks != ActionType::Blocks::None)
            addList(row, path / (blocks == ActionType::Blocks::Choices ? "choices" : "do"));
        if (sort != LineSort::Choice && mayHaveElse(line))
            addList(addRow(parent, {RowSort::Else, path / "else"}, tr("Otherwise:")), path / "else");
    }
    if (sort == LineSort::Action)
        addRow(parent, {RowSort::Adder, list}, tr("+ Add an action…"));
    else if (sort == LineSort::Event && !m_isNamed)
        addRow(parent, {RowSort::Adder, list}, tr("+ Add an event…"));
    else if (sort == LineSort::Choice && count < core::kMaxChoices)
        addRow(parent, {RowSort::Adder, list}, tr("+ Add a choice"));
}

QTreeWidgetItem& EventTree::addRow(QTreeWidgetItem& parent, const Entry& entry, const QString& text)
{
    auto* item = new QTreeWidgetItem(&parent, {text});
    item->setData(0, Qt::UserRole, static_cast<int>(m_rows.size()));
    item->setToolTip(0, entry.sort == RowSort::Line ? "<qt>" + text.toHtmlEscaped() : QString());
    item->setSizeHint(0, {0, fontMetrics().height() + 7});
    if (entry.sort == RowSort::Adder) {
        item->setForeground(0, palette().placeholderText());
    } else if (&parent == invisibleRootItem()) {
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
    }
    m_rows.emplace_back(item, entry);
    return *item;
}

/// The upper half of a row is the gap above it, and the lower half is the one above the next.
std::optional<EventTree::Drop> EventTree::dropAt(QPoint point) const
{
    const QTreeWidgetItem* under = itemAt(1 + viewport()->width() / 2, point.y());
    const int nearest = !under ? static_cast<int>(m_rows.size()) - 1
                               : rowOf(under) + (point.y() > visualItemRect(under).center().y() ? 1 : 0);
    const auto dropAbove = [&](int row) -> std::optional<Drop> {
        if (row < 0 || row >= std::ssize(m_rows) || m_rows[row].second.sort == RowSort::Else || !m_pressed)
            return std::nullopt;
        const auto& [item, entry] = m_rows[row];
        const Gap gap = entry.sort == RowSort::Line ? gapBefore(entry.path) : gapAtEnd(m_events, entry.path);
        Json trial = m_events;
        const QRect area = visualItemRect(item);
        return moveLine(trial, *m_pressed, gap) ? std::optional(Drop{gap, {area.topLeft(), area.topRight()}})
                                                : std::nullopt;
    };
    for (int distance = 0; distance < std::ssize(m_rows); ++distance) {
        for (const int row : {nearest - distance, nearest + distance}) {
            if (std::optional<Drop> drop = dropAbove(row))
                return drop;
        }
    }
    return std::nullopt;
}

} // namespace tsumiki
