#include "importers/fit/Metadata.h"

#include "importers/check/FileKind.h"
#include "importers/fit/Terms.h"
#include "media/GltfJson.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

void removeNotes(Json& model)
{
    Json& asset = model.at("asset");
    if (const Json terms = termsAmong(asset.value("extras", Json())); terms.empty())
        asset.erase("extras");
    else
        asset["extras"] = terms;
    asset.erase("extensions");
    // No extension that a game may use is here, and XMP is.
    model.erase("extensions");
    model.erase("extras");

    static const QRegularExpression folders(R"(.*[/\\])");
    for (const char* collection : {"images", "textures", "buffers"}) {
        for (std::size_t index = 0; index < gltf::listOf(model, collection).size(); ++index) {
            Json& item = model[collection][index];
            item.erase("extras");
            if (item.value("name", Json()).is_string())
                item["name"] = item["name"].get<QString>().remove(folders);
        }
    }
}

/// It keeps its `copyright`, and the `extras` of what is in its scene, which a script can read.
QByteArray modelWithoutMetadata(const QByteArray& glb)
try {
    const QByteArray whole = gltf::withOneBuffer(glb);
    const gltf::Chunks chunks = gltf::splitGlb(whole);
    Json json = chunks.json;
    QByteArray binary = chunks.binary.toByteArray();
    removeNotes(json);
    for (const Json& image : gltf::listOf(chunks.json, "images")) {
        if (!image.contains("bufferView"))
            continue;
        // It only ever gets shorter, so nothing else has to move.
        Json& view = json.at("bufferViews").at(image["bufferView"].get<std::size_t>());
        const qint64 offset = gltf::amountOf(view, "byteOffset");
        const QByteArray before = binary.mid(offset, gltf::amountOf(view, "byteLength"));
        const QByteArray after = imageWithoutMetadata(before);
        binary.replace(offset, before.size(), after.leftJustified(before.size(), '\0', true));
        view["byteLength"] = after.size();
    }
    const bool hasMoreChunks = !chunks.binary.isEmpty() && chunks.binary.end() != whole.constEnd();
    return json == chunks.json && chunks.binary == binary && !hasMoreChunks ? glb : gltf::joinGlb(json, binary);
} catch (const std::exception&) {
    return glb;
}

} // namespace

QByteArray withoutMetadata(const QByteArray& asset)
{
    switch (kindOfContent(asset).type) {
    case AssetType::Image:
        return imageWithoutMetadata(asset);
    case AssetType::Sound:
        return soundWithoutMetadata(asset);
    case AssetType::Model:
        return modelWithoutMetadata(asset);
    case AssetType::Font:
    case AssetType::Unknown:
        break;
    }
    return asset;
}

} // namespace tsumiki
