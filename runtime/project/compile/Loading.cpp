#include "project/compile/Loading.h"

#include "common/JsonText.h"
#include "media/GltfJson.h"
#include "media/ModelNames.h"
#include "project/compile/SolidForms.h"
#include "project/model/AssetType.h"
#include "project/storage/TextFiles.h"

namespace tsumiki {
namespace {

std::optional<QString> scriptOf(const Project& project, const QString& file, bool isWanted)
{
    const auto found = project.files.find(file);
    return isWanted && found != project.files.end() ? std::optional(scriptText(found->second)) : std::nullopt;
}

} // namespace

Message sceneLoad(const Project& project, bool isEditing)
{
    wire::LoadScene header{.script = scriptOf(project, kVisualFile, !isEditing), .editing = isEditing};
    header.settings = toJson(project.settings);
    QByteArrayList files;
    for (const auto& [name, bytes] : project.assets()) {
        if (project.isMusic(name) || typeByEnding(name) == AssetType::Font)
            continue;
        header.assets.push_back(name);
        files << gltf::withOneBuffer(bytes);
        if (typeByEnding(name) == AssetType::Model)
            header.roles[name] = guessRoles(ModelNames::ofGlb(bytes).clips);
    }
    for (const auto& [name, bytes] : project.sprites())
        header.sprites[name] = parseJson(bytes).value_or(Json());
    constexpr std::size_t mostOutlined = 400;
    for (const auto& [name, kind] : project.settings.kinds) {
        const core::Form form = kind.isWalker() ? core::Form() : formOf(project, kind);
        for (const auto& [low, high] : form.boxes.size() > mostOutlined ? std::vector{form.bounds} : form.boxes)
            header.forms[name].insert(header.forms[name].end(), {low.x, low.y, low.z, high.x, high.y, high.z});
    }
    return messageOf(Address::Scene, header, files);
}

Message rulesLoad(const Project& project, const core::Blueprint& blueprint, wire::LoadRules match)
{
    match.settings = toJson(project.settings);
    match.script = scriptOf(project, kRulesFile, blueprint.hasScript);
    QByteArrayList blobs{packed(blueprint)};
    for (const auto& kind : project.settings.kinds) {
        if (const QString& name = kind.second.collider; project.files.contains(kAssetFolder + name)) {
            match.models.push_back(name);
            blobs << gltf::withOneBuffer(project.files.at(kAssetFolder + name));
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
