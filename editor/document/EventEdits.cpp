#include "EventEdits.h"

#include "Bearings.h"
#include "JsonText.h"
#include "Library.h"
#include "Names.h"
#include "References.h"
#include "Things.h"

#include <QUuid>

namespace tsumiki {
namespace {

const QString kMarkKind = "mark";

bool savesTheGame(Json events)
{
    bool saves = false;
    forEachPart(events, {}, [&](const EventPart& part) {
        saves = saves
            || (part.phrase && (part.phrase->verb == core::Verb::Save || part.phrase->verb == core::Verb::Checkpoint));
    });
    return saves;
}

/// One of the author's own, where there is any.
QString someVariable(const Project& project)
{
    QStringList names = variablesOf(project);
    names.removeAll("lives");
    return names.size() > 1 && names.first() == "score" ? names[1] : names.first();
}

Result<Json> firstOf(const QStringList& names, const QString& lack)
{
    return names.isEmpty() ? failure(lack) : Result<Json>(Json(names.first()));
}

Result<Json> freshValue(const Project& project, const EventOwner& owner, const Field& field)
{
    if (field.sort == Field::Sort::Wording)
        return Json("");
    if (!field.names)
        return field.sort == Field::Sort::Text && field.usual.is_null() && !field.isNullable ? Json("") : field.usual;
    QStringList names = namesOf(project, field);
    switch (*field.names) {
    case Named::Thing:
        return Json(qstrcmp(field.key, "move") == 0 ? kPlayerId : kSelfId);
    case Named::Variable:
        return Json(someVariable(project));
    case Named::Map:
        std::stable_partition(names.begin(), names.end(), [&](const QString& name) { return name != owner.map(); });
        return firstOf(names, Text::tr("The project has no map. Add one first."));
    case Named::Event:
        return firstOf(names, Text::tr("The project has no named event. Add one in the list on the left."));
    case Named::Kind:
        return firstOf(names, Text::tr("The project has no kind. Add one in the Kinds tab."));
    default:
        return field.isNullable ? Json()
                                : firstOf(names, Text::tr("The project has no sound. Drop one on the window first."));
    }
}

QString markKindOf(Project& project)
{
    const bool isFree = !project.settings.kinds.value(kMarkKind).appearance.isDrawn();
    QString kind = isFree ? kMarkKind : kMarkKind + "-unseen";
    project.settings.kinds[kind];
    return kind;
}

/// To the next cell, by the quarter turn that is nearest to `facing`.
core::Cell cellStepToward(double facing)
{
    const core::Vec3 step = core::stepToward((qRound(facing / 90) % 4 + 4) % 4 * 90, core::kBlock);
    return {step.x / core::kBlock, step.z / core::kBlock};
}

/// How many cells lie that way from `from` before the map ends or the ground rises.
int roomToward(const Map& map, core::Cell from, double facing)
{
    const core::Heightmap& heights = map.heights();
    const core::Cell step = cellStepToward(facing);
    int room = 0;
    for (core::Cell cell = from + step; heights.bounds().contains(cell) && heights.at(cell) <= heights.at(from);
         cell = cell + step)
        ++room;
    return room;
}

double facingWithMostRoom(const Map& map, core::Cell cell)
{
    const std::array facings{180.0, 0.0, 90.0, 270.0};
    return *std::ranges::max_element(facings, {}, [&](double facing) { return roomToward(map, cell, facing); });
}

ThingId addFacing(Project& project, const QString& mapName, const QString& kind, core::Cell cell, double facing)
{
    Thing thing = addThing(project, mapName, kind, cell);
    thing.facing = facing;
    project.maps.at(mapName).editThings().apply(putting({thing}));
    return thing.id;
}

/// That of the door itself. A solid one would push the player out on any side, so it gets a mark before it.
QString idForArrival(Project& project, const QString& mapName, ThingId doorId)
{
    const Map& map = project.maps.at(mapName);
    const Thing door = map.things().at(doorId);
    const int reach = qRound(solidReachOf(project, door.kind) * door.scale / core::kFullScale);
    if (reach == 0)
        return idFor(project, {mapName, {}, doorId});

    const int steps = (reach + core::kBlock / 2 + core::kBlock - 1) / core::kBlock;
    core::Cell cell = nearestCell(map, door);
    const double facing = roomToward(map, cell, door.facing) >= steps ? door.facing : facingWithMostRoom(map, cell);
    for (int left = std::min(steps, roomToward(map, cell, facing)); left > 0; --left)
        cell = cell + cellStepToward(facing);
    const QString mark = markKindOf(project);
    for (const ThingId there : thingsIn(map, core::CellRect::spanning(cell, cell))) {
        if (map.things().at(there).kind == mark)
            return idFor(project, {mapName, {}, there});
    }
    return idFor(project, {mapName, {}, addFacing(project, mapName, mark, cell, facing)});
}

} // namespace

Result<> changeEvents(Document& document, const EventOwner& owner, const Json& events, const QString& undoText,
                      int gesture)
{
    const bool isNamed = owner.sort == EventOwner::Sort::Named;
    Result<> isSound = isNamed ? schema::actions()(events.at(0).value("do", Json::array()), "do")
                               : schema::events()(events, "events");
    if (!isSound)
        return isSound;
    // In a file, they lie up to three levels down.
    if (const Result<Json> reread = parseJsonWithEvents("[[[" + toBytes(events) + "]]]"); !reread)
        return failure(reread.error());
    if (document.project().settings.id.is_null() && savesTheGame(events)) {
        const auto edit = [&](Project& project) {
            giveId(project.settings);
            setEvents(project, owner, events);
        };
        document.editProject(edit, undoText);
    } else if (owner.sort == EventOwner::Sort::Thing) {
        Thing thing = document.map(owner.name)->things().at(owner.thing);
        thing.events = events.empty() ? Json() : events;
        document.changeThings(owner.name, putting({thing}), undoText, gesture);
    } else {
        Project changed = document.project();
        setEvents(changed, owner, events);
        if (owner.sort == EventOwner::Sort::Map)
            document.putMap(owner.name, changed.maps.at(owner.name), undoText, gesture);
        else
            document.editSettings([&](Settings& settings) { settings = changed.settings; }, undoText, gesture);
    }
    return {};
}

void giveId(Settings& settings)
{
    if (settings.id.is_null())
        settings.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
}

Result<Json> freshAction(const Project& project, const EventOwner& owner, const Phrase& phrase)
{
    Json action = Json::object();
    for (const Field& field : phrase.fields) {
        if (&field != &phrase.fields.front() && !field.isRequired)
            continue;
        Result<Json> value = freshValue(project, owner, field);
        if (!value)
            return value;
        action[field.key] = *value;
    }
    if (phrase.verb == core::Verb::If)
        action["if"].push_back(freshCondition(project));
    if (phrase.verb == core::Verb::Ask)
        action["choices"]
            = {freshChoice(wordingFor(project, {"Yes", "はい"})), freshChoice(wordingFor(project, {"No", "いいえ"}))};
    if (phrase.blocks == Phrase::Blocks::DoAndElse)
        action["do"] = Json::array();
    return action;
}

Json freshEvent(const Project& project, const char* trigger)
{
    Json event{{"on", trigger}};
    if (event["on"] == "every")
        event["ticks"] = core::kTicksPerSecond;
    if (event["on"] == "when")
        event["if"] = Json::array({freshCondition(project)});
    event["do"] = Json::array();
    return event;
}

Json freshCondition(const Project& project)
{
    return {{"var", someVariable(project)}, {"is", ">="}, {"value", 1}};
}

Json freshChoice(const Wording& text)
{
    return {{"text", text.toJson()}, {"do", Json::array()}};
}

void convertTouch(Kind& kind)
{
    using enum core::TouchResult;
    const Touch touch = std::exchange(kind.touch, {});
    Json actions = Json::array();
    if (touch.sound)
        actions.push_back({{"sound", *touch.sound}});
    if (touch.result == Collect)
        actions.insert(actions.end(), {{{"add", "score"}, {"value", touch.score}}, {{"remove", kSelfId}}});
    else if (touch.result == Hurt)
        actions.push_back({{"hurt", 1}});
    else if (touch.result == Win)
        actions.push_back({{"win", true}});
    else if (touch.result == Map && touch.map)
        actions.push_back({{"go", *touch.map}});
    kind.events.push_back({{"on", "touch"}, {"do", actions}});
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

QString idForWayBack(Project& project, const Pick& pick, const EventOwner& door, const Json& trigger)
{
    const QString doorId = idForArrival(project, door.name, door.thing);
    const QString kind = project.maps.at(door.name).things().at(door.thing).kind;
    const ThingId farSide = pick.thing
        ? *pick.thing
        : addFacing(project, pick.map, kind, pick.cell, facingWithMostRoom(project.maps.at(pick.map), pick.cell));
    const EventOwner owner{EventOwner::Sort::Thing, pick.map, farSide};
    Json events = eventsOf(project, owner);
    const Json back{{"on", trigger == "talk" ? "talk" : "touch"},
                    {"do", Json::array({{{"go", door.name}, {"at", doorId}}})}};
    if (std::find(events.begin(), events.end(), back) == events.end())
        events.push_back(back);
    setEvents(project, owner, events);
    return idForArrival(project, pick.map, farSide);
}

} // namespace tsumiki
