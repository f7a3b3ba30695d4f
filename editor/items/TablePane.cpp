#include "editor/items/TablePane.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/UsesAction.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {

TablePane::TablePane(Document& document, const RecordTable& table, const Texts& texts, const QList<QAction*>& extras)
    : m_records(new RecordModel(document, table, this)),
      m_view(new RecordView(*m_records)),
      m_filter(filterField(texts.name + "/filter")),
      m_problem(problemLabel())
{
    auto* commands = new RowCommands(*m_view, texts.add);
    m_view->setObjectName(texts.name);
    m_view->setAccessibleName(texts.title);
    QList<QAction*> menu = commands->menuActions() << nullptr;
    if (table.hasVariables())
        menu << makeUsesAction(m_view, [this] { return partNamed(Named::Variable, currentVariable()); });
    offerOnRightClick(m_view, menu << extras);

    m_filter->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    QToolBar* tools = toolRow(commands->toolActions() << nullptr << extras);
    for (QAction* action : extras + QList{commands->addAction()})
        qobject_cast<QToolButton*>(tools->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* heading = new QWidget;
    auto* headingLayout = new QHBoxLayout(heading);
    headingLayout->setContentsMargins(0, 0, 6, 0);
    headingLayout->addWidget(tools, 1);
    headingLayout->addWidget(m_filter);
    m_filter->setVisible(table.hasVariables());

    auto* first = new QPushButton(escapeMnemonics(texts.add));
    first->setObjectName(texts.name + "/first");
    m_advice = emptyPane(texts.advice, first);
    // It lies on the table, which can still be pasted into.
    fillWith(m_view->viewport(), m_advice);
    m_advice->setContentsMargins(40, 0, 40, 0);
    fillWith(this, column({heading, m_problem, m_view}, m_view));
    setFocusProxy(m_view);

    connect(first, &QPushButton::clicked, commands->addAction(), &QAction::trigger);
    connect(commands, &RowCommands::allRowsWanted, m_filter, &QLineEdit::clear);
    connect(m_filter, &QLineEdit::textChanged, m_view, &RecordView::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_view->setCurrentIndex(m_view->model()->index(0, m_view->columnOf(TableColumn::Sort::Wording)));
        m_view->setFocus();
    });
    connect(m_records, &RecordModel::refused, this, [this](const QString& reason) {
        m_problem->setText(reason);
        m_problem->show();
    });
    connect(m_records, &RecordModel::rowsInserted, m_advice, &QWidget::hide);
    connect(m_records, &RecordModel::rowsRemoved, this, [this] { m_advice->setVisible(m_records->rows().empty()); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TablePane::currentChanged);
    connect(&document, &Document::filesChanged, this, &TablePane::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_filter->clear();
        m_view->reset();
        refresh();
    });
}

QString TablePane::currentVariable() const
{
    return m_view->currentRow() < 0 ? QString() : m_records->rows()[m_view->currentRow()].variable;
}

std::optional<Json::json_pointer> TablePane::currentPointer() const
{
    const RecordTable& table = m_records->table();
    if (m_view->currentRow() < 0)
        return std::nullopt;
    return table.hasVariables() ? table.place / currentVariable().toStdString() : table.place / m_view->currentRow();
}

void TablePane::select(const QString& variable)
{
    m_filter->clear();
    const TableRows& rows = m_records->rows();
    if (const auto found = std::ranges::find(rows, variable, &TableRow::variable); found != rows.end())
        m_view->goTo(static_cast<int>(found - rows.begin()));
}

void TablePane::refresh()
{
    if (!isVisible())
        return;
    m_problem->hide();
    m_records->refresh();
    if (m_view->currentRow() < 0 && m_filter->text().isEmpty())
        m_view->goTo(0);
    Q_EMIT currentChanged();
}

} // namespace tsumiki
