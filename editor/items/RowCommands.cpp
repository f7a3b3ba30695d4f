#include "editor/items/RowCommands.h"

#include "editor/edits/Names.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/NameCommands.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tsumiki {
namespace {

/// But for those in what the deleted items themselves do.
std::vector<Reference> usesOfVariables(const Project& project, const QStringList& variables)
{
    std::vector<Reference> uses = referencesIn(project);
    std::erase_if(uses, [&](const Reference& use) {
        const bool isOwn
            = use.owner && use.owner->sort == EventOwner::Sort::Item && variables.contains(use.owner->name);
        return (use.what != Named::Variable && use.what != Named::Item) || !variables.contains(use.name) || isOwn;
    });
    return uses;
}

} // namespace

RowCommands::RowCommands(RecordView& view, const QString& addText)
    : QObject(&view),
      m_view(view),
      m_records(view.records()),
      m_add(offer("add", addText, Qt::Key_Insert, [this] { add(); }))
{
    QAction* twin = offer("duplicate", tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    QAction* up = offer("up", tr("Move up"), Qt::CTRL | Qt::Key_Up, [this] { shift(-1); });
    QAction* down = offer("down", tr("Move down"), Qt::CTRL | Qt::Key_Down, [this] { shift(1); });
    QAction* deleting = offer("delete", tr("Delete the row"), Qt::CTRL | Qt::Key_Delete, [this] { remove(); });
    QAction* clearing = offer("clear-cells", tr("Clear"), QKeySequence::Delete, [this] { clear(); });
    QAction* copying = offer("copy-lines", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    QAction* pasting = offer("paste-lines", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    QAction* cutting = offer("cut-lines", tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        clear();
    });
    m_needRows = {twin, up, down, deleting, clearing, copying, cutting};
    m_tools = {m_add, twin, deleting, nullptr, up, down};
    m_menu = {cutting, copying, pasting, clearing, nullptr, m_add, twin, deleting, up, down};
    if (m_records.table().hasVariables()) {
        m_needRows << offer("rename", tr("Rename its variable"), {}, [this] { rename(); });
        m_menu << m_needRows.last();
    }
    connect(&view, &RecordView::rowDragged, this, &RowCommands::move);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowCommands::enableActions);
    enableActions();
}

QAction* RowCommands::offer(const char* name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& act)
{
    QAction* action = makeAction(this, name, text, keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_view.addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        // The command palette can reach a table that is not showing, whose rows are out of date.
        if (!m_view.isVisible())
            return;
        // This also finishes a cell that is being typed.
        m_view.setFocus();
        act();
    });
    return action;
}

void RowCommands::enableActions()
{
    for (QAction* action : m_needRows)
        action->setEnabled(m_view.selectionModel()->hasSelection());
}

/// After the current row, with its name ready to be typed.
void RowCommands::add()
{
    Q_EMIT allRowsWanted();
    TableRows rows = m_records.rows();
    const int at = m_view.currentRow() < 0 ? m_records.rowCount() : m_view.currentRow() + 1;
    rows.insert(rows.begin() + at, {.record = m_records.table().freshRecord});
    if (!m_records.change(rows, tr("Add")))
        return;
    m_view.goTo(at, m_view.columnOf(TableColumn::Sort::Wording));
    m_view.open(m_view.currentIndex());
}

void RowCommands::duplicate()
{
    const QList<int> chosen = m_view.selectedRows();
    TableRows rows = m_records.rows();
    QStringList taken = variablesOf(m_records.document().project());
    QList<int> made;
    for (const int row : chosen) {
        TableRow twin{.record = rows[row].record};
        if (m_records.table().hasVariables())
            taken << (twin.variable = freeVariable(taken, rows[row].variable));
        made << chosen.last() + 1 + static_cast<int>(made.size());
        rows.insert(rows.begin() + made.last(), twin);
    }
    if (m_records.change(rows, tr("Duplicate")))
        m_view.selectWholeRows(made);
}

void RowCommands::rename()
{
    m_view.goTo(m_view.currentRow(), m_view.columnOf(TableColumn::Sort::Variable));
    m_view.open(m_view.currentIndex());
}

