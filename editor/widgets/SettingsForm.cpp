#include "SettingsForm.h"

#include "FileKind.h"
#include "Layouts.h"
#include "Settings.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tsumiki {

SettingsForm::Number SettingsForm::blocks(double usual, double max, const QString& automatic)
{
    return {0, max, usual, core::kBlock, tr(" blocks"), automatic};
}

SettingsForm::SettingsForm(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_form(new Form(this)), m_problem(problemLabel())
{
    m_form->addRow(m_problem);
    connect(&document, &Document::opened, this, &SettingsForm::refresh);
    connect(&document, &Document::filesChanged, this, &SettingsForm::refresh);
    connect(&document, &Document::mapChanged, this, &SettingsForm::refresh);
}

void SettingsForm::setRoot(const std::optional<Json::json_pointer>& root)
{
    m_root = root;
    refresh();
}

Json SettingsForm::value(const QString& key) const
{
    const Json& settings = m_document.project().settings;
    return m_root && settings.contains(pointerTo(key)) ? settings[pointerTo(key)] : Json();
}

void SettingsForm::write(const QString& key, const Json& value)
{
    if (!m_root || value == this->value(key))
        return;
    Json settings = m_document.project().settings;
    Json::json_pointer place = pointerTo(key);
    settings[place] = value;
    // What is left empty goes too, so that setting a value and taking it back leaves no trace.
    for (; place != *m_root && (settings[place].is_null() || (value.is_null() && settings[place].empty()));
         place.pop_back())
        settings[place.parent_pointer()].erase(place.back());
    if (const Result<> valid = checkSettings(settings); !valid) {
        refresh();
        m_problem->setText(valid.error());
        m_problem->show();
        return;
    }
    m_document.editSettings([&](Json& present) { present = settings; }, tr("Change a setting"),
                            m_document.gestureOf(QString::fromStdString(pointerTo(key).to_string())));
}

void SettingsForm::addHeading(const QString& text)
{
    m_form->addRow(headingRow(text));
}

QWidget* SettingsForm::addField(const QString& label, QWidget* field, const std::function<void()>& show)
{
    m_form->addRow(label, field);
    m_refreshers.push_back(show);
    return field;
}

QWidget* SettingsForm::addNumber(const QString& label, const QString& key, const Number& number)
{
    QDoubleSpinBox* box = fractionBox(key, number.min, number.max, number.scale == 1 ? 0 : 2);
    box->setSuffix(number.suffix);
    box->setSpecialValueText(number.automatic);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, key, number](double typed) {
        const bool isWhole = number.scale > 0 || typed == std::floor(typed);
        const Json stored = isWhole ? Json(std::llround(typed * std::max(number.scale, 1.0))) : Json(typed);
        write(key, typed == number.min && !number.automatic.isEmpty() ? Json() : stored);
    });
    return addField(label, box, [this, box, key, number] {
        const Json stored = value(key);
        showValue(box, stored.is_number() ? stored.get<double>() / std::max(number.scale, 1.0) : number.usual);
    });
}

QWidget* SettingsForm::addChoice(const QString& label, const QString& key,
                                 const std::function<std::vector<Choice>()>& choices)
{
    QComboBox* box = comboBox(key);
    connect(box, &QComboBox::activated, this, [this, box, key] { write(key, chosenIn(box)); });
    return addField(label, box, [this, box, key, choices] {
        const std::vector<Choice> all = choices();
        showChoices(box, all, value(key).is_null() && !all.empty() ? all.front().value : value(key));
    });
}

QWidget* SettingsForm::addChoice(const QString& label, const QString& key, const std::vector<Choice>& choices)
{
    return addChoice(label, key, [choices] { return choices; });
}

QWidget* SettingsForm::addAsset(const QString& label, const QString& key, AssetType type)
{
    return addChoice(label, key, [this, key, type] {
        std::vector<Choice> choices;
        if (!key.isEmpty())
            choices.push_back({tr("None"), nullptr});
        for (const QString& name : assetsOfType(m_document.project(), type))
            choices.push_back({name, name});
        return choices;
    });
}

QWidget* SettingsForm::addFlag(const QString& label, const QString& key, bool usual)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(key);
    connect(box, &QCheckBox::clicked, this, [this, key](bool isOn) { write(key, isOn); });
    m_form->addRow(box);
    m_refreshers.emplace_back(
        [this, box, key, usual] { box->setChecked(value(key).is_boolean() ? value(key).get<bool>() : usual); });
    return box;
}

QWidget* SettingsForm::addText(const QString& label, const QString& key)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    connect(edit, &QLineEdit::textEdited, this, [this, key](const QString& text) { write(key, text); });
    return addField(label, edit, [this, edit, key] {
        if (const QString text = value(key).is_string() ? value(key).get<QString>() : QString(); text != edit->text()) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
    });
}

QWidget* SettingsForm::addWords(const QString& label, const QString& key, const QString& usual)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    edit->setPlaceholderText(usual);
    edit->setToolTip(tr("Put commas between them"));
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, key] {
        static const QRegularExpression comma(R"(\s*[,、，]\s*)");
        const QStringList words = edit->text().trimmed().split(comma, Qt::SkipEmptyParts);
        if (edit->isModified())
            write(key, words.isEmpty() ? Json() : Json(words));
    });
    return addField(label, edit, [this, edit, key] {
        QStringList words;
        for (const Json& word : value(key))
            words << word.get<QString>();
        edit->setText(words.join(", "));
    });
}

QWidget* SettingsForm::addColour(const QString& label, const QString& key, const QColor& usual)
{
    auto* button = new QPushButton;
    button->setObjectName(key);
    const auto colour
        = [this, key, usual] { return value(key).is_string() ? QColor(value(key).get<QString>()) : usual; };
    connect(button, &QPushButton::clicked, this, [this, key, label, colour] {
        if (const QColor chosen = QColorDialog::getColor(colour(), this, label); chosen.isValid())
            write(key, chosen.name());
    });
    return addField(label, button, [button, colour] {
        button->setIcon(swatch(colour()));
        button->setText(colour().name());
    });
}

void SettingsForm::showOnlyIf(QWidget* field, const std::function<bool()>& matters)
{
    m_refreshers.emplace_back([this, field, matters] { m_form->setRowVisible(field, matters()); });
}

Json::json_pointer SettingsForm::pointerTo(const QString& key) const
{
    return m_root.value_or(Json::json_pointer())
        / Json::json_pointer(key.isEmpty() ? std::string() : '/' + key.toStdString());
}

void SettingsForm::refresh()
{
    setEnabled(m_root.has_value());
    m_problem->hide();
    for (const auto& refresher : m_refreshers)
        refresher();
}

QStringList assetsOfType(const Project& project, AssetType type)
{
    QStringList names;
    for (const auto& [name, bytes] : project.assets()) {
        if (kindOfContent(bytes).type == type)
            names << name;
    }
    return names;
}

} // namespace tsumiki
