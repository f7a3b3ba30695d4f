#include "editor/widgets/ExpressionFields.h"

#include "editor/widgets/ConditionEditor.h"
#include "editor/widgets/FormulaEditor.h"
#include "editor/widgets/Layouts.h"

namespace tsumiki {
namespace {

ExpressionSetting settingFor(const SettingsForm& form, const Row& row)
{
    return {[&form]() -> const Vocabulary& { return form.vocabulary(); }, Text::tr(row.label)};
}

QString expressionIn(const Json& value)
{
    return value.is_string() ? value.get<QString>()
        : value.is_number()  ? QString::number(value.get<qint64>())
                             : QString();
}

/// An expression gives what the file keeps, whatever unit the form shows a number in.
QString unitHintFor(ShownAs shownAs)
{
    switch (shownAs) {
    case ShownAs::TicksAsSeconds:
        return fill(FormulaEditor::tr("It counts ticks: %1 make a second."), core::kTicksPerSecond);
    case ShownAs::Blocks:
        return fill(FormulaEditor::tr("%1 make a block."), core::kBlock);
    case ShownAs::BlocksASecond:
        return fill(FormulaEditor::tr("%1 make three blocks a second."), 3 * core::kBlock / core::kTicksPerSecond);
    default:
        return {};
    }
}

/// A plain number is kept as one.
Json storedFormOf(const QString& expression, const NumberStyle& style)
{
    bool isNumber = false;
    const qint64 number = expression.toLongLong(&isNumber);
    if (!isNumber || number < style.min || number > style.max)
        return expression;
    return number == style.min && !style.atMin.isEmpty() ? Json() : Json(number);
}

} // namespace

FieldEditor conditionEditor(SettingsForm& form, const QString& key, const Row& row)
{
    ExpressionSetting setting = settingFor(form, row);
    setting.mayBeText = true;
    auto* editor = new ConditionEditor(key, setting);
    QObject::connect(editor, &ConditionEditor::edited, &form, [&form, key](const QString& expression) {
        form.write(key, expression.trimmed().isEmpty() ? Json() : Json(expression));
    });
    return {editor, [&form, editor, key] { editor->showCondition(expressionIn(form.value(key))); }, true};
}

FieldEditor valueEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row,
                        const NumberStyle& style)
{
    ExpressionSetting setting = settingFor(form, row);
    setting.mayBeText = field.mayBeText;
    auto* editor = new FormulaEditor(key, setting, style);
    QLabel* hint = hintLabel(unitHintFor(row.shownAs));
    QWidget* both = column({editor, hint}, nullptr);
    both->setFocusProxy(editor);
    // What it has itself written stays in the shape that the user has given it.
    const auto written = std::make_shared<std::optional<Json>>();
    QObject::connect(editor, &FormulaEditor::edited, &form, [=, &form, &field] {
        const QString expression = expressionOf(editor->formula());
        if (expression.trimmed().isEmpty())
            return;
        const Json stored = storedFormOf(expression, style);
        *written = stored;
        form.write(key, stored, field.followUp);
    });
    const auto show = [=, &form, &field, &row] {
        const bool isOwn
            = std::exchange(*written, std::optional<Json>(form.value(key))) == std::optional<Json>(form.value(key));
        const QString expression = expressionIn(shownValue(form, key, field, row));
        const Formula formula = isOwn ? editor->formula() : expression.isEmpty() ? Formula() : formulaFrom(expression);
        const bool isInUnits = formula.sign.isEmpty()
            && (formula.first.sort == Term::Sort::Number || formula.first.sort == Term::Sort::Random);
        editor->showFormula(formula);
        hint->setVisible(!isInUnits && !hint->text().isEmpty());
    };
    return {both, show};
}

FieldEditor targetEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    ExpressionSetting setting = settingFor(form, row);
    setting.isTarget = true;
    auto* editor = new TermEditor(key, setting);
    QObject::connect(editor, &TermEditor::edited, &form,
                     [&form, editor, key] { form.write(key, targetOf(editor->term())); });
    return {editor, [&form, editor, key, &field, &row] {
                editor->showTerm(termOfTarget(expressionIn(shownValue(form, key, field, row))), {});
            }};
}

} // namespace tsumiki
