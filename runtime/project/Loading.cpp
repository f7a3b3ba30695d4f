#include "Loading.h"

#include "JsonText.h"
#include "TextFiles.h"

namespace tsumiki {
namespace {

std::optional<QString> scriptOf(const Project& project, const QString& file, bool isWanted)
{
    const auto found = project.files.find(file);
    return isWanted && found != project.files.end() ? std::optional(scriptText(found->second)) : std::nullopt;
}

} // namespace

Message stageLoad(const Project& project, bool isEditing)
{
    wire::LoadStage header{.script = scriptOf(project, kVisualFile, !isEditing), .editing = isEditing};
    header.settings = toJson(project.settings);
    QByteArrayList files;
    for (const auto& [name, bytes] : project.assets()) {
        header.assets.push_back(name);
        files << bytes;
    }
    for (const auto& [name, bytes] : project.sprites())
        header.sprites[name] = parseJson(bytes).value_or(Json());
    return messageOf(Address::Stage, header, files);
}

Message rulesLoad(const Project& project, const core::Blueprint& blueprint, wire::LoadRules match)
{
    match.settings = toJson(project.settings);
    match.script = scriptOf(project, kRulesFile, blueprint.hasScript);
    QByteArrayList blobs{packed(blueprint)};
    for (const auto& kind : project.settings.kinds) {
        if (const QString& name = kind.second.collider; project.files.contains(kAssetFolder + name)) {
            match.models.push_back(name);
            blobs << project.files.at(kAssetFolder + name);
        }
    }
    return messageOf(Address::Rules, match, blobs);
}

QByteArray mapBlob(const core::Blueprint& blueprint, int index)
{
    return blobOf(core::packMap(*blueprint.map(index)));
}

QByteArray blobOf(std::span<const std::uint8_t> bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

} // namespace tsumiki
