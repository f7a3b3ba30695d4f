#include "editor/widgets/ConditionEditor.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/FormulaEditor.h"
#include "editor/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {

class ConditionRowEditor : public QWidget {
public:
    ConditionRowEditor(const QString& name, const ExpressionSetting& setting, const std::function<void()>& edited,
                       const std::function<void()>& removed)
        : m_join(comboBox(name + "/join")),
          m_left(new FormulaEditor(name + "/left", setting)),
          m_test(comboBox(name + "/test")),
          m_right(new FormulaEditor(name + "/right", setting))
    {
        auto* remove = new QToolButton;
        remove->setDefaultAction(makeAction(this, "remove", ConditionEditor::tr("Remove this condition")));
        remove->setObjectName(name + "/remove");
        remove->setAutoRaise(true);
        m_join->setAccessibleName(ConditionEditor::tr("And, or"));
        m_join->setFixedWidth(fontMetrics().horizontalAdvance(ConditionEditor::tr("or") + ConditionEditor::tr("and"))
                              + 36);
        m_test->setAccessibleName(ConditionEditor::tr("Comparison"));
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->setColumnStretch(0, 1);
        layout->setColumnStretch(1, 1);
        layout->addWidget(m_join, 0, 0, 1, 2, Qt::AlignHCenter);
        layout->addWidget(m_left, 1, 0, 1, 2);
        layout->addWidget(m_test, 2, 0, Qt::AlignTop);
        layout->addWidget(m_right, 2, 1);
        layout->addWidget(remove, 1, 2, Qt::AlignTop);
        setFocusProxy(m_left);
        connect(m_join, &QComboBox::activated, this, edited);
        connect(m_left, &FormulaEditor::edited, this, edited);
        connect(m_test, &QComboBox::activated, this, edited);
        connect(m_right, &FormulaEditor::edited, this, edited);
        connect(remove, &QToolButton::triggered, this, removed);
    }

    ConditionRow row() const
    {
        ConditionRow row{chosenIn(m_join).get<bool>(), m_left->formula(), chosenIn(m_test).get<QString>(),
                         m_right->formula()};
        // Texts are only the same or not.
        const bool hasText = row.left.first.sort == Term::Sort::Text || row.right.first.sort == Term::Sort::Text;
        if (hasText && row.compares() && row.test != "!=")
            row.test = "==";
        return row;
    }

    void showRow(const ConditionRow& row, bool isFirst)
    {
        showChoices(m_join, {{ConditionEditor::tr("and"), false}, {ConditionEditor::tr("or"), true}},
                    row.isAlternative);
        showChoices(m_test,
                    {{ConditionEditor::tr("= is"), "=="},
                     {ConditionEditor::tr("≠ is not"), "!="},
                     {ConditionEditor::tr("≥ at least"), ">="},
                     {ConditionEditor::tr("≤ at most"), "<="},
                     {ConditionEditor::tr("> over"), ">"},
                     {ConditionEditor::tr("< under"), "<"},
                     {ConditionEditor::tr("is true"), ConditionRow::kHolds},
                     {ConditionEditor::tr("is false"), ConditionRow::kFails}},
                    row.test);
        m_join->setVisible(!isFirst);
        m_left->showFormula(row.left);
        m_right->showFormula(row.right);
        m_right->setVisible(row.compares());
    }

private:
    QComboBox* m_join;
    FormulaEditor* m_left;
    QComboBox* m_test;
    FormulaEditor* m_right;
};

