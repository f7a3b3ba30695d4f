#include "Loading.h"

#include "JsonText.h"
#include "TextFiles.h"

namespace tsumiki {
namespace {

Json scriptOf(const Project& project, const QString& file, bool isEditing)
{
    const auto found = project.files.find(file);
    return isEditing || found == project.files.end() ? Json() : Json(scriptText(found->second));
}

} // namespace

Message stageLoad(const Project& project, bool isEditing)
{
    Json names = Json::array();
    QByteArrayList files;
    for (const auto& [name, bytes] : project.assets()) {
        names.push_back(name);
        files << bytes;
    }
    Json sprites = Json::object();
    for (const auto& [name, bytes] : project.sprites())
        sprites[name.toStdString()] = parseJson(bytes).value_or(Json());
    return messageTo(Address::Stage,
                     {{"type", "load"},
                      {"settings", project.settings},
                      {"script", scriptOf(project, kVisualFile, isEditing)},
                      {"editing", isEditing},
                      {"assets", names},
                      {"sprites", sprites}},
                     files);
}

Message rulesLoad(const Project& project, const QString& startMap, bool isEditing, const Json& match)
{
    Json maps = Json::array();
    QByteArrayList blobs;
    for (const auto& [name, map] : project.maps) {
        if (isEditing && name != startMap)
            continue;
        Json colours = map.colours.levels;
        colours.insert(colours.begin(), map.colours.ground);
        maps.push_back({{"name", name},
                        {"width", map.heights.width()},
                        {"depth", map.heights.depth()},
                        {"colours", colours},
                        {"things", map.things()}});
        blobs << QByteArray(reinterpret_cast<const char*>(map.heights.heights().data()),
                            std::ssize(map.heights.heights()));
    }
    Json models = Json::array();
    for (const Json& kind : project.kinds()) {
        if (const QString name = kind.value("collider", QString()); project.files.contains(kAssetFolder + name)) {
            models.push_back(name);
            blobs << project.files.at(kAssetFolder + name);
        }
    }
    Json header{{"type", "load"},
                {"settings", project.settings},
                {"maps", maps},
                {"startMap", startMap},
                {"script", scriptOf(project, kRulesFile, isEditing)},
                {"models", models}};
    header.update(match);
    return messageTo(Address::Rules, header, blobs);
}

} // namespace tsumiki
