#include "editor/widgets/FieldEditors.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/ExpressionFields.h"
#include "editor/widgets/PicturePicker.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WordingEditor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {
namespace {

struct Unit {
    /// How many of the file's units make one.
    double scale = 1;
    QString suffix = {};
};

Unit unitOf(ShownAs shownAs)
{
    switch (shownAs) {
    case ShownAs::Blocks:
        return {core::kBlock, SettingsForm::tr(" blocks")};
    case ShownAs::BlocksASecond:
        return {static_cast<double>(core::kBlock) / core::kTicksPerSecond, SettingsForm::tr(" blocks/s")};
    case ShownAs::WholeBlocks:
        return {1, SettingsForm::tr(" blocks")};
    case ShownAs::Seconds:
        return {1, SettingsForm::tr(" s")};
    case ShownAs::TicksAsSeconds:
        return {core::kTicksPerSecond, SettingsForm::tr(" s")};
    case ShownAs::Percent:
        return {1, " %"};
    case ShownAs::DegreesASecond:
        return {1, SettingsForm::tr("°/s")};
    case ShownAs::Degrees:
        return {1, "°"};
    default:
        return {};
    }
}

NumberStyle styleOf(const Field& field, const Row& row)
{
    const Unit unit = unitOf(row.shownAs);
    return {row.automatic ? 0 : field.min, field.max, unit.scale, unit.suffix,
            row.automatic ? Text::tr(row.automatic) : QString()};
}

FieldEditor numberEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const Unit unit = unitOf(row.shownAs);
    const bool keepsFractions = field.sort == Field::Sort::Number && row.shownAs == ShownAs::Itself;
    const double least = row.automatic ? 0 : static_cast<double>(field.min) / unit.scale;
    QDoubleSpinBox* box = fractionBox(key, least, static_cast<double>(field.max) / unit.scale,
                                      keepsFractions || unit.scale != 1 ? 2 : 0);
    box->setSuffix(unit.suffix);
    box->setSpecialValueText(row.automatic ? Text::tr(row.automatic) : QString());
    QObject::connect(box, &QDoubleSpinBox::valueChanged, &form, [=, &form, &field, &row](double typed) {
        const Json stored
            = keepsFractions && typed != std::floor(typed) ? Json(typed) : Json(std::llround(typed * unit.scale));
        form.write(key, row.automatic && typed == least ? Json() : stored, field.followUp);
    });
    return {box, [=, &form, &field, &row] {
                const Json shown = shownValue(form, key, field, row);
                showValue(box, shown.is_number() ? shown.get<double>() / unit.scale : 0);
            }};
}

FieldEditor flagEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    auto* box = new QCheckBox(Text::tr(row.label));
    box->setObjectName(key);
    QObject::connect(box, &QCheckBox::clicked, &form,
                     [&form, key, &field](bool isOn) { form.write(key, isOn, field.followUp); });
    return {box, [=, &form, &field, &row] { box->setChecked(shownValue(form, key, field, row).get<bool>()); }, true};
}

FieldEditor textEditor(SettingsForm& form, const QString& key)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    QObject::connect(edit, &QLineEdit::textEdited, &form, [&form, key](const QString& text) { form.write(key, text); });
    return {edit, [&form, edit, key] {
                if (const QString text = form.value(key).is_string() ? form.value(key).get<QString>() : QString();
                    text != edit->text()) {
                    edit->setText(text);
                    edit->setCursorPosition(0);
                }
            }};
}

/// A list of texts, typed with commas between them.
FieldEditor wordsEditor(SettingsForm& form, const QString& key, const Row& row)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    edit->setPlaceholderText(row.automatic);
    edit->setToolTip(SettingsForm::tr("Put commas between them"));
    QObject::connect(edit, &QLineEdit::editingFinished, &form, [&form, edit, key] {
        const QStringList words = splitAtCommas(edit->text());
        if (edit->isModified())
            form.write(key, words.isEmpty() ? Json() : Json(words));
    });
    return {edit, [&form, edit, key] {
                QStringList words;
                for (const Json& word : form.value(key))
                    words << word.get<QString>();
                edit->setText(words.join(", "));
            }};
}

