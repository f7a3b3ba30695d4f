#include "References.h"

#include "JsonText.h"
#include "ScriptNames.h"

namespace tsumiki {

namespace {

std::optional<Named> namedAt(const QString& path, const QString& name)
{
    const auto ends = [&](std::initializer_list<const char*> endings) {
        return std::any_of(endings.begin(), endings.end(),
                           [&](const char* ending) { return path.endsWith(QLatin1String(ending)); });
    };
    if (path.startsWith("meta.sounds.") || ends({".appearance.model", ".appearance.texture", ".touch.sound"}))
        return Named::Asset;
    if (ends({".collider"}) && !QStringList{"box", "sphere", "capsule", "cylinder"}.contains(name))
        return Named::Asset;
    if (ends({".appearance.look"}))
        return Named::Look;
    if (ends({".appearance.sprite"}))
        return Named::Sprite;
    return path == "startMap" || ends({".touch.map"}) ? std::optional(Named::Map) : std::nullopt;
}

/// Visits every string of the settings that names something.
void visitNames(Json& value, const QString& path, const std::function<void(Json&, Named, const QString&)>& visit)
{
    if (const std::optional<Named> what = value.is_string() ? namedAt(path, value.get<QString>()) : std::nullopt)
        visit(value, *what, path);
    if (!value.is_structured())
        return;
    for (const auto& member : value.items())
        visitNames(member.value(), (path.isEmpty() ? path : path + '.') + QString::fromStdString(member.key()), visit);
}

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

void renameKind(Project& project, const QString& from, const QString& to)
{
    project.settings["kinds"] = withKeyRenamed(project.kinds(), from, to);
    for (auto& [name, map] : project.maps) {
        for (std::size_t index = 0; index < map.things().size(); ++index) {
            if (Json& kind = map.document["things"][index]["kind"]; kind == from)
                kind = to;
        }
    }
}

} // namespace

std::vector<Reference> referencesIn(const Project& project)
{
    std::vector<Reference> references;
    Json settings = project.settings;
    visitNames(settings, {}, [&](const Json& name, Named what, const QString& path) {
        if (path != "startMap" || !name.get<QString>().isEmpty())
            references.push_back({what, name.get<QString>(), kSettingsFile, path});
    });
    for (const auto& [name, bytes] : project.sprites())
        references.push_back({Named::Asset, parseJson(bytes).value_or(Json::object()).value("image", QString()),
                              spritePath(name), "image"});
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
        return project.kinds().contains(name.toStdString());
    if (what == Named::Look)
        return project.meta().value("looks", Json()).contains(name.toStdString());
    return what == Named::Map ? project.maps.contains(name) : project.files.contains(pathOfNamed(what, name));
}

std::vector<Reference> usesOf(const Project& project, Named what, const QString& name)
{
    std::vector<Reference> uses = referencesIn(project);
    std::erase_if(uses, [&](const Reference& reference) { return reference.what != what || reference.name != name; });
    for (const auto& [mapName, map] : project.maps) {
        if (what == Named::Kind && std::any_of(map.things().begin(), map.things().end(), [&](const Json& thing) {
                return thing["kind"] == name;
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
        project.settings["startMap"] = project.startMap();
    visitNames(project.settings, {}, [&](Json& name, Named each, const QString&) {
        if (each == what && name == from)
            name = to;
    });
    if (what == Named::Kind)
        renameKind(project, from, to);
    else if (what == Named::Look)
        project.settings["meta"]["looks"] = withKeyRenamed(project.meta()["looks"], from, to);
    else if (what == Named::Map)
        rekey(project.maps, from, to);
    else
        rekey(project.files, pathOfNamed(what, from), pathOfNamed(what, to));
    if (what == Named::Asset)
        renameAssetInSprites(project, from, to);
}

void removeNamed(Project& project, Named what, const QString& name)
{
    if (what == Named::Kind) {
        project.settings["kinds"].erase(name.toStdString());
        for (auto& [mapName, map] : project.maps) {
            if (!map.things().empty())
                std::erase_if(map.document["things"].get_ref<Json::array_t&>(),
                              [&](const Json& thing) { return thing["kind"] == name; });
        }
    } else if (what == Named::Look) {
        project.settings["meta"]["looks"].erase(name.toStdString());
    } else if (what == Named::Map) {
        project.maps.erase(name);
        if (!project.checkStartMap())
            project.settings.erase("startMap");
    } else {
        project.files.erase(pathOfNamed(what, name));
    }
}

} // namespace tsumiki
