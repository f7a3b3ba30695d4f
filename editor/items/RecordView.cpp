#include "editor/items/RecordView.h"

#include "editor/edits/ItemNames.h"
#include "editor/widgets/PicturePicker.h"
#include "editor/widgets/Search.h"

#include <QAbstractButton>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

/// Keeps the rows that have all the words, in any language.
class RowFilter : public QSortFilterProxyModel {
public:
    RowFilter(RecordModel& records, QObject* parent) : QSortFilterProxyModel(parent), m_records(records)
    {
        setSourceModel(&records);
    }

    void setWords(const QString& words)
    {
        m_words = words;
        invalidateRowsFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override
    {
        if (m_words.isEmpty())
            return true;
        QStringList texts;
        for (const TableColumn& column : m_records.table().columns) {
            if (column.sort != TableColumn::Sort::Actions)
                texts << cellText(m_records.rows()[row], column);
        }
        return likenessOf(m_words, texts.join(' ')) != Likeness::None;
    }

private:
    const RecordModel& m_records;
    QString m_words;
};

/// Completes a slot from those that other items have, and shows what a bonus looks like.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const RecordModel& records, QObject* parent) : QStyledItemDelegate(parent), m_records(records) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const TableColumn& column = m_records.table().columns[index.column()];
        auto* edit = new QLineEdit(parent);
        edit->setObjectName("cell");
        edit->setAccessibleName(column.fullHeading());
        edit->setFrame(false);
        if (column.sort == TableColumn::Sort::Bonus)
            edit->setPlaceholderText("power +2");
        if (column.sort == TableColumn::Sort::Slot) {
            edit->setCompleter(new QCompleter(slotNamesOf(m_records.document().project().settings), edit));
            edit->completer()->setCompletionMode(QCompleter::InlineCompletion);
        }
        return edit;
    }

private:
    const RecordModel& m_records;
};

QList<int> inOrderOnce(QList<int> numbers)
{
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

} // namespace

RecordView::RecordView(RecordModel& records) : m_records(records), m_filter(new RowFilter(records, this))
{
    setModel(m_filter);
    setItemDelegate(new CellDelegate(records, this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    // The corner's, which Qt gives no name.
    findChild<QAbstractButton*>()->setAccessibleName(tr("Select all"));
    setIconSize({RecordModel::kIconSide, RecordModel::kIconSide});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    QHeaderView* numbers = verticalHeader();
    numbers->setSectionResizeMode(QHeaderView::Fixed);
    numbers->setDefaultSectionSize(std::max(RecordModel::kIconSide + 2, fontMetrics().height() + 8));
    numbers->setDefaultAlignment(Qt::AlignCenter);
    numbers->setMinimumWidth(fontMetrics().horizontalAdvance("0000"));
    numbers->setSectionsMovable(true);
    showTranslations(false);
    connect(m_filter, &QAbstractItemModel::modelReset, this, [this] { showTranslations(m_showsTranslations); });

    // The rows move in the document, and not in the header.
    connect(numbers, &QHeaderView::sectionMoved, this, [this, numbers](int, int from, int to) {
        {
            const QSignalBlocker blocker(numbers);
            numbers->moveSection(to, from);
        }
        Q_EMIT rowDragged(m_filter->mapToSource(m_filter->index(from, 0)).row(),
                          m_filter->mapToSource(m_filter->index(to, 0)).row());
    });
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (!(cell.flags() & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable)))
            open(cell);
    });
}

void RecordView::setFilter(const QString& words)
{
    static_cast<RowFilter*>(m_filter)->setWords(words.trimmed());
}

void RecordView::showTranslations(bool shows)
{
    m_showsTranslations = shows;
    for (int column = 0; column < m_records.columnCount(); ++column)
        setColumnHidden(column, !shows && m_records.table().columns[column].isTranslation());
    if (currentIndex().isValid() && isColumnHidden(currentIndex().column()))
        goTo(currentRow(), columnOf(TableColumn::Sort::Wording));
    fitColumns();
}

int RecordView::currentRow() const
{
    return m_filter->mapToSource(currentIndex()).row();
}

QList<int> RecordView::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& cell : selectedCells())
        rows << cell.row();
    return inOrderOnce(rows);
}

QList<int> RecordView::selectedColumns() const
{
    QList<int> columns;
    for (const QModelIndex& cell : selectedCells())
        columns << cell.column();
    return inOrderOnce(columns);
}

QModelIndexList RecordView::selectedCells() const
{
    QModelIndexList cells = selectedIndexes();
    for (QModelIndex& cell : cells)
        cell = m_filter->mapToSource(cell);
    return cells;
}

