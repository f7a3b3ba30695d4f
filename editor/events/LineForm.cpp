#include "editor/events/LineForm.h"

#include "editor/edits/EventEdits.h"
#include "editor/events/ItemFields.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/ExpressionFields.h"
#include "editor/widgets/KeyField.h"
#include "editor/widgets/LanguageBoxes.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/PicturePicker.h"
#include "project/actions/ItemSentences.h"
#include "project/model/Sprite.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {
namespace {

const QString kItemShape = "an item";
const QString kQuestShape = "a quest";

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

QStringList parameterNamesIn(const Json& line)
{
    QStringList names;
    const Json parameters = line.contains("run") ? line.value("with", Json::object()) : Json::object();
    for (const auto& each : parameters.items())
        names << QString::fromStdString(each.key());
    return names;
}

/// A form's key is a path, in which two letters mean something.
QString keyOfParameter(const QString& list, const QString& name)
{
    return list + QString::fromStdString((Json::json_pointer() / name.toStdString()).to_string());
}

/// What the fields alone do not tell. Empty for most.
QString hintFor(const ActionType& type)
{
    namespace action = core::action;
    if (type.is<action::Say>() || type.is<action::Ask>())
        return LineForm::tr("A variable or an expression in { } shows its value, as in {coins}.");
    if (type.is<action::Scene>())
        return LineForm::tr(
            "Players and enemies stand still while its actions run, and players can skip it. Press P to preview it.");
    if (type.is<action::Together>())
        return LineForm::tr("The actions in it begin together. It ends when all of them have.");
    if (type.is<action::Credits>())
        return LineForm::tr("Shift+Enter begins a new line. One that begins with # and a space is a heading. The "
                            "credits from the Assets tab follow the text.");
    if (type.is<action::Input>())
        return LineForm::tr("To show what was typed, write the variable in a text, as in {name}.");
    return {};
}

} // namespace

LineForm::LineForm(Document& document, const EventOwner& owner, const EventPath& path)
    : SettingsForm(document, {std::bind_front(&LineForm::readLine, this), std::bind_front(&LineForm::writeLine, this)}),
      m_owner(owner),
      m_path(path),
      m_shape(shapeOf(document.project().settings, eventsOf(document.project(), owner), path))
{
    const Json line = eventsOf(document.project(), owner)[path];
    const LineSort sort = sortOfLine(path);
    const ActionType* type = sort == LineSort::Action ? actionTypeOf(line) : nullptr;
    if (m_shape == kItemShape) {
        addGift(*type);
    } else if (m_shape == kQuestShape) {
        addQuestStep();
    } else {
        addHeading(type ? Text::tr(type->label) : sort == LineSort::Event ? tr("Event") : tr("Choice"));
        addFields(type ? type->fields : sort == LineSort::Event ? eventFields() : choiceFields());
    }
    if (type && type->is<core::action::Go>() && owner.sort == EventOwner::Sort::Thing)
        addButton("wayBack", tr("Pick it, with a way back…"), [this] { Q_EMIT pickWanted("at", map(), true); });
    if (type && !hintFor(*type).isEmpty())
        addRow(hintLabel(hintFor(*type)));
    setRoot(Json::json_pointer());
    connect(&document, &Document::thingsChanged, this, [this] { setRoot(Json::json_pointer()); });
    connect(qApp, &QApplication::focusChanged, this,
            [this](const QWidget*, const QWidget* field) { m_hasHadFocus = m_hasHadFocus || isAncestorOf(field); });
}

QString LineForm::shapeOf(const Settings& settings, const Json& events, const EventPath& path)
{
    if (path.empty() || !events.contains(path))
        return {};
    const Json& line = events[path];
    if (sortOfLine(path) != LineSort::Action)
        return "line";
    if (!itemChangedBy(settings, line).isEmpty())
        return kItemShape;
    if (!questMovedBy(settings, line).isEmpty())
        return kQuestShape;
    return (QStringList{actionTypeOf(line)->key} + parameterNamesIn(line)).join('\n');
}

