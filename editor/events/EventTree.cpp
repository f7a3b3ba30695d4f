#include "editor/events/EventTree.h"

#include "editor/events/SentenceColours.h"
#include "project/actions/ItemSentences.h"
#include "project/actions/Sentences.h"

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

/// The row itself, or the line into which it is folded.
QTreeWidgetItem* shownRowFor(QTreeWidgetItem* row)
{
    QTreeWidgetItem* shown = row;
    for (; row; row = row->parent()) {
        QTreeWidgetItem* holder = row->parent() ? row->parent() : row->treeWidget()->invisibleRootItem();
        if (row->parent() && !holder->isExpanded())
            shown = holder;
        else if (row->isHidden())
            shown = holder->child(holder->indexOfChild(row) - 1);
    }
    return shown;
}

/// Whether two lists of lines have the same rows, whatever those say. Either may be null.
bool haveSameRows(const Json& list, const Json& other, LineSort sort)
{
    const auto isSame = [sort](const Json& a, const Json& b) {
        const auto haveSameUnder = [&](const char* key) {
            const LineSort inner = qstrcmp(key, "choices") == 0 ? LineSort::Choice : LineSort::Action;
            return a.contains(key) && b.contains(key) ? haveSameRows(a[key], b[key], inner)
                                                      : a.contains(key) == b.contains(key);
        };
        if (a == b)
            return true;
        if (sort == LineSort::Action && actionTypeOf(a) != actionTypeOf(b))
            return false;
        const char* block = sort == LineSort::Action ? actionTypeOf(a)->blockKey() : "do";
        return (!block || haveSameUnder(block))
            && (sort == LineSort::Choice
                || (mayHaveElse(a) == mayHaveElse(b) && (!mayHaveElse(a) || haveSameUnder("else"))));
    };
    return list.type() == other.type() && std::equal(list.begin(), list.end(), other.begin(), other.end(), isSame);
}

} // namespace

EventTree::EventTree(const Settings& settings) : m_settings(settings)
{
    setObjectName("eventTree");
    setAccessibleName(tr("Events"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setExpandsOnDoubleClick(false);
    setIndentation(18);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        if (const Entry entry = m_rows[rowOf(item)].second; entry.sort == RowSort::Line)
            Q_EMIT opened(entry);
    });
    connect(this, &QTreeWidget::itemCollapsed, this, &EventTree::onFoldsChanged);
    connect(this, &QTreeWidget::itemExpanded, this, &EventTree::onFoldsChanged);
}

void EventTree::showEvents(const Json& events, bool isNamed, const QString& owner)
{
    const QSignalBlocker blocker(this);
    if (isNamed == m_isNamed && owner == m_owner && haveSameRows(events, m_events, LineSort::Event))
        return rewordRows(events);
    const std::optional<Entry> before = current();
    const int row = rowOf(currentItem());
    const int scrolled = verticalScrollBar()->value();
    m_events = events;
    m_isNamed = isNamed;
    m_owner = owner;
    m_pressed.reset();
    m_rows.clear();
    clear();
    if (events.is_array())
        addList(*invisibleRootItem(), EventPath());
    colourRows();
    restoreFolds();
    if (!m_rows.empty()) {
        const auto same = std::ranges::find_if(m_rows, [&](const auto& each) { return each.second == before; });
        QTreeWidgetItem* item
            = (same != m_rows.end() ? *same : m_rows[std::clamp(row, 0, static_cast<int>(m_rows.size()) - 1)]).first;
        setCurrentItem(shownRowFor(item), 0, QItemSelectionModel::ClearAndSelect);
    }
    verticalScrollBar()->setValue(scrolled);
}

std::optional<EventTree::Entry> EventTree::current() const
{
    const int row = rowOf(currentItem());
    return row >= 0 && row < std::ssize(m_rows) ? std::optional(m_rows[row].second) : std::nullopt;
}

std::optional<EventPath> EventTree::currentLine() const
{
    const std::optional<Entry> entry = current();
    if (!entry || entry->path.empty())
        return std::nullopt;
    return entry->sort == RowSort::Line ? entry->path : entry->path.parent_pointer();
}

