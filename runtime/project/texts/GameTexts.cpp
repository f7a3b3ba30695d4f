#include "project/texts/GameTexts.h"

#include "project/actions/EventParts.h"
#include "project/actions/Sentences.h"
#include "project/model/Project.h"

#include <QSet>

namespace tsumiki {
namespace {

constexpr const char* kSpeakerKey = "name";
constexpr const char* kFaceKey = "face";
constexpr std::string_view kTitlePath = "/title";

QString labelOfField(const Field& field)
{
    return field.rows.empty() ? QString() : Text::tr(field.rows.front().label);
}

bool hasSpeaker(const Fields& fields)
{
    return std::ranges::any_of(fields, [](const Field& field) {
        return field.sort == Field::Sort::Wording && qstrcmp(field.key, kSpeakerKey) == 0;
    });
}

void addTextsOfPart(const EventPart& part, const GameText& ofOwner, std::vector<GameText>& texts)
{
    for (const Field& field : part.fields) {
        if (field.sort != Field::Sort::Wording || qstrcmp(field.key, kSpeakerKey) == 0)
            continue;
        const auto value = part.value.find(field.key);
        if (value == part.value.end() || value->is_null())
            continue;
        GameText text = ofOwner;
        text.wording = Wording::fromJson(*value);
        text.path = part.path.to_string() + '/' + field.key;
        if (&part.fields == &choiceFields()) {
            text.sort = GameText::Sort::Choice;
            text.label = Text::tr("Choice");
        } else if (hasSpeaker(part.fields)) {
            text.sort = GameText::Sort::Message;
            if (const auto face = part.value.find(kFaceKey); face != part.value.end() && face->is_string())
                text.face = face->get<QString>();
            if (const auto name = part.value.find(kSpeakerKey); name != part.value.end() && !name->is_null()) {
                text.speaker = Wording::fromJson(*name);
                texts.push_back(text.speakersName());
            }
        } else {
            text.label = part.type ? Text::tr(part.type->label) : labelOfField(field);
        }
        texts.push_back(std::move(text));
    }
}

void addTextsOfOwner(const Project& project, const EventOwner& owner, Json events, FileTexts& found)
{
    if (events.empty())
        return;
    const GameText ofOwner{
        .file = owner.file(), .owner = owner, .holder = keyOf(project, owner), .place = titleOf(project, owner)};
    forEachPart(events, {}, [&](const EventPart& part) {
        addTextsOfPart(part, ofOwner, found.texts);
        if (part.type && part.type->is<core::action::Go>())
            found.doors << part.value["go"].get<QString>();
    });
}

/// One of a list or a dictionary, as in "The item potion". One that is not named here goes by its label or its key.
QString nameOfEntry(const Field& field, const QString& name)
{
    static const std::map<std::string_view, const char*> patterns{
        {"counters", QT_TRANSLATE_NOOP("Text", "The counter %1")},
        {"items", QT_TRANSLATE_NOOP("Text", "The item %1")},
        {"kinds", QT_TRANSLATE_NOOP("Text", "Every %1")},
        {"looks", QT_TRANSLATE_NOOP("Text", "The look %1")},
        {"numbers", QT_TRANSLATE_NOOP("Text", "The menu's number %1")},
        {"options", QT_TRANSLATE_NOOP("Text", "The option %1")},
        {"quests", QT_TRANSLATE_NOOP("Text", "The quest %1")},
        {"steps", QT_TRANSLATE_NOOP("Text", "Step %1")},
        {"touchButtons", QT_TRANSLATE_NOOP("Text", "The touch button %1")}};
    const auto found = patterns.find(field.key);
    return found != patterns.end() ? fill(Text::tr(found->second), name)
                                   : fill("%1 %2", field.rows.empty() ? field.key : labelOfField(field), name);
}

/// `entries` names the entries that lead to the record.
void addTextsOfRecord(const Fields& fields, const Json& record, const Json::json_pointer& path,
                      const QStringList& entries, std::vector<GameText>& texts)
{
    for (const Field& field : fields) {
        const auto found = record.find(field.key);
        if ((!field.members && field.sort != Field::Sort::Wording) || found == record.end())
            continue;
        const auto add = [&](const Json& value, const Json::json_pointer& at, const QString& entry) {
            if (field.members)
                addTextsOfRecord(*field.members, value, at, entry.isEmpty() ? entries : entries + QStringList{entry},
                                 texts);
            else if (!value.is_null())
                texts.push_back({.wording = Wording::fromJson(value),
                                 .file = kSettingsFile,
                                 .holder = kSettingsFile,
                                 .path = at.to_string(),
                                 .place = entries.isEmpty() ? Text::tr("The whole game") : entries.join(Text::tr(", ")),
                                 .label = entry.isEmpty() ? labelOfField(field) : entry});
        };
        if (field.count == Field::Count::One) {
            add(*found, path / field.key, {});
            continue;
        }
        for (const auto& item : found->items()) {
            const QString key = QString::fromStdString(item.key());
            add(item.value(), path / field.key / item.key(),
                nameOfEntry(field, found->is_array() ? QString::number(key.toInt() + 1) : key));
        }
    }
}

FileTexts textsOfSettings(const Project& project)
{
    FileTexts found;
    addTextsOfRecord(describedFields<Settings>(), toJson(project.settings), Json::json_pointer(), {}, found.texts);
    Project withoutMaps;
    withoutMaps.settings = project.settings;
    forEachOwner(withoutMaps,
                 [&](const EventOwner& owner, const Json& events) { addTextsOfOwner(project, owner, events, found); });
    return found;
}

FileTexts textsOfMap(const Project& project, const QString& name, const Map& map)
{
    FileTexts found;
    const EventOwner owner{EventOwner::Sort::Map, name};
    if (const Json title = map.title(); !title.is_null())
        found.texts.push_back({.wording = Wording::fromJson(title),
                               .file = owner.file(),
                               .holder = owner.file(),
                               .path = std::string(kTitlePath),
                               .place = titleOf(project, owner),
                               .label = Text::tr("Title")});
    addTextsOfOwner(project, owner, map.events(), found);
    for (const Thing& thing : map.things())
        addTextsOfOwner(project, {EventOwner::Sort::Thing, name, thing.id}, thing.events, found);
    return found;
}

QStringList mapFilesInOrderOfPlay(const TextsByFile& files, const QString& startMap)
{
    QStringList order;
    QSet<QString> seen{kSettingsFile};
    const auto add = [&](const QString& file) {
        if (files.contains(file) && !seen.contains(file)) {
            seen << file;
            order << file;
        }
    };
    const auto spreadFrom = [&](const QString& file) {
        qsizetype next = order.size();
        for (add(file); next < order.size(); ++next) {
            for (const QString& door : files.at(order[next])->doors)
                add(mapPath(door));
        }
    };
    spreadFrom(mapPath(startMap));
    // The events of kinds, items and the like may run on any map.
    if (const auto settings = files.find(kSettingsFile); settings != files.end()) {
        for (const QString& door : settings->second->doors)
            spreadFrom(mapPath(door));
    }
    for (const auto& [file, texts] : files)
        spreadFrom(file);
    return order;
}

bool opensTheGame(const GameText& text)
{
    return text.owner ? text.owner->sort == EventOwner::Sort::Game : text.path == kTitlePath;
}

void putInto(Json& holder, const GameText& text)
{
    const Json::json_pointer path(text.path);
    const Json value = text.wording.toJson();
    if (text.sort == GameText::Sort::Speaker && value == Json(""))
        holder[path.parent_pointer()].erase(kSpeakerKey);
    else
        holder[path] = value;
}

} // namespace

QString GameText::id() const
{
    return holder + ':' + QString::fromStdString(path).mid(1).replace('/', '.');
}

QString GameText::where() const
{
    return label.isEmpty() ? place : fill(Text::tr("%1: %2"), place, label);
}

QString GameText::map() const
{
    return file == kSettingsFile ? QString() : nameAt(file);
}

GameText GameText::speakersName() const
{
    GameText name = *this;
    name.wording = speaker;
    name.sort = Sort::Speaker;
    name.path = part() + '/' + kSpeakerKey;
    name.label = Text::tr("Speaker");
    return name;
}

std::shared_ptr<const FileTexts> textsOfFile(const Project& project, const QString& file)
{
    // Their places are in the studio's language.
    if (file == kSettingsFile)
        return project.memo.get<FileTexts>(std::pair(project.settings, currentLanguage()),
                                           [&] { return textsOfSettings(project); });
    const auto map = project.maps.find(nameAt(file));
    if (map == project.maps.end())
        return std::make_shared<const FileTexts>();
    return map->second.memo().get<FileTexts>(std::pair(file, currentLanguage()),
                                             [&] { return textsOfMap(project, map->first, map->second); });
}

TextsByFile textsByFile(const Project& project)
{
    TextsByFile files{{kSettingsFile, textsOfFile(project, kSettingsFile)}};
    for (const auto& [name, map] : project.maps)
        files[mapPath(name)] = textsOfFile(project, mapPath(name));
    return files;
}

std::vector<const GameText*> inOrderOfPlay(const TextsByFile& files, const QString& startMap)
{
    std::vector<const GameText*> order;
    std::vector<const GameText*> last;
    if (const auto settings = files.find(kSettingsFile); settings != files.end()) {
        for (const GameText& text : settings->second->texts)
            (opensTheGame(text) ? order : last).push_back(&text);
    }
    for (const QString& file : mapFilesInOrderOfPlay(files, startMap)) {
        for (const GameText& text : files.at(file)->texts)
            order.push_back(&text);
    }
    std::stable_partition(last.begin(), last.end(), [](const GameText* text) { return text->owner.has_value(); });
    order.insert(order.end(), last.begin(), last.end());
    return order;
}

std::vector<GameText> textsOf(const Project& project)
{
    const TextsByFile files = textsByFile(project);
    std::vector<GameText> texts;
    for (const GameText* text : inOrderOfPlay(files, project.startMap()))
        texts.push_back(*text);
    return texts;
}

void putTexts(Project& project, const std::vector<GameText>& texts)
{
    // Two things may have one id, and two materials one name.
    std::map<std::tuple<QString, ThingId, int>, std::vector<const GameText*>> byHolder;
    for (const GameText& text : texts) {
        const EventOwner owner = text.owner.value_or(EventOwner());
        byHolder[{text.holder, owner.thing, owner.material}].push_back(&text);
    }
    for (const auto& [holder, group] : byHolder) {
        const GameText& first = *group.front();
        if (!first.owner && first.file != kSettingsFile) {
            const Json title = first.wording.toJson();
            project.maps.at(first.map()).setTitle(title == Json("") ? Json() : title);
            continue;
        }
        Json json = first.owner ? eventsOf(project, *first.owner) : toJson(project.settings);
        for (const GameText* text : group)
            putInto(json, *text);
        if (first.owner)
            setEvents(project, *first.owner, json);
        else
            project.settings = fromJson<Settings>(json);
    }
}

} // namespace tsumiki
