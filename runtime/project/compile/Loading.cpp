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

/// Fills in a header's `SceneAssets`, and returns their blobs.
template<typename Header> QByteArrayList addAssets(Header& header, const Project& project, const Needs& needs)
{
    QByteArrayList files;
    for (const QString& name : needs.assets) {
        const AssetType type = typeByEnding(name);
        if (type == AssetType::Sound || type == AssetType::Font || project.isMusic(name))
            continue;
        const QByteArray bytes = project.file(kAssetFolder + name).value_or(QByteArray());
        header.assets.push_back(name);
        files << gltf::withOneBuffer(bytes);
        if (type == AssetType::Model)
            header.roles[name] = guessRoles(ModelNames::ofGlb(bytes).clips);
    }
    for (const QString& name : needs.sprites)
        header.sprites[name] = parseJson(project.file(spritePath(name)).value_or(QByteArray())).value_or(Json());
    return files;
}

} // namespace

Message sceneLoad(const Project& project, const MapNeeds& needs, bool isEditing)
{
    wire::LoadScene header;
    header.settings = toJson(project.settings);
    header.script = scriptOf(project, kVisualFile, !isEditing);
    header.editing = isEditing;
    header.loadsByMap = project.settings.budget == Budget::Large;
    const QByteArrayList files = addAssets(header, project, needs.everywhere());
    constexpr std::size_t mostOutlined = 400;
    for (const auto& [name, kind] : project.settings.kinds) {
        const core::Form form = kind.isWalker() ? core::Form() : formOf(project, kind);
        for (const auto& [low, high] : form.boxes.size() > mostOutlined ? std::vector{form.bounds} : form.boxes)
            header.forms[name].insert(header.forms[name].end(), {low.x, low.y, low.z, high.x, high.y, high.z});
    }
    return messageOf(Address::Scene, header, files);
}

Message mapAssets(const Project& project, const MapNeeds& needs, const Needs& ofMap, const std::vector<QString>& held)
{
    Needs drawn = needs.appearancesIn(ofMap);
    // The studio outlines them.
    for (const QString& kind : ofMap.kinds)
        drawn.add(needs.ofName(Named::Asset, project.settings.kinds.value(kind).collider));
    drawn.remove(needs.everywhere());
    wire::GiveAssets header;
    for (const QString& name : held) {
        if (drawn.assets.erase(name) > 0)
            header.assets.push_back(name);
    }
    QByteArrayList files(std::ssize(header.assets));
    files << addAssets(header, project, drawn);
    return messageOf(Address::Host, header, files);
}

Message rulesLoad(const Project& project, const core::Blueprint& blueprint, wire::LoadRules match)
{
    match.settings = toJson(project.settings);
    match.script = scriptOf(project, kRulesFile, blueprint.hasScript);
    QByteArrayList blobs{packed(blueprint)};
    for (const auto& kind : project.settings.kinds) {
        if (const QString& name = kind.second.collider; const auto model = project.file(kAssetFolder + name)) {
            match.models.push_back(name);
            blobs << gltf::withOneBuffer(*model);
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