void EventTree::select(const Entry& entry)
{
    const auto found = std::ranges::find_if(m_rows, [&](const auto& each) { return each.second == entry; });
    if (found == m_rows.end())
        return;
    while (shownRowFor(found->first) != found->first)
        shownRowFor(found->first)->setExpanded(true);
    setCurrentItem(found->first, 0, QItemSelectionModel::ClearAndSelect);
}

void EventTree::foldAll(bool folds)
{
    {
        const QSignalBlocker blocker(this);
        for (const auto& [item, entry] : m_rows)
            item->setExpanded(!folds || item->parent());
    }
    onFoldsChanged();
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
    } else if (const char* block = sort == LineSort::Action ? actionTypeOf(m_events[line])->blockKey() : nullptr;
               block && gapAtEnd(m_events, line / block).index == 0) {
        // A block that has just been added is filled next.
        return Gap{line / block, 0};
    }
    // After the nearest line of that sort which it is in.
    while (!line.empty() && sortOfLine(line) != sort)
        line = line.parent_pointer().empty() ? EventPath() : line.parent_pointer().parent_pointer();
    return line.empty() ? std::nullopt : std::optional(Gap{line.parent_pointer(), gapBefore(line).index + 1});
}

void EventTree::light(const QStringList& paths)
{
    if (std::exchange(m_lit, paths) != paths)
        lightRows();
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

void EventTree::changeEvent(QEvent* event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colourRows();
}

void EventTree::addList(QTreeWidgetItem& parent, const EventPath& list)
{
    const LineSort sort = sortOfList(list);
    const std::size_t count = gapAtEnd(m_events, list).index;
    for (std::size_t index = 0; index < count; ++index) {
        const EventPath path = list / index;
        const Json& line = std::as_const(m_events)[path];
        QTreeWidgetItem& row = addRow(parent, {RowSort::Line, path}, sentenceAt(path));
        if (const char* block = sort == LineSort::Action ? actionTypeOf(line)->blockKey() : "do")
            addList(row, path / block);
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
    if (entry.sort != RowSort::Adder && &parent == invisibleRootItem()) {
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
    }
    m_rows.emplace_back(item, entry);
    return *item;
}

QString EventTree::sentenceAt(const EventPath& path) const
{
    const Json& line = m_events[path];
    const LineSort sort = sortOfLine(path);
    return sort == LineSort::Event ? sentenceOfEvent(line)
        : sort == LineSort::Action ? sentenceOfAction(m_settings, line)
                                   : sentenceOfChoice(line);
}

void EventTree::rewordRows(const Json& events)
{
    const Json before = std::exchange(m_events, events);
    for (const auto& [item, entry] : m_rows) {
        // Any line but a message may speak of an item or a quest, which may have another name by now.
        if (entry.sort != RowSort::Line
            || (events[entry.path].contains(core::action::Say::kKey) && before[entry.path] == events[entry.path]))
            continue;
        item->setText(0, sentenceAt(entry.path));
        item->setToolTip(0, "<qt>" + item->text(0).toHtmlEscaped());
    }
    if (before == events)
        return;
    m_pressed.reset();
    if (!m_folded[m_owner].isEmpty())
        restoreFolds();
}

void EventTree::colourRows()
{
    const QSignalBlocker blocker(this);
    for (const auto& [item, entry] : m_rows) {
        if (entry.sort == RowSort::Adder) {
            item->setForeground(0, palette().placeholderText());
            continue;
        }
        // "Otherwise" and a choice are parts of an action.
        EventPath line = entry.sort == RowSort::Else ? entry.path.parent_pointer() : entry.path;
        if (sortOfLine(line) == LineSort::Choice)
            line = line.parent_pointer().parent_pointer();
        if (sortOfLine(line) == LineSort::Action)
            item->setForeground(0, colourOf(*actionTypeOf(std::as_const(m_events)[line]), palette()));
    }
}

void EventTree::lightRows()
{
    const QSignalBlocker blocker(this);
    QSet<const QTreeWidgetItem*> lit;
    for (const auto& [item, entry] : m_rows) {
        if (entry.sort == RowSort::Line && m_lit.contains(QString::fromStdString(entry.path.to_string())))
            lit << shownRowFor(item);
    }
    for (const auto& [item, entry] : m_rows) {
        item->setData(0, Qt::BackgroundRole, lit.contains(item) ? QVariant(kLitColour) : QVariant());
        // A selected row has a background of its own.
        item->setIcon(0, lit.contains(item) ? style()->standardIcon(QStyle::SP_MediaPlay) : QIcon());
    }
}

/// A row goes by what is inside it. So it stays folded when it is moved or reworded, and opens when that changes.
std::vector<QByteArray> EventTree::foldKeys() const
{
    std::vector<QByteArray> keys;
    QHash<QByteArray, int> counts;
    for (const auto& [item, entry] : m_rows) {
        QByteArray inside;
        if (item->childCount() > 0) {
            const Entry& first = m_rows[rowOf(item->child(0))].second;
            const EventPath list = first.sort == RowSort::Line ? first.path.parent_pointer() : first.path;
            inside = toBytes(m_events.contains(list) ? m_events[list] : Json::array());
        }
        keys.push_back(inside.isEmpty() ? inside : inside + QByteArray::number(++counts[inside]));
    }
    return keys;
}

void EventTree::restoreFolds()
{
    expandAll();
    const std::vector<QByteArray> keys = foldKeys();
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_folded[m_owner].contains(keys[row]))
            m_rows[row].first->setExpanded(false);
    }
    onFoldsChanged();
}