FieldEditor colourEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    auto* button = new QPushButton;
    button->setObjectName(key);
    const auto colour = [&form, key, &field, &row] {
        const Json shown = shownValue(form, key, field, row);
        return shown.is_string() ? QColor(shown.get<QString>()) : QColor(Qt::white);
    };
    QObject::connect(button, &QPushButton::clicked, &form, [&form, key, &row, colour] {
        if (const QColor chosen = QColorDialog::getColor(colour(), &form, Text::tr(row.label)); chosen.isValid())
            form.write(key, chosen.name());
    });
    return {button, [button, colour] {
                button->setIcon(swatch(colour()));
                button->setText(colour().name());
            }};
}

/// For a colour that may be left out, with a button that does so.
FieldEditor optionalColourEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const FieldEditor colour = colourEditor(form, key, field, row);
    auto* clear = new QToolButton;
    clear->setObjectName(key + "/clear");
    clear->setDefaultAction(makeAction(clear, "remove", Text::tr(row.automatic)));
    QObject::connect(clear, &QToolButton::triggered, &form, [&form, key] { form.write(key, nullptr); });
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(colour.widget, 1);
    layout->addWidget(clear);
    return {both, [=, &form, &row] {
                colour.show();
                clear->setVisible(!form.value(key).is_null());
                if (auto* button = static_cast<QPushButton*>(colour.widget); form.value(key).is_null()) {
                    button->setIcon({});
                    button->setText(Text::tr(row.automatic));
                }
            }};
}

std::vector<Choice> choicesFor(const Project& project, const Field& field, const Row& row)
{
    std::vector<Choice> choices;
    if (row.automatic)
        choices.push_back({Text::tr(row.automatic), nullptr});
    if (field.sort == Field::Sort::Flag)
        choices.insert(choices.end(), {{SettingsForm::tr("Always"), true}, {SettingsForm::tr("Never"), false}});
    for (const Field::Word& each : field.words)
        choices.push_back({Text::tr(each.label), each.word ? Json(each.word) : Json()});
    for (const QString& name : namesOf(project, field))
        choices.push_back({name, name});
    return choices;
}

} // namespace

Json shownValue(const SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const Json stored = form.value(key);
    return !stored.is_null() ? stored : row.defaultValue.is_null() ? field.defaultValue : row.defaultValue;
}

FieldEditor editorFor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const bool isFlag = field.sort == Field::Sort::Flag;
    if (field.isCondition)
        return conditionEditor(form, key, row);
    if (field.sort == Field::Sort::Expression)
        return valueEditor(form, key, field, row, styleOf(field, row));
    if (field.names == Named::Picture && qstrcmp(field.key, "icon") == 0)
        return pictureEditor(form, key, PicturePicker::Wanted::Icon, row.automatic);
    if (field.names || !field.words.empty() || (isFlag && row.automatic)) {
        FieldEditor editor = choiceEditor(
            form, key, [&] { return choicesFor(form.document().project(), field, row); }, field.followUp);
        if (field.names)
            offerUsesOfChoice(static_cast<QComboBox*>(editor.widget), *field.names);
        return editor;
    }
    if (isFlag)
        return flagEditor(form, key, field, row);
    if (row.shownAs == ShownAs::Colour)
        return (row.automatic ? optionalColourEditor : colourEditor)(form, key, field, row);
    if (field.sort == Field::Sort::Wording)
        return wordingEditor(form, key, field, row);
    if (field.sort == Field::Sort::Text)
        return field.count == Field::Count::List ? wordsEditor(form, key, row) : textEditor(form, key);
    return numberEditor(form, key, field, row);
}

FieldEditor choiceEditor(SettingsForm& form, const QString& key, const std::function<std::vector<Choice>()>& choices,
                         const std::function<void(Json&)>& followUp)
{
    QComboBox* box = comboBox(key);
    QObject::connect(box, &QComboBox::activated, &form, [=, &form] { form.write(key, chosenIn(box), followUp); });
    return {box, [=, &form] {
                const std::vector<Choice> all = choices();
                showChoices(box, all, form.value(key).is_null() && !all.empty() ? all.front().value : form.value(key));
            }};
}

} // namespace tsumiki
