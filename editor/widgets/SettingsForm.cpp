#include "editor/widgets/SettingsForm.h"

#include "editor/widgets/FieldEditors.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/WhileShown.h"

namespace tsumiki {

namespace {

SettingsForm::Subject settingsOf(Document& document)
{
    const auto write = [&document](const Json& json, int gesture) {
        return settingsFrom(json).map([&](Settings changed) {
            document.editSettings([&](Settings& settings) { settings = std::move(changed); },
                                  SettingsForm::tr("Change a setting"), gesture);
        });
    };
    return {.write = write};
}

} // namespace

SettingsForm::SettingsForm(Document& document, QWidget* parent) : SettingsForm(document, settingsOf(document), parent)
{
}

SettingsForm::SettingsForm(Document& document, Subject subject, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_subject(std::move(subject)),
      m_form(new FormLayout(this)),
      m_problem(problemLabel()),
      m_showRowsWhenSeen(whileShown(this, [this] { showRows(); }))
{
    m_form->addRow(m_problem);
    connect(&document, &Document::edited, this, [this] { m_vocabulary.reset(); });
    connect(&document, &Document::opened, this, &SettingsForm::refresh);
    connect(&document, &Document::filesChanged, this, &SettingsForm::refresh);
    connect(&document, &Document::mapsChanged, this, &SettingsForm::refresh);
}

const Vocabulary& SettingsForm::vocabulary() const
{
    if (!m_vocabulary)
        m_vocabulary = gatherVocabulary();
    return *m_vocabulary;
}

void SettingsForm::setRoot(const std::optional<Json::json_pointer>& root)
{
    m_root = root;
    refresh();
}

Json SettingsForm::value(const QString& key) const
{
    return m_root && subjectJson().contains(pointerTo(key)) ? subjectJson().at(pointerTo(key)) : Json();
}

void SettingsForm::write(const QString& key, const Json& value, const std::function<void(Json&)>& followUp)
{
    if (!m_root || value == this->value(key))
        return;
    Json json = subjectJson();
    put(json, key, value);
    if (followUp)
        followUp(json[pointerTo(key).parent_pointer()]);
    commit(json, m_document.gestureOf(QString::fromStdString(pointerTo(key).to_string())));
}

void SettingsForm::writeAll(const Json& values)
{
    if (!m_root)
        return;
    Json json = subjectJson();
    for (const auto& each : values.items())
        put(json, QString::fromStdString(each.key()), each.value());
    commit(json, 0);
}

void SettingsForm::put(Json& json, const QString& key, const Json& value) const
{
    Json::json_pointer place = pointerTo(key);
    json[place] = value;
    // What is left empty goes too, so that setting a value and taking it back leaves no trace.
    for (; place != pointerTo({}) && (json[place].is_null() || (value.is_null() && json[place].empty()));
         place.pop_back())
        json[place.parent_pointer()].erase(place.back());
}

void SettingsForm::commit(const Json& json, int gesture)
{
    if (const Result<> written = m_subject.write(json, gesture); !written) {
        refresh();
        m_problem->setText(written.error());
        m_problem->show();
    }
}

void SettingsForm::addSection(const Fields& fields, Section section, const QString& within)
{
    for (const Field& field : fields)
        addRowsOf(field, section, within);
}

void SettingsForm::addRowsOf(const Field& field, Section section, const QString& within)
{
    const QString key = within.isEmpty() ? field.key : within + '/' + field.key;
    if (field.members && field.count == Field::Count::One)
        addSection(*field.members, section, key);
    for (const Row& row : field.rows) {
        if (row.section != section)
            continue;
        const FieldEditor editor = editorFor(*this, key, field, row);
        if (editor.hasOwnLabel)
            m_form->addRow(editor.widget);
        else
            m_form->addRow(Text::tr(row.label), editor.widget);
        m_refreshers.emplace_back([this, editor, within, &row] {
            editor.show();
            if (row.matters)
                m_form->setRowVisible(editor.widget, row.matters(value(within), m_document.project().settings));
        });
    }
}

void SettingsForm::addHeading(const QString& text)
{
    m_form->addRow(headingRow(text));
}

void SettingsForm::addField(const QString& label, QWidget* field, const std::function<void()>& show)
{
    m_form->addRow(label, field);
    m_refreshers.push_back(show);
}

void SettingsForm::addRow(QWidget* widget, const std::function<void()>& show, const std::function<bool()>& matters)
{
    m_form->addRow(widget);
    m_refreshers.emplace_back([=, this] {
        if (show)
            show();
        if (matters)
            m_form->setRowVisible(widget, matters());
    });
}

void SettingsForm::addChoice(const QString& label, const QString& key,
                             const std::function<std::vector<Choice>()>& choices)
{
    const FieldEditor editor = choiceEditor(*this, key, choices);
    addField(label, editor.widget, editor.show);
}

Json::json_pointer SettingsForm::pointerTo(const QString& key) const
{
    return m_root.value_or(Json::json_pointer())
        / Json::json_pointer(key.isEmpty() ? std::string() : '/' + key.toStdString());
}

const Json& SettingsForm::subjectJson() const
{
    if (!m_json)
        m_json = m_subject.read ? std::make_shared<const Json>(m_subject.read()) : m_document.settingsJson();
    return *m_json;
}

void SettingsForm::refresh()
{
    m_json.reset();
    m_vocabulary.reset();
    setEnabled(m_root.has_value());
    m_problem->hide();
    m_showRowsWhenSeen();
}

void SettingsForm::showRows()
{
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace tsumiki