void RowCommands::remove()
{
    const QList<int> chosen = m_view.selectedRows();
    const Project& project = m_records.document().project();
    QStringList variables;
    for (const int row : chosen)
        variables << m_records.rows()[row].variable;
    if (m_records.table().hasVariables()
        && !mayRemove(&m_view, project, excerpt(variables.join(", ")), usesOfVariables(project, variables)))
        return;
    // Another program may have saved the project while the user was asked.
    TableRows rows;
    for (int row = 0; row < m_records.rowCount(); ++row) {
        const TableRow& each = m_records.rows()[row];
        if (m_records.table().hasVariables() ? !variables.contains(each.variable) : !chosen.contains(row))
            rows.push_back(each);
    }
    if (!chosen.isEmpty() && m_records.change(rows, tr("Delete")))
        m_view.goTo(std::min(chosen.first(), m_records.rowCount() - 1));
}

void RowCommands::clear()
{
    if (m_view.hasWholeRowsSelected())
        remove();
    else
        fillSelection({}, tr("Clear"));
}

void RowCommands::fillSelection(const QString& text, const QString& undoText)
{
    TableRows rows = m_records.rows();
    for (const QModelIndex& cell : m_view.selectedCells()) {
        if (const Result<> isSet = setCellText(rows[cell.row()], m_records.table().columns[cell.column()], text);
            !isSet) {
            Q_EMIT m_records.refused(isSet.error());
            return;
        }
    }
    m_records.change(rows, undoText);
}

/// `by` is 1 or -1.
void RowCommands::shift(int by)
{
    Q_EMIT allRowsWanted();
    QList<int> chosen = m_view.selectedRows();
    if (chosen.isEmpty() || chosen.first() + by < 0 || chosen.last() + by >= m_records.rowCount())
        return;
    const bool isOneCell = m_view.selectedCells().size() == 1;
    TableRows rows = m_records.rows();
    if (by > 0)
        std::ranges::reverse(chosen);
    for (int& row : chosen) {
        std::swap(rows[row], rows[row + by]);
        row += by;
    }
    m_records.change(rows, tr("Move a row"));
    if (isOneCell)
        m_view.goTo(chosen.first());
    else
        m_view.selectWholeRows(chosen);
}

void RowCommands::move(int from, int to)
{
    TableRows rows = m_records.rows();
    const TableRow moved = rows[from];
    rows.erase(rows.begin() + from);
    rows.insert(rows.begin() + to, moved);
    m_records.change(rows, tr("Move a row"));
    m_view.selectWholeRows({to});
}

void RowCommands::copy()
{
    TableRows chosen;
    for (const int row : m_view.selectedRows())
        chosen.push_back(m_records.rows()[row]);
    const QList<int> columns = m_view.selectedColumns();
    TextRows cells;
    for (const TableRow& row : chosen) {
        cells.emplace_back();
        for (const int column : columns)
            cells.last() << cellText(row, m_records.table().columns[column]);
    }
    const bool isWhole = m_view.hasWholeRowsSelected() && columns.size() > 1;
    QGuiApplication::clipboard()->setText(tabbedText(isWhole ? wholeRowsAsText(m_records.table(), chosen) : cells));
}

void RowCommands::paste()
{
    const TextRows cells = rowsOfTabbedText(QGuiApplication::clipboard()->text());
    if (cells.size() == 1 && cells.first().size() == 1 && m_view.selectedCells().size() > 1
        && !m_view.hasWholeRowsSelected())
        return fillSelection(cells.first().first(), tr("Paste"));
    TableRows rows = m_records.rows();
    const int before = m_records.rowCount();
    if (const Result<> pasted = pasteCells(rows, m_records.table(), cells, m_view.cellsFromCursor()); !pasted) {
        Q_EMIT m_records.refused(pasted.error());
    } else if (m_records.change(rows, tr("Paste")) && m_records.rowCount() > before) {
        Q_EMIT allRowsWanted();
        m_view.goTo(before);
    }
}

} // namespace tsumiki
