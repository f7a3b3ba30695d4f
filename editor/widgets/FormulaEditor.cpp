#include "editor/widgets/FormulaEditor.h"

#include "editor/widgets/Actions.h"

#include <QBoxLayout>
#include <QMenu>

namespace tsumiki {

FormulaEditor::FormulaEditor(const QString& name, const ExpressionSetting& setting, NumberStyle style)
    : m_style(std::move(style)),
      m_first(new TermEditor(name, setting)),
      m_sign(comboBox(name + "/sign")),
      m_second(new TermEditor(name + "/second", {setting.vocabulary, setting.label}))
{
    m_sign->setAccessibleName(tr("How to calculate"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_first);
    layout->addWidget(m_sign);
    layout->addWidget(m_second);
    setFocusProxy(m_first);
    addMenuItems();

    const auto takeTerms = [this] {
        const bool isText = m_first->term().sort == Term::Sort::Text;
        change({m_first->term(), isText ? QString() : m_formula.sign, m_second->term()});
    };
    connect(m_first, &TermEditor::edited, this, takeTerms);
    connect(m_second, &TermEditor::edited, this, takeTerms);
    connect(m_sign, &QComboBox::activated, this, [this] {
        change({m_formula.first, chosenIn(m_sign).get<QString>(), m_formula.second});
    });
}

void FormulaEditor::showFormula(const Formula& formula)
{
    m_formula = formula;
    const bool calculates = !formula.sign.isEmpty();
    m_first->showTerm(formula.first, calculates ? NumberStyle() : m_style);
    m_second->showTerm(formula.second, {});
    showChoices(m_sign,
                {{tr("+ plus"), "+"},
                 {tr("− minus"), "-"},
                 {tr("× times"), "*"},
                 {tr("÷ divided by"), "/"},
                 {tr("% remainder of dividing by"), "%"},
                 {tr("No calculation"), ""}},
                formula.sign);
    m_sign->setVisible(calculates);
    m_second->setVisible(calculates);
}

void FormulaEditor::change(const Formula& formula)
{
    showFormula(formula);
    Q_EMIT edited();
}

void FormulaEditor::addMenuItems()
{
    QMenu& menu = m_first->menu();
    QAction* calculate = makeAction(&menu, "calculate", tr("Calculate with it (+ − × ÷)"));
    QAction* type = makeAction(&menu, "type-it", tr("Type it as an expression"));
    QAction* list = makeAction(&menu, "list-it", tr("Pick it from lists"));
    addAll(&menu, {nullptr, calculate, type, list});
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const bool isTyped = m_formula.sign.isEmpty() && m_formula.first.sort == Term::Sort::Typed;
        calculate->setEnabled(m_formula.sign.isEmpty() && m_formula.first.sort != Term::Sort::Text);
        type->setVisible(!isTyped);
        list->setVisible(isTyped);
        list->setEnabled(formulaFrom(expressionOf(m_formula)).first.sort != Term::Sort::Typed);
    });
    connect(calculate, &QAction::triggered, this, [this] {
        change({m_formula.first, "+", {.number = 1}});
        m_sign->setFocus();
    });
    // These two only show the same value in another way.
    connect(type, &QAction::triggered, this, [this] {
        showFormula({.first = {.sort = Term::Sort::Typed, .name = expressionOf(m_formula)}});
        m_first->setFocus();
    });
    connect(list, &QAction::triggered, this, [this] { showFormula(formulaFrom(expressionOf(m_formula))); });
}

} // namespace tsumiki
