#include "project/model/References.h"

#include "common/JsonText.h"
#include "project/actions/EventParts.h"
#include "project/actions/Followers.h"
#include "project/model/FileReferences.h"
#include "project/model/Folders.h"
#include "project/model/FormerNames.h"
#include "project/model/Joins.h"
#include "project/model/ScriptNames.h"
#include "project/model/VariableNames.h"

namespace tsumiki {

namespace {

template<typename Value> void rekey(std::map<QString, Value>& values, const QString& from, const QString& to)
{
    if (auto entry = values.extract(from))
        values[to] = std::move(entry.mapped());
}

/// An item and its variable have one name.
Named sortOfName(Named what)
{
    return what == Named::Item ? Named::Variable : what;
}

void renameAssetInSprites(Project& project, const QString& from, const QString& to)
{
    for (const auto& [name, bytes] : project.sprites()) {
        if (Json sprite = parseJson(bytes).value_or(Json::object()); sprite.value("image", QString()) == from) {
            sprite["image"] = to;
            project.files[spritePath(name)] = formatJson(sprite) + '\n';
        }
    }
}

void renameTilesets(Project& project, const QString& from, const QString& to)
{
    const auto usesIt
        = [&](const TileLayer& layer) { return std::ranges::count(layer.tilesets, from, &Tileset::sprite) > 0; };
    for (auto& [name, map] : project.maps) {
        if (std::ranges::none_of(map.tiles(), usesIt))
            continue;
        for (TileLayer& layer : map.editTiles()) {
            for (Tileset& tileset : layer.tilesets)
                tileset.sprite = tileset.sprite == from ? to : tileset.sprite;
        }
    }
}

/// Makes each thing of a kind one of the kind `to`, or removes it.
void replaceKindOfThings(Project& project, const QString& from, const std::optional<QString>& to)
{
    for (auto& [name, map] : project.maps) {
        ThingChanges changes;
        for (const Thing& thing : map.things()) {
            if (thing.kind != from)
                continue;
            if (std::optional<Thing>& changed = changes[thing.id]; to)
                changed.emplace(thing).kind = *to;
        }
        if (!changes.empty())
            map.editThings().apply(changes);
    }
}

void addReferencesOfSprites(const Project& project, std::vector<Reference>& references)
{
    for (const auto& [name, bytes] : project.sprites())
        references.push_back({Named::Asset, parseJson(bytes).value_or(Json::object()).value("image", QString()),
                              spritePath(name), "image"});
}

/// Those of one name in `project.json` and in maps.
std::vector<Reference> referencesTo(const Project& project, Named what, const QString& name)
{
    std::vector<Reference> found;
    for (const auto& file : referencesByFile(project)) {
        std::ranges::copy_if(file->all, std::back_inserter(found), [&](const Reference& each) {
            return sortOfName(each.what) == sortOfName(what) && each.name == name;
        });
    }
    return found;
}

/// `uses` are those of `from`.
void renameInSettings(Settings& settings, const std::vector<Reference>& uses, Named what, const QString& from,
                      const QString& to)
{
    if (std::ranges::none_of(uses, [](const Reference& use) { return use.file == kSettingsFile && !use.owner; }))
        return;
    Json json = toJson(settings);
    visitNamesOfSettings(json, [&](Json& name, Named each, const QString&) {
        if (sortOfName(each) == what && name == from)
            name = to;
    });
    settings = fromJson<Settings>(json);
}

/// Each list of events that has any of `uses`, once.
void editEventsWith(Project& project, const std::vector<Reference>& uses,
                    const std::function<void(Json& events, const EventOwner& owner)>& edit)
{
    std::optional<EventOwner> last;
    for (const Reference& use : uses) {
        if (!use.owner || std::exchange(last, use.owner) == use.owner)
            continue;
        const Json events = eventsOf(project, *use.owner);
        Json edited = events;
        edit(edited, *use.owner);
        if (edited != events)
            setEvents(project, *use.owner, edited);
    }
}

void renameInEvents(Project& project, const std::vector<Reference>& uses, Named what, const QString& from,
                    const QString& to)
{
    const VariableNames names(project);
    editEventsWith(project, uses, [&](Json& events, const EventOwner& owner) {
        names.forEachName(events, owner, [&](const EventName& found) {
            if (sortOfName(found.what) == what && found.name == from)
                found.name = to;
        });
    });
    for (auto& [name, map] : project.maps) {
        if (what == Named::Asset && map.music() == from)
            map.setMusic(to);
    }
}

void renameVariableInLists(Settings& settings, const QString& from, const QString& to)
{
    settings.meta.counters.rename(from, to);
    settings.items.rename(from, to);
    settings.quests.rename(from, to);
}

bool hasThing(const Map& map, const QString& id)
{
    const Json name(id);
    return std::any_of(map.things().begin(), map.things().end(),
                       [&](const Thing& thing) { return thing.name == name; });
}

} // namespace

Reference referenceTo(const Project& project, const EventOwner& owner, const Json::json_pointer& part)
{
    const QString key = keyOf(project, owner);
    const bool isInSettings = owner.map().isEmpty() && owner.sort != EventOwner::Sort::Game;
    const QString holder = isInSettings ? QString(key).replace(key.indexOf('/'), 1, '.') : key.section('/', 2);
    const QString steps = QString::fromStdString(part.to_string()).replace('/', '.');
    const QString stepsInList = owner.sort == EventOwner::Sort::Item ? ".use" + steps.mid(5) : steps.mid(2);
    const QString place
        = owner.isOneList() ? holder + stepsInList : holder + (holder.isEmpty() ? "events" : ".events") + steps;
    return {.file = owner.file(), .place = place, .owner = owner, .part = part.to_string()};
}

std::vector<Reference> referencesIn(const Project& project)
{
    std::vector<Reference> references;
    for (const auto& file : referencesByFile(project))
        references.insert(references.end(), file->all.begin(), file->all.end());
    addReferencesOfSprites(project, references);
    return references;
}

QString pathOfNamed(Named what, const QString& name)
{
    if (what != Named::Map && what != Named::Sprite && what != Named::Asset)
        return {};
    return what == Named::Map ? mapPath(name) : what == Named::Sprite ? spritePath(name) : kAssetFolder + name;
}

bool exists(const Project& project, Named what, const QString& name)
{
    if (what == Named::Kind)
        return project.settings.kinds.contains(name);
    if (what == Named::Look)
        return project.settings.meta.looks.contains(name);
    if (what == Named::Event)
        return project.settings.namedEvents.contains(name);
    if (what == Named::Bonus)
        return bonusesOf(project.settings.items).contains(name);
    if (what == Named::Item)
        return project.settings.items.contains(name);
    if (what == Named::Variable)
        return variablesOf(project).contains(name);
    if (what == Named::Thing)
        return std::any_of(project.maps.begin(), project.maps.end(),
                           [&](const auto& map) { return hasThing(map.second, name); });
    return what == Named::Map ? project.maps.contains(name) : project.files.contains(pathOfNamed(what, name));
}

QStringList variablesOf(const Project& project)
{
    // The first of them is another whenever the settings are.
    const auto files = referencesByFile(project);
    return *project.memo.get<QStringList>(files, [&] {
        const QStringList listed
            = project.settings.items.names() + project.settings.quests.names() + QStringList{"score", "lives"};
        QSet<QString> all(listed.begin(), listed.end());
        for (const auto& file : files)
            all.unite(file->variables);
        QStringList names = all.values();
        names.sort();
        return names;
    });
}

std::vector<Reference> usesOf(const Project& project, Named what, const QString& name)
{
    std::vector<Reference> uses = referencesTo(project, what, name);
    if (what == Named::Asset)
        addReferencesOfSprites(project, uses);
    std::erase_if(uses, [&](const Reference& use) { return use.name != name || use.marksMusic(); });
    for (const auto& [mapName, map] : project.maps) {
        if (what == Named::Kind && std::any_of(map.things().begin(), map.things().end(), [&](const Thing& thing) {
                return thing.kind == name;
            }))
            uses.push_back({what, name, mapPath(mapName), "things"});
    }
    const std::vector<Reference> inScripts = usesInScripts(project, sortOfName(what), name);
    uses.insert(uses.end(), inScripts.begin(), inScripts.end());
    return uses;
}

void renameEverywhere(Project& project, Named what, const QString& from, const QString& to)
{
    what = sortOfName(what);
    renameInScripts(project, what, from, to);
    // A start that goes by the maps' names could move to another map.
    if (what == Named::Map)
        project.settings.startMap = project.startMap();
    const std::vector<Reference> uses = referencesTo(project, what, from);
    renameInSettings(project.settings, uses, what, from, to);
    renameInEvents(project, uses, what, from, to);
    noteRenaming(project.settings, what, from, to);
    renameInStartingPoints(project.settings.startingPoints, what, from, to);
    renameInFolders(project.settings, what, from, to);
    if (what == Named::Variable)
        renameVariableInLists(project.settings, from, to);
    else if (what == Named::Event)
        project.settings.namedEvents.rename(from, to);
    else if (what == Named::Kind)
        project.settings.kinds.rename(from, to);
    else if (what == Named::Look)
        project.settings.meta.looks.rename(from, to);
    else if (what == Named::Map)
        rekey(project.maps, from, to);
    else
        rekey(project.files, pathOfNamed(what, from), pathOfNamed(what, to));
    if (what == Named::Kind)
        replaceKindOfThings(project, from, to);
    if (what == Named::Map)
        redirectJoins(project, from, to);
    if (what == Named::Sprite)
        renameTilesets(project, from, to);
    if (what == Named::Asset) {
        renameAssetInSprites(project, from, to);
        project.settings.renameAssetNotes(from, to);
    }
}

void renameThing(Project& project, const QString& map, ThingId id, const QString& to)
{
    Thing thing = project.maps.at(map).things().at(id);
    const QString from = thing.idText();
    const bool isCompanion = companionIdsOf(project).contains(from);
    thing.name = to;
    project.maps.at(map).editThings().apply({{id, thing}});
    if (from.isEmpty())
        return;
    const std::vector<Reference> uses = referencesTo(project, Named::Thing, from);
    noteRenaming(project.settings, Named::Thing, from, to, map);
    // An event that may run on any map may mean another map's thing by the same id.
    const bool isTheOnlyOne = !exists(project, Named::Thing, from);
    if (isTheOnlyOne) {
        renameInScripts(project, Named::Thing, from, to);
        renameInSettings(project.settings, uses, Named::Thing, from, to);
    }
    editEventsWith(project, uses, [&](Json& events, const EventOwner& owner) {
        forEachName(events, owner.map(), [&](const EventName& found) {
            if (found.what == Named::Thing && found.name == from
                && (found.part.map == map || ((found.part.map.isEmpty() || isCompanion) && isTheOnlyOne)))
                found.name = to;
        });
    });
}

void removeNamed(Project& project, Named what, const QString& name)
{
    renameInFolders(project.settings, what, name, {});
    if (what == Named::Kind) {
        project.settings.kinds.erase(name);
        replaceKindOfThings(project, name, std::nullopt);
    } else if (what == Named::Look) {
        project.settings.meta.looks.erase(name);
    } else if (what == Named::Item) {
        project.settings.items.erase(name);
    } else if (what == Named::Event) {
        project.settings.namedEvents.erase(name);
    } else if (what == Named::Map) {
        project.maps.erase(name);
        redirectJoins(project, name, std::nullopt);
        if (!project.checkStartMap())
            project.settings.startMap.clear();
    } else {
        project.files.erase(pathOfNamed(what, name));
        project.settings.streamed.removeAll(what == Named::Asset ? name : QString());
        project.settings.removeAssetNotes(what == Named::Asset ? name : QString());
    }
}

} // namespace tsumiki
