#include "editor/events/LineForm.h"

#include "editor/edits/EventEdits.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/FacePicker.h"
#include "editor/widgets/FieldEditors.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "project/model/Sprite.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {
namespace {

/// A form takes a key away where it is null, and a line may need it.
Json completed(Json line, const Json& before)
{
    if (const ActionType* type = before.contains("on") || before.contains("text") ? nullptr : actionTypeOf(before)) {
        if (!type->fields.empty())
            line[type->key] = line.value(type->key, type->fields.front().defaultValue);
        // Whatever it arrived at was on the other map.
        if (type->is<core::action::Go>() && line["go"] != before["go"])
            line.erase("at");
    } else if (const TriggerType* trigger = triggerTypeOf(line)) {
        for (const Field& field : trigger == triggerTypeOf(before) ? Fields() : triggerTypeOf(before)->fields)
            line.erase(field.key);
        for (const Field& field : trigger->fields)
            line[field.key] = line.value(field.key, field.defaultValue);
    }
    if (line.value("once", Json()) == false)
        line.erase("once");
    return line;
}

SettingsForm::Subject lineAt(Document& document, const EventOwner& owner, const EventPath& path)
{
    const QString shape = LineForm::shapeOf(eventsOf(document.project(), owner), path);
    const auto read = [&document, owner, path, shape] {
        // After an undo it is shown once more before it goes.
        const Json events = eventsOf(document.project(), owner);
        return LineForm::shapeOf(events, path) == shape ? events[path] : Json::object();
    };
    const auto write = [&document, owner, path, shape](const Json& line, int gesture) -> Result<> {
        Json events = eventsOf(document.project(), owner);
        if (LineForm::shapeOf(events, path) != shape)
            return {};
        events[path] = completed(line, events[path]);
        return changeEvents(document, owner, events, LineForm::tr("Change an event"), gesture);
    };
    return {read, write};
}

QStringList clipNamesOf(const Project& project)
{
    QStringList names{"idle", "walk"};
    for (const auto& sprite : project.sprites()) {
        for (const Clip& clip : readSprite(sprite.second).value_or(Sprite()).clips)
            names << clip.name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace

LineForm::LineForm(Document& document, const EventOwner& owner, const EventPath& path)
    : SettingsForm(document, lineAt(document, owner, path)),
      m_owner(owner),
      m_path(path),
      m_shape(shapeOf(eventsOf(document.project(), owner), path))
{
    const Json line = eventsOf(document.project(), owner)[path];
    const LineSort sort = sortOfLine(path);
    const ActionType* type = sort == LineSort::Action ? actionTypeOf(line) : nullptr;
    addHeading(type ? Text::tr(type->label) : sort == LineSort::Event ? tr("Event") : tr("Choice"));
    addFields(type ? type->fields : sort == LineSort::Event ? eventFields() : choiceFields());
    if (type && type->is<core::action::Go>() && owner.sort == EventOwner::Sort::Thing)
        addButton("wayBack", tr("Pick it, with a way back…"), [this] { Q_EMIT pickWanted("at", map(), true); });
    if (type && (type->is<core::action::Say>() || type->is<core::action::Ask>()))
        addRow(hintLabel(tr("A variable's name in { } shows its value, as in {coins}.")));
    setRoot(Json::json_pointer());
    connect(&document, &Document::thingsChanged, this, [this] { setRoot(Json::json_pointer()); });
}

QString LineForm::shapeOf(const Json& events, const EventPath& path)
{
    if (path.empty() || !events.contains(path))
        return {};
    const Json& line = events[path];
    return sortOfLine(path) == LineSort::Action ? actionTypeOf(line)->key : "line";
}

bool LineForm::shows(const EventOwner& owner, const EventPath& path, const Json& events) const
{
    return owner == m_owner && path == m_path && shapeOf(events, path) == m_shape;
}

void LineForm::focusFirstField()
{
    const QList<QWidget*> all = findChildren<QWidget*>();
    const auto first = std::find_if(all.begin(), all.end(), [](const QWidget* each) {
        return (each->focusPolicy() & Qt::TabFocus) != 0 && !each->objectName().isEmpty() && !each->isHidden();
    });
    if (first != all.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void LineForm::addFields(const Fields& fields, const QString& within)
{
    for (const Field& field : fields) {
        if (field.sort == Field::Sort::Wording && &field == &fields.front())
            addText(field);
        else if (field.names == Named::Variable)
            addVariable(field, within.isEmpty() ? field.key : within + '/' + field.key);
        else if (field.names == Named::Thing)
            addThing(field);
        else if (qstrcmp(field.key, "clip") == 0)
            addClip(field);
        else if (qstrcmp(field.key, "face") == 0 && field.names == Named::Picture)
            addFace(field);
        else if (qstrcmp(field.key, "on") == 0)
            addTrigger(field);
        else if (field.count == Field::Count::One)
            addRowsOf(field, Section::General, within);
    }
}

/// Its sentences need the whole width.
void LineForm::addTrigger(const Field& field)
{
    const FieldEditor editor = editorFor(*this, field.key, field, field.rows.front());
    editor.widget->setAccessibleName(Text::tr(field.rows.front().label));
    addRow(editor.widget, editor.show);
}

void LineForm::addText(const Field& field)
{
    const QString key = field.key;
    const auto box = [](const QString& name, const QString& language) {
        auto* edit = new QPlainTextEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(language);
        edit->setPlaceholderText(language);
        edit->setTabChangesFocus(true);
        edit->setUndoRedoEnabled(false);
        edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 4 + 12);
        return edit;
    };
    QPlainTextEdit* english = box(key, SettingsForm::tr("English"));
    QPlainTextEdit* japanese = box(key + "/ja", SettingsForm::tr("Japanese"));
    const auto typed = [=] { return Wording(english->toPlainText(), japanese->toPlainText()).toJson(); };
    const auto show = [=, this] {
        if (value(key) == typed())
            return;
        const Wording text = Wording::fromJson(value(key)).sortedByScript();
        for (const auto& [edit, words] : {std::pair(english, text.en), {japanese, text.ja}}) {
            const QSignalBlocker blocker(edit);
            edit->setPlainText(words);
            edit->moveCursor(QTextCursor::End);
        }
    };
    const bool isJapaneseFirst = currentLanguage() == Language::Japanese;
    for (QPlainTextEdit* edit : {isJapaneseFirst ? japanese : english, isJapaneseFirst ? english : japanese}) {
        addRow(edit, show);
        connect(edit, &QPlainTextEdit::textChanged, this, [=, this] { write(key, typed()); });
    }
}

void LineForm::addVariable(const Field& field, const QString& key)
{
    QComboBox* box = comboBox(key);
    const auto show = [this, box, key] {
        std::vector<Choice> choices = choicesOf(variablesOf(document().project()));
        choices.push_back({tr("New variable…"), false});
        showChoices(box, choices, value(key));
    };
    connect(box, &QComboBox::activated, this, [this, box, key, show] {
        const Json chosen = chosenIn(box);
        const QString name
            = chosen.is_string() ? chosen.get<QString>() : askName(this, tr("New variable"), {}, checkName);
        if (!name.isEmpty())
            write(key, name);
        show();
    });
    addField(Text::tr(field.rows.front().label), box, show);
}

void LineForm::addThing(const Field& field)
{
    const QString key = field.key;
    const auto choices = [this, &field] {
        constexpr qsizetype mostListed = 2000;
        const char* automatic = field.rows.front().automatic;
        std::vector<Choice> all;
        if (automatic)
            all.push_back({Text::tr(automatic), nullptr});
        const bool isArrival = !value("go").is_null();
        for (const auto& [id, label] : {std::pair(kSelfId, "itself"), {kPlayerId, "the player"}}) {
            if (!isArrival && qstrcmp(automatic, label) != 0)
                all.push_back({Text::tr(label), id});
        }
        for (const QString& id : thingIdsOn(document().project(), map()).mid(0, mostListed))
            all.push_back({id, id});
        return all;
    };
    const FieldEditor editor = choiceEditor(*this, key, choices);
    auto* pick = new QToolButton;
    pick->setDefaultAction(makeAction(this, "pick", tr("Pick it on the map")));
    pick->setObjectName("pick-" + key);
    connect(pick, &QToolButton::triggered, this, [this, key] { Q_EMIT pickWanted(key, map(), false); });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(editor.widget, 1);
    layout->addWidget(pick);
    row->setFocusProxy(editor.widget);
    editor.widget->setAccessibleName(Text::tr(field.rows.front().label));
    addField(Text::tr(field.rows.front().label), row, editor.show);
}

void LineForm::addFace(const Field& field)
{
    const FieldEditor editor = faceEditor(*this, field.key);
    addField(Text::tr(field.rows.front().label), editor.widget, editor.show);
}

/// A model's clips are not listed, so a name can be typed too.
void LineForm::addClip(const Field& field)
{
    QComboBox* box = comboBox(field.key);
    box->setEditable(true);
    box->addItems(clipNamesOf(document().project()));
    box->lineEdit()->setPlaceholderText(Text::tr(field.rows.front().automatic));
    connect(box, &QComboBox::editTextChanged, this,
            [this](const QString& clip) { write("clip", clip.isEmpty() ? Json() : Json(clip)); });
    addField(Text::tr(field.rows.front().label), box, [this, box] {
        const QSignalBlocker blocker(box);
        if (const QString clip = value("clip").is_string() ? value("clip").get<QString>() : QString();
            clip != box->currentText())
            box->setEditText(clip);
    });
}

void LineForm::addButton(const QString& name, const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, act);
    addRow(button);
}

QString LineForm::map() const
{
    Json events = eventsOf(document().project(), m_owner);
    QString map;
    forEachPart(events, m_owner.map(), [&](const EventPart& part) { map = part.path == m_path ? part.map : map; });
    return map;
}

} // namespace tsumiki