void EventTree::onFoldsChanged()
{
    const std::vector<QByteArray> keys = foldKeys();
    QSet<QByteArray>& folded = m_folded[m_owner];
    folded.clear();
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const auto& [item, entry] = m_rows[row];
        if (!keys[row].isEmpty() && !item->isExpanded())
            folded << keys[row];
        // "Otherwise" folds away with its line.
        if (QTreeWidgetItem* holder = item->parent() ? item->parent() : invisibleRootItem();
            entry.sort == RowSort::Else)
            item->setHidden(!holder->child(holder->indexOfChild(item) - 1)->isExpanded());
    }
    if (QTreeWidgetItem* row = currentItem(); row && shownRowFor(row) != row)
        setCurrentItem(shownRowFor(row), 0, QItemSelectionModel::ClearAndSelect);
    lightRows();
}

/// The upper half of a row is the gap above it, and the lower half is the one above the next.
std::optional<EventTree::Drop> EventTree::dropAt(QPoint point) const
{
    const QTreeWidgetItem* under = itemAt(1 + viewport()->width() / 2, point.y());
    int nearest = !under ? static_cast<int>(m_rows.size()) - 1
                         : rowOf(under) + (point.y() > visualItemRect(under).center().y() ? 1 : 0);
    const auto dropAbove = [&](int row) -> std::optional<Drop> {
        if (row < 0 || row >= std::ssize(m_rows) || m_rows[row].second.sort == RowSort::Else || !m_pressed)
            return std::nullopt;
        const auto& [item, entry] = m_rows[row];
        if (shownRowFor(item) != item)
            return std::nullopt;
        const Gap gap = entry.sort == RowSort::Line ? gapBefore(entry.path) : gapAtEnd(m_events, entry.path);
        Json trial = m_events;
        const QRect area = visualItemRect(item);
        return moveLine(trial, *m_pressed, gap) ? std::optional(Drop{gap, {area.topLeft(), area.topRight()}})
                                                : std::nullopt;
    };
    while (nearest >= 0 && nearest + 1 < std::ssize(m_rows)
           && shownRowFor(m_rows[nearest].first) != m_rows[nearest].first)
        ++nearest;
    for (int distance = 0; distance < std::ssize(m_rows); ++distance) {
        for (const int row : {nearest - distance, nearest + distance}) {
            if (std::optional<Drop> drop = dropAbove(row))
                return drop;
        }
    }
    return std::nullopt;
}

} // namespace tsumiki
