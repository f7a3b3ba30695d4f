#include "editor/edits/EventEdits.h"

#include "common/JsonText.h"
#include "editor/edits/Names.h"
#include "editor/edits/Things.h"
#include "editor/edits/Vocabulary.h"
#include "editor/library/Library.h"
#include "project/model/Identity.h"
#include "project/model/References.h"

namespace tsumiki {
namespace {

const QString kMarkKind = "mark";

Result<Json> firstOf(const QStringList& names, const QString& lack)
{
    return names.isEmpty() ? failure(lack) : Result<Json>(Json(names.first()));
}

Result<Json> freshValue(const Project& project, const EventOwner& owner, const Field& field)
{
    if (field.sort == Field::Sort::Wording)
        return Json("");
    if (!field.names)
        return field.sort == Field::Sort::Text && field.defaultValue.is_null() && !field.isNullable
            ? Json("")
            : field.defaultValue;
    QStringList names = namesOf(project, field);
    switch (*field.names) {
    case Named::Thing:
        return field.defaultValue.is_null() ? Json(kSelfId) : field.defaultValue;
    case Named::Variable:
        return Json(Vocabulary::of(project, owner.map()).someVariable());
    case Named::Map:
        std::stable_partition(names.begin(), names.end(), [&](const QString& name) { return name != owner.map(); });
        return firstOf(names, Text::tr("The project has no map. Add one first."));
    case Named::Event:
        return firstOf(names, Text::tr("The project has no named event. Add one in the list on the left."));
    case Named::Item:
        return field.count == Field::Count::List
            ? Result<Json>(Json::array())
            : firstOf(names, Text::tr("The project has no item. Add one in the Items tab."));
    case Named::Kind:
        return firstOf(names, Text::tr("The project has no kind. Add one in the Kinds tab."));
    default:
        return field.isNullable ? Json()
                                : firstOf(names, Text::tr("The project has no sound. Drop one on the window first."));
    }
}

/// What another shop takes, or else what the ready-made coins count.
QString likelyMoneyOf(const Project& project)
{
    const QString usual = QString::fromStdU16String(core::action::Shop().money.name);
    QStringList taken;
    forEachOwner(project, [&](const EventOwner&, Json events) {
        forEachPart(events, {}, [&](const EventPart& part) {
            if (part.type && part.type->is<core::action::Shop>())
                taken << part.value.value("money", usual);
        });
    });
    return taken.value(0, exists(project, Named::Variable, usual) ? usual : "coins");
}

} // namespace

Result<> changeEvents(Document& document, const EventOwner& owner, const Json& events, const QString& undoText,
                      int gesture)
{
    Result<> isSound = owner.isOneList() ? schema::actions()(events.at(0).value("do", Json::array()), "do")
                                         : schema::events()(events, "events");
    if (!isSound)
        return isSound;
    // In a file, they lie up to three levels down.
    if (const Result<Json> reread = parseJsonWithEvents("[[[" + toBytes(events) + "]]]"); !reread)
        return failure(reread.error());
    if (document.project().settings.id.is_null() && savesTheGame(events)) {
        const auto edit = [&](Project& project) {
            giveId(project.settings, document.folder());
            setEvents(project, owner, events);
        };
        document.editProject(edit, undoText);
    } else if (owner.sort == EventOwner::Sort::Thing) {
        Thing thing = document.map(owner.name)->things().at(owner.thing);
        thing.events = events.empty() ? Json() : events;
        document.changeThings(owner.name, putting({thing}), undoText, gesture);
    } else if (owner.sort == EventOwner::Sort::Map) {
        Map map = *document.map(owner.name);
        map.setEvents(events.empty() ? Json() : events);
        document.putMap(owner.name, std::move(map), undoText, gesture);
    } else {
        document.editSettings([&](Settings& settings) { setEvents(settings, owner, events); }, undoText, gesture);
    }
    return {};
}

Result<Json> freshAction(const Project& project, const EventOwner& owner, const ActionType& type)
{
    Json action = Json::object();
    for (const Field& field : type.fields) {
        if (&field != &type.fields.front() && !field.isRequired)
            continue;
        Result<Json> value = freshValue(project, owner, field);
        if (!value)
            return value;
        action[field.key] = *value;
    }
    if (type.is<core::action::If>() || type.is<core::action::While>())
        action[type.key] = freshCondition(project);
    // The author's other variables most likely count something.
    if (type.is<core::action::Input>())
        action[type.key] = "name";
    if (type.is<core::action::Bar>())
        action.update({{"value", "player.health"}, {"max", "player.maxHealth"}});
    if (type.is<core::action::Shop>())
        action["money"] = likelyMoneyOf(project);
    // A thing that goes or turns to itself does nothing.
    if (action.value("to", Json()) == kSelfId && action[type.key] == kSelfId)
        action["to"] = kPlayerId;
    if (type.is<core::action::Ask>())
        action["choices"]
            = {freshChoice(wordingFor(project, {"Yes", "はい"})), freshChoice(wordingFor(project, {"No", "いいえ"}))};
    else if (type.blockKey())
        action[type.blockKey()] = Json::array();
    return action;
}

Json freshEvent(const Project& project, const char* trigger)
{
    Json event{{"on", trigger}};
    const TriggerType& type = *triggerTypeOf(event);
    for (const Field& field : type.fields)
        event[field.key] = field.defaultValue;
    if (type.is<core::trigger::When>())
        event["if"] = freshCondition(project);
    event["do"] = Json::array();
    return event;
}

Json freshCondition(const Project& project)
{
    return writeName(Vocabulary::of(project, {}).someVariable()) + " >= 1";
}

Json freshChoice(const Wording& text)
{
    return {{"text", text.toJson()}, {"do", Json::array()}};
}

QString idFor(Project& project, const Pick& pick)
{
    if (!pick.thing)
        return addThing(project, pick.map, markKindOf(project), pick.cell).idText();
    Map& map = project.maps.at(pick.map);
    Thing thing = map.things().at(*pick.thing);
    if (thing.idText().isEmpty()) {
        thing.name = freeIdFor(map, thing.kind);
        map.editThings().apply(putting({thing}));
    }
    return thing.idText();
}

QString markKindOf(Project& project)
{
    const bool isFree = !project.settings.kinds.value(kMarkKind).appearance.isDrawn();
    QString kind = isFree ? kMarkKind : kMarkKind + "-unseen";
    project.settings.kinds[kind];
    return kind;
}

} // namespace tsumiki