ConditionEditor::ConditionEditor(const QString& name, ExpressionSetting setting)
    : m_name(name),
      m_setting(std::move(setting)),
      m_typing(makeAction(this, "script", tr("Type it as an expression"))),
      m_typed(new ExpressionEdit(name, ExpressionUse::Value, m_setting.vocabulary)),
      m_list(new QVBoxLayout),
      m_add(new QPushButton(tr("Add a condition")))
{
    m_typing->setObjectName("type-condition");
    m_typing->setCheckable(true);
    m_typed->setAccessibleName(m_setting.label);
    m_typed->setPlaceholderText("gold >= 10 and not met");
    m_add->setObjectName("addCondition");
    m_add->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(headingRow(m_setting.label, {m_typing}));
    layout->addWidget(m_typed->withErrorLabel());
    layout->addLayout(m_list);
    layout->addWidget(m_add);
    connect(m_typing, &QAction::triggered, this, [this](bool isTyped) {
        showInMode(isTyped);
        if (isTyped)
            m_typed->setFocus();
    });
    connect(m_typed, &ExpressionEdit::edited, this, &ConditionEditor::announce);
    connect(m_add, &QPushButton::clicked, this, &ConditionEditor::addRow);
}

void ConditionEditor::showCondition(const QString& expression)
{
    if (m_expression && m_expression->trimmed() == expression.trimmed())
        return showRows(rows());
    m_expression = expression;
    showInMode(m_typing->isChecked());
}

std::vector<ConditionRow> ConditionEditor::rows() const
{
    std::vector<ConditionRow> rows;
    rows.reserve(m_count);
    for (std::size_t index = 0; index < m_count; ++index)
        rows.push_back(m_rows[index]->row());
    return rows;
}

void ConditionEditor::showRows(const std::vector<ConditionRow>& rows)
{
    m_count = rows.size();
    while (m_rows.size() < m_count)
        appendRowEditor();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (index < m_count)
            m_rows[index]->showRow(rows[index], index == 0);
        m_rows[index]->setVisible(index < m_count);
    }
}

void ConditionEditor::showInMode(bool isTyped)
{
    const QString expression = m_expression.value_or(QString());
    const std::optional<std::vector<ConditionRow>> listed = conditionRowsFrom(expression);
    const bool showsText = isTyped || !listed;
    // What cannot be read has no rows, and stays typed until it can.
    m_typing->setEnabled(listed.has_value());
    m_typing->setChecked(showsText);
    m_typed->showText(expression);
    m_typed->parentWidget()->setVisible(showsText);
    m_add->setVisible(!showsText);
    showRows(listed && !isTyped ? *listed : std::vector<ConditionRow>());
}

void ConditionEditor::announce(const QString& expression)
{
    m_expression = expression;
    m_typing->setEnabled(!m_typing->isChecked() || conditionRowsFrom(expression).has_value());
    Q_EMIT edited(expression);
}

void ConditionEditor::appendRowEditor()
{
    const auto change = [this](const std::vector<ConditionRow>& changed) {
        showRows(changed);
        announce(expressionOf(changed));
    };
    const auto remove = [this, change, index = std::ssize(m_rows)] {
        std::vector<ConditionRow> left = rows();
        // A spare row is only hidden, and so still has its action.
        if (index >= std::ssize(left))
            return;
        // The rows of one alternative stay apart from those of the one before.
        if (index + 1 < std::ssize(left) && left[index].isAlternative)
            left[index + 1].isAlternative = true;
        left.erase(left.begin() + index);
        change(left);
    };
    auto* row = new ConditionRowEditor(
        fill("%1/%2", m_name, m_rows.size()), m_setting, [this, change] { change(rows()); }, remove);
    m_rows.push_back(row);
    m_list->addWidget(row);
    // A widget that is made later would come last for Tab.
    QWidget* before = m_add->previousInFocusChain();
    while (before->focusPolicy() == Qt::NoFocus || before->focusProxy())
        before = before->previousInFocusChain();
    for (QWidget* field : row->findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy() && field->window() == window())
            setTabOrder(std::exchange(before, field), field);
    }
}

void ConditionEditor::addRow()
{
    std::vector<ConditionRow> more = rows();
    more.push_back({.left = {.first = {.sort = Term::Sort::Variable, .name = m_setting.vocabulary().someVariable()}},
                    .test = ">=",
                    .right = {.first = {.number = 1}}});
    showRows(more);
    m_rows[m_count - 1]->setFocus();
    announce(expressionOf(more));
}

} // namespace tsumiki