bool LineForm::shows(const EventOwner& owner, const EventPath& path, const Json& events) const
{
    return owner == m_owner && path == m_path && shapeOf(document().project().settings, events, path) == m_shape;
}

bool LineForm::turnTo(const EventOwner& owner, const EventPath& path)
{
    if (m_hasHadFocus || sortOfLine(m_path) != LineSort::Event || sortOfLine(path) != LineSort::Event)
        return false;
    // A condition that has no rows is shown as typed, and the next one would be too.
    if (const Json condition = value("if"); condition.is_string() && !conditionRowsFrom(condition.get<QString>()))
        return false;
    m_owner = owner;
    m_path = path;
    setRoot(Json::json_pointer());
    return true;
}

Json LineForm::readLine() const
{
    // After an undo it is shown once more before it goes.
    const Json events = eventsOf(document().project(), m_owner);
    return shapeOf(document().project().settings, events, m_path) == m_shape ? events[m_path] : Json::object();
}

Result<> LineForm::writeLine(const Json& line, int gesture) const
{
    Json events = eventsOf(document().project(), m_owner);
    if (shapeOf(document().project().settings, events, m_path) != m_shape)
        return {};
    events[m_path] = completed(line, events[m_path]);
    return changeEvents(document(), EventOwner(m_owner), events, tr("Change an event"), gesture);
}

void LineForm::focusFirstField()
{
    const QList<QWidget*> all = findChildren<QWidget*>();
    const auto first = std::find_if(all.begin(), all.end(), [this](const QWidget* each) {
        return (each->focusPolicy() & Qt::TabFocus) != 0 && !each->objectName().isEmpty() && each->isVisibleTo(this);
    });
    if (first == all.end())
        return;
    (*first)->setFocus(Qt::TabFocusReason);
    // Just after a dialog the window may not be active yet, and a field then does not select what it holds.
    if (auto* box = qobject_cast<QAbstractSpinBox*>(focusWidget()))
        box->selectAll();
    else if (auto* line = qobject_cast<QLineEdit*>(focusWidget()))
        line->selectAll();
}

Vocabulary LineForm::gatherVocabulary() const
{
    return Vocabulary::of(document().project(), map(),
                          m_owner.sort == EventOwner::Sort::Named ? m_owner.name : QString());
}

void LineForm::addFields(const Fields& fields)
{
    for (const Field& field : fields) {
        const QString key = field.key;
        if (field.sort == Field::Sort::Wording && &field == &fields.front())
            addText(field);
        else if (field.sort == Field::Sort::Wording)
            addShortText(field);
        else if (field.names == Named::Variable)
            addLabelled(field, targetEditor(*this, key, field, field.rows.front()));
        else if (field.names == Named::Item)
            addItems(field);
        else if (field.names == Named::Thing)
            addThing(field);
        else if (field.count == Field::Count::Dictionary)
            addParameters(field, parameterNamesIn(eventsOf(document().project(), m_owner)[m_path]));
        else if (key == "face")
            addLabelled(field, pictureEditor(*this, key, PicturePicker::Wanted::Face));
        else if (key == "clip")
            addClip(field);
        else if (key == "on")
            addTrigger(field);
        else if (key == "key")
            addKey(field);
        else
            addRowsOf(field);
    }
}

void LineForm::addGift(const ActionType& adding)
{
    const Field& count = adding.fields.back();
    addHeading(tr("Give or take an item"));
    const FieldEditor item = itemEditor(*this, adding.key, true);
    addField(Text::tr("Item"), item.widget, item.show);
    const FieldEditor howMany = editorFor(*this, count.key, count, count.rows.front());
    addField(tr("How many"), howMany.widget, howMany.show);
    addRow(hintLabel(tr("A number below 0 takes them away.")));
}

void LineForm::addQuestStep()
{
    addHeading(Text::tr("Move a quest on"));
    for (const auto& [label, editor] : {std::pair(tr("Quest"), questEditor(*this)), {tr("Step"), stepEditor(*this)}})
        addField(label, editor.widget, editor.show);
}

