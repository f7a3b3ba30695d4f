#include "References.h"

#include "JsonText.h"
#include "ScriptNames.h"

namespace tsumiki {

namespace {

template<typename Value> void rekey(std::map<QString, Value>& values, const QString& from, const QString& to)
{
    if (auto entry = values.extract(from))
        values[to] = std::move(entry.mapped());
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
    for (auto& [name, map] : project.maps) {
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
        for (Thing thing : map.things()) {
            if (std::exchange(thing.kind, to.value_or(QString())) == from)
                changes[thing.id] = to ? std::optional(thing) : std::nullopt;
        }
        if (!changes.empty())
            map.editThings().apply(changes);
    }
}

} // namespace

std::vector<Reference> referencesIn(const Project& project)
{
    std::vector<Reference> references;
    Json settings = toJson(project.settings);
    visitNames(describedFields<Settings>(), settings, [&](const Json& name, Named what, const QString& path) {
        if (path != "startMap" || !name.get<QString>().isEmpty())
            references.push_back({what, name.get<QString>(), kSettingsFile, path});
    });
    for (const auto& [name, bytes] : project.sprites())
        references.push_back({Named::Asset, parseJson(bytes).value_or(Json::object()).value("image", QString()),
                              spritePath(name), "image"});
    for (const auto& [name, map] : project.maps) {
        for (std::size_t layer = 0; layer < map.tiles().size(); ++layer) {
            for (const Tileset& tileset : map.tiles()[layer].tilesets)
                references.push_back({Named::Sprite, tileset.sprite, mapPath(name), fill("tiles.%1.tilesets", layer)});
        }
    }
    return references;
}

QString pathOfNamed(Named what, const QString& name)
{
    if (what == Named::Kind || what == Named::Look)
        return {};
    return what == Named::Map ? mapPath(name) : what == Named::Sprite ? spritePath(name) : kAssetFolder + name;
}

bool exists(const Project& project, Named what, const QString& name)
{
    if (what == Named::Kind)
        return project.settings.kinds.contains(name);
    if (what == Named::Look)
        return project.settings.meta.looks.contains(name);
    return what == Named::Map ? project.maps.contains(name) : project.files.contains(pathOfNamed(what, name));
}

std::vector<Reference> usesOf(const Project& project, Named what, const QString& name)
{
    std::vector<Reference> uses = referencesIn(project);
    std::erase_if(uses, [&](const Reference& reference) { return reference.what != what || reference.name != name; });
    for (const auto& [mapName, map] : project.maps) {
        if (what == Named::Kind && std::any_of(map.things().begin(), map.things().end(), [&](const Thing& thing) {
                return thing.kind == name;
            }))
            uses.push_back({what, name, mapPath(mapName), "things"});
    }
    const std::vector<Reference> inScripts = usesInScripts(project, what, name);
    uses.insert(uses.end(), inScripts.begin(), inScripts.end());
    return uses;
}

void renameEverywhere(Project& project, Named what, const QString& from, const QString& to)
{
    renameInScripts(project, what, from, to);
    // A start that goes by the maps' names could move to another map.
    if (what == Named::Map)
        project.settings.startMap = project.startMap();
    Json settings = toJson(project.settings);
    visitNames(describedFields<Settings>(), settings, [&](Json& name, Named each, const QString&) {
        if (each == what && name == from)
            name = to;
    });
    project.settings = fromJson<Settings>(settings);
    if (what == Named::Kind)
        project.settings.kinds.rename(from, to);
    else if (what == Named::Look)
        project.settings.meta.looks.rename(from, to);
    else if (what == Named::Map)
        rekey(project.maps, from, to);
    else
        rekey(project.files, pathOfNamed(what, from), pathOfNamed(what, to));
    if (what == Named::Kind)
        replaceKindOfThings(project, from, to);
    if (what == Named::Sprite)
        renameTilesets(project, from, to);
    if (what == Named::Asset)
        renameAssetInSprites(project, from, to);
}

void removeNamed(Project& project, Named what, const QString& name)
{
    if (what == Named::Kind) {
        project.settings.kinds.erase(name);
        replaceKindOfThings(project, name, std::nullopt);
    } else if (what == Named::Look) {
        project.settings.meta.looks.erase(name);
    } else if (what == Named::Map) {
        project.maps.erase(name);
        if (!project.checkStartMap())
            project.settings.startMap.clear();
    } else {
        project.files.erase(pathOfNamed(what, name));
    }
}

} // namespace tsumiki