bool RecordView::hasWholeRowsSelected() const
{
    const qsizetype shown = m_records.columnCount() - horizontalHeader()->hiddenSectionCount();
    const qsizetype cells = selectedIndexes().size();
    return cells > 0 && cells == shown * selectedRows().size();
}

PasteTarget RecordView::cellsFromCursor() const
{
    const int firstRow = selectedRows().value(0, m_records.rowCount());
    const int firstColumn = selectedColumns().value(0, columnOf(TableColumn::Sort::Wording));
    PasteTarget target;
    for (int row = firstRow; row < m_records.rowCount(); ++row) {
        if (m_filter->mapFromSource(m_records.index(row, 0)).isValid())
            target.rows << row;
    }
    for (int column = firstColumn; column < m_records.columnCount(); ++column) {
        if (!isColumnHidden(column))
            target.columns << column;
    }
    return target;
}

void RecordView::goTo(int row, int column)
{
    if (column < 0)
        column = currentIndex().isValid() ? currentIndex().column() : columnOf(TableColumn::Sort::Wording);
    // Not by the view, which would look at the keys that are held.
    selectionModel()->setCurrentIndex(m_filter->mapFromSource(m_records.index(row, column)),
                                      QItemSelectionModel::ClearAndSelect);
}

void RecordView::selectWholeRows(const QList<int>& rows)
{
    goTo(rows.value(0, -1));
    QItemSelection selection;
    for (const int row : rows) {
        const QModelIndex first = m_filter->mapFromSource(m_records.index(row, 0));
        selection.select(first, first);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

int RecordView::columnOf(TableColumn::Sort sort) const
{
    for (int column = 0; column < m_records.columnCount(); ++column) {
        if (m_records.table().columns[column].sort == sort && !isColumnHidden(column))
            return column;
    }
    return 0;
}

void RecordView::open(const QModelIndex& cell)
{
    if (!cell.isValid())
        return;
    const TableColumn::Sort sort = m_records.table().columns[cell.column()].sort;
    if (sort == TableColumn::Sort::Icon)
        pickIcon(cell);
    else if (sort == TableColumn::Sort::Actions)
        Q_EMIT actionsWanted(m_filter->mapToSource(cell).row());
    else if (sort == TableColumn::Sort::Flag)
        m_filter->setData(cell, cell.data(Qt::EditRole).toString().isEmpty() ? "TRUE" : "");
    else
        edit(cell);
}

void RecordView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (state() != EditingState && (isEnter || event->key() == Qt::Key_F2))
        open(currentIndex());
    else if (event->keyCombination() == (Qt::SHIFT | Qt::Key_Space))
        selectWholeRows(selectedRows());
    else
        QTableView::keyPressEvent(event);
}

void RecordView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

/// Enter goes on to the row below.
void RecordView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // Tab only moves on, since the next cell may have nothing to type in.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const QHash<int, CursorAction> moves{{QAbstractItemDelegate::SubmitModelCache, MoveDown},
                                         {QAbstractItemDelegate::EditNextItem, MoveNext},
                                         {QAbstractItemDelegate::EditPreviousItem, MovePrevious}};
    if (const QModelIndex next = moves.contains(hint) ? moveCursor(moves[hint], {}) : QModelIndex(); next.isValid())
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

/// Each is as wide as its heading at least, and they share the rest by their weights.
void RecordView::fitColumns()
{
    const std::vector<TableColumn>& columns = m_records.table().columns;
    const auto leastWidthOf = [&](int column) {
        return std::max(horizontalHeader()->sectionSizeHint(column),
                        columns[column].languages.size() > 1 && m_showsTranslations ? 10 * fontMetrics().height()
                            : columns[column].weight > 0                            ? 0
                                                                                    : iconSize().width() + 8);
    };
    int spare = viewport()->width();
    int weights = 0;
    for (int column = 0; column < std::ssize(columns); ++column) {
        spare -= isColumnHidden(column) ? 0 : leastWidthOf(column);
        weights += isColumnHidden(column) ? 0 : columns[column].weight;
    }
    // Rather than squeeze every text, it scrolls.
    spare = std::max(spare, 2 * weights);
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (!isColumnHidden(column))
            setColumnWidth(column, leastWidthOf(column) + spare * columns[column].weight / std::max(weights, 1));
    }
}

void RecordView::pickIcon(const QModelIndex& cell)
{
    // Another program may save the project, and so take the row away, while the picker is open.
    const QPersistentModelIndex kept(cell);
    const std::optional<QString> picked = PicturePicker(m_records.document().project(), PicturePicker::Wanted::Icon,
                                                        cell.data(Qt::EditRole).toString(), window())
                                              .ask();
    if (picked && kept.isValid())
        m_filter->setData(kept, *picked);
}

} // namespace tsumiki