void LineForm::addItems(const Field& field)
{
    if (field.count == Field::Count::One)
        return addLabelled(field, itemEditor(*this, field.key, false));
    const FieldEditor editor = shopEditor(*this, field.key);
    addRow(editor.widget, editor.show);
}

/// Its sentences need the whole width.
void LineForm::addTrigger(const Field& field)
{
    const FieldEditor editor = editorFor(*this, field.key, field, field.rows.front());
    editor.widget->setAccessibleName(Text::tr(field.rows.front().label));
    addRow(editor.widget, editor.show);
}

void LineForm::addKey(const Field& field)
{
    const FieldEditor editor = keyEditor(*this, field.key);
    const auto matters
        = [this, &field] { return field.rows.front().matters(value({}), document().project().settings); };
    // Naming and sorting every key is slow, and most events have none.
    const auto show = [editor, matters] {
        if (matters())
            editor.show();
    };
    addRow(editor.widget, show, matters);
}

void LineForm::addText(const Field& field)
{
    const auto makeBox = [this](const QString& name, const std::function<void()>& onEdited) {
        auto* edit = new ExpressionEdit(name, ExpressionUse::InText, std::bind_front(&SettingsForm::vocabulary, this));
        connect(edit, &ExpressionEdit::edited, this, onEdited);
        return LanguageBoxes::Box{edit->withErrorLabel(), edit, [edit] { return edit->toPlainText(); },
                                  [edit](const QString& text) { edit->showText(text); }};
    };
    auto* boxes = new LanguageBoxes(*this, field.key, Text::tr(field.rows.front().label), false, makeBox);
    addRow(boxes, [boxes] { boxes->refresh(); });
}

/// A line has no room to underline an error, so the message quotes the text.
void LineForm::addShortText(const Field& field)
{
    addRowsOf(field);
    QLabel* label = problemLabel();
    label->setObjectName(QString(field.key) + "/error");
    const auto show = [this, label, &field] {
        const Wording wording = Wording::fromJson(value(field.key));
        label->clear();
        for (const QString& text : wording.texts()) {
            if (const auto error = text.contains('{') ? errorInText(text, vocabulary()) : std::nullopt)
                label->setText(text.left(error->at + error->length).right(30) + " ← " + error->message);
        }
    };
    addRow(label, show, [label] { return !label->text().isEmpty(); });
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

void LineForm::addParameters(const Field& field, const QStringList& names)
{
    for (const QString& name : names) {
        const QString key = keyOfParameter(field.key, name);
        QAction* remove = makeAction(this, "remove", tr("Remove this parameter"));
        connect(remove, &QAction::triggered, this, [this, key] { write(key, nullptr); });
        addRow(headingRow(name, {remove}));
        const FieldEditor editor = editorFor(*this, key, field, field.rows.front());
        addRow(editor.widget, editor.show);
    }
    addButton("addParameter", tr("Add a parameter…"), [this, &field] { askForParameter(field.key); });
    addRow(hintLabel(tr("The named event reads a parameter as a variable of its own.")));
}

/// It offers the variables that the named event has.
void LineForm::askForParameter(const QString& key)
{
    const QStringList given = parameterNamesIn(value({}));
    QStringList offered
        = variablesIn(eventsOf(document().project(), {EventOwner::Sort::Named, value("run").get<QString>()}));
    offered.removeDuplicates();
    offered.removeIf([&](const QString& name) { return given.contains(name); });
    const auto check = [&](const QString& name) {
        return given.contains(name) ? failure(Text::tr("\"%1\" is taken. Choose another name."), name)
                                    : checkName(name);
    };
    // Another program may save the project, and so end the form, while the name is asked for.
    const QPointer<LineForm> alive(this);
    if (const QString name = askName(window(), tr("Parameter"), {}, check, offered); alive && !name.isEmpty())
        write(keyOfParameter(key, name), 0);
}

void LineForm::addLabelled(const Field& field, const FieldEditor& editor)
{
    addField(Text::tr(field.rows.front().label), editor.widget, editor.show);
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
