#include "importers/check/ModelCheck.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/check/ModelRanges.h"
#include "media/GltfJson.h"
#include "media/ModelNames.h"
#include "project/storage/Files.h"

#include <algorithm>
#include <set>

namespace tsumiki {
namespace {

using gltf::amountOf;
using gltf::listOf;

/// An index that is out of range is reported elsewhere, and counts as nothing here.
const Json& itemOf(const Json& json, const char* collection, const Json& index)
{
    static const Json nothing = Json::object();
    const Json& items = listOf(json, collection);
    return index.is_number_integer() && index.get<std::size_t>() < items.size() ? items[index.get<std::size_t>()]
                                                                                : nothing;
}

qint64 trianglesIn(const Json& json, const Json& primitive)
{
    const Json accessor = primitive.value("indices", primitive.at("attributes").value("POSITION", Json()));
    const qint64 count = amountOf(itemOf(json, "accessors", accessor), "count");
    const qint64 mode = primitive.contains("mode") ? amountOf(primitive, "mode") : 4;
    return mode == 4 ? count / 3 : mode == 5 || mode == 6 ? std::max<qint64>(count - 2, 0) : 0;
}

std::vector<Gauge> gaugesOf(const Json& json, const ModelCounts& counts, qint64 bytes)
{
    const QString fit = Text::tr("Import it with fitting (--fit), or make it smaller in your modelling program.");
    const QString join = Text::tr("Join objects in your modelling program, or split the model into several files.");
    const auto size = [&](const char* collection) { return std::ssize(listOf(json, collection)); };
    const auto [most, part] = std::max(
        {std::pair(counts.imageBytes, Text::tr("Textures")), std::pair(counts.animationBytes, Text::tr("Animation")),
         std::pair(bytes - counts.imageBytes - counts.animationBytes, Text::tr("Geometry"))});
    return {
        {"file-size", Text::tr("File size"), bytes, limits::kModelBytes, true, fit,
         fill("%1, %2", part, sizeText(most))},
        {"elements", Text::tr("Elements"), counts.elements, limits::kModelElements, false, fit},
        {"animation", Text::tr("Animation"), counts.animationKeys * limits::kBytesAKey, limits::kAnimationBytes, true,
         fit},
        {"nodes", Text::tr("Nodes"), size("nodes"), limits::kModelNodes, false, join},
        {"meshes", Text::tr("Meshes"), size("meshes"), limits::kModelMeshes, false, join},
        {"primitives", Text::tr("Primitives"), counts.primitives, limits::kModelPrimitives, false, join},
        {"images", Text::tr("Images"), size("images"), limits::kModelImages, false, fit},
    };
}

QStringList refusedExtensions(const Json& json)
{
    QStringList refused;
    for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
        for (const Json& name : listOf(json, key)) {
            if (!gltf::isAllowedExtension(name))
                refused << name.get<QString>();
        }
    }
    refused.removeDuplicates();
    return refused;
}

QStringList externalUris(const Json& json, const char* collection)
{
    QStringList uris;
    for (const Json& item : listOf(json, collection)) {
        if (!gltf::isEmbedded(item))
            uris << item["uri"].get<QString>();
    }
    return uris;
}

/// Nothing for an image that lies in another file.
std::optional<QByteArray> bytesOfImage(const gltf::Chunks& chunks, const Json& image)
{
    if (image.contains("uri"))
        return gltf::isEmbedded(image) ? std::optional(gltf::decodeDataUri(image["uri"])) : std::nullopt;
    const Json& view = itemOf(chunks.json, "bufferViews", image.at("bufferView"));
    const Json& buffer = itemOf(chunks.json, "buffers", view.at("buffer"));
    if (!gltf::isEmbedded(buffer))
        return std::nullopt;
    const QByteArray decoded = buffer.contains("uri") ? gltf::decodeDataUri(buffer["uri"]) : QByteArray();
    const QByteArrayView whole = buffer.contains("uri") ? QByteArrayView(decoded) : chunks.binary;
    const qint64 offset = amountOf(view, "byteOffset");
    const qint64 length = amountOf(view, "byteLength");
    if (offset + length > whole.size())
        throw gltf::Fault(
            fill(Text::tr("%1[%2] reaches outside its data"), "bufferViews", image["bufferView"].get<int>()));
    return decoded.isEmpty() ? QByteArray::fromRawData(whole.data() + offset, length) : decoded.mid(offset, length);
}

void inspectImages(const gltf::Chunks& chunks, Inspection& inspection)
{
    // Far past the limit, the count alone refuses the model, and the work stays bounded.
    const Json& images = listOf(chunks.json, "images");
    const bool decodes = !inspection.breaks("file-size") && !inspection.breaks("images");
    for (std::size_t index = 0; index < std::min<std::size_t>(images.size(), 10 * limits::kModelImages); ++index) {
        const std::optional<QByteArray> bytes = bytesOfImage(chunks, images[index]);
        const bool isImage = bytes && kindOfContent(*bytes).type == AssetType::Image;
        // What a refused extension encodes is not judged.
        if (!bytes || (!isImage && inspection.breaks("extension")))
            continue;
        const QString which = fill("images[%1]", index);
        ImageFile file(*bytes);
        const QSize size = isImage ? file.size() : QSize();
        inspection.cost.pixels += std::min(pixelsIn(size), qint64{1} << 50);
        if (const std::optional<Problem> problem = imageSizeProblem(size, which))
            inspection.problems.push_back(*problem);
        else if (size.isEmpty()
                 || (decodes && inspection.cost.pixels <= limits::kAssetPixels && file.decode().isNull()))
            inspection.addCorrupt(inFile(which)(Text::tr("the image does not decode to its end")));
    }
}

void inspectChunks(const QByteArray& bytes, gltf::Chunks chunks, Inspection& inspection)
{
    const Json& json = chunks.json;
    const ModelCounts counts(json);
    const auto size = [&](const char* collection) { return listOf(json, collection).size(); };
    inspection.stats
        = {{"nodes", size("nodes")},           {"meshes", size("meshes")},
           {"primitives", counts.primitives},  {"images", size("images") - externalUris(json, "images").size()},
           {"elements", counts.elements},      {"animationKeys", counts.animationKeys},
           {"animations", size("animations")}, {"skins", size("skins")},
           {"triangles", counts.triangles}};
    const QStringList clips = ModelNames(json).clips;
    inspection.stats.update({{"clips", clips}, {"roles", guessRoles(clips)}});
    inspection.gauges = gaugesOf(json, counts, bytes.size());
    for (const Problem& problem : overruns(inspection.gauges))
        inspection.problems.push_back(problem);

    const QStringList externalBuffers = externalUris(json, "buffers");
    if (const QString uris = (externalBuffers + externalUris(json, "images")).join(", "); !uris.isEmpty()) {
        inspection.problems.push_back(
            {"external-uri", uris, "embedded",
             fill(Text::tr("it needs other files: %1. Import it with fitting (--fit), which embeds them."),
                  uris.left(300))});
    }
    const QStringList extensions = refusedExtensions(json);
    if (const QString names = extensions.join(", "); !names.isEmpty()) {
        inspection.problems.push_back({"extension", names,
                                       "KHR_materials_unlit, KHR_texture_transform, KHR_materials_emissive_strength",
                                       fill(Text::tr("it uses extensions that Tsumiki does not draw: %1. Import it "
                                                     "with fitting (--fit), or export it without them."),
                                            names.left(300))});
    }

    inspectImages(chunks, inspection);
    gltf::checkReferences(chunks.json);
    const bool isCompressed = !extensions.filter("_compression").isEmpty();
    if (!isCompressed && externalBuffers.isEmpty() && !inspection.breaks("file-size"))
        checkModelRanges(bytes, !inspection.breaks("elements"));
}

} // namespace

ModelCounts::ModelCounts(const Json& json)
{
    for (const Json& mesh : listOf(json, "meshes")) {
        for (const Json& primitive : listOf(mesh, "primitives")) {
            ++primitives;
            triangles += trianglesIn(json, primitive);
        }
    }
    for (const Json& accessor : listOf(json, "accessors"))
        elements += amountOf(accessor, "count");
    for (const Json& image : listOf(json, "images"))
        imageBytes += amountOf(itemOf(json, "bufferViews", image.value("bufferView", Json())), "byteLength");

    std::set<const Json*> animated;
    for (const Json& animation : listOf(json, "animations")) {
        for (const Json& sampler : listOf(animation, "samplers")) {
            const Json& input = itemOf(json, "accessors", sampler.at("input"));
            animationKeys += amountOf(input, "count");
            animated.insert({&input, &itemOf(json, "accessors", sampler.at("output"))});
        }
    }
    for (const Json* accessor : animated) {
        const Json type = accessor->value("type", Json());
        animationElements += amountOf(*accessor, "count");
        animationBytes += amountOf(*accessor, "count") * 4 * (type == "VEC4" ? 4 : type == "VEC3" ? 3 : 1);
    }
}

void inspectModel(const QByteArray& bytes, Inspection& inspection)
{
    try {
        inspectChunks(bytes, gltf::splitGlb(bytes), inspection);
    } catch (const std::exception& error) {
        inspection.addCorrupt(gltf::describe(error));
    }
}

} // namespace tsumiki
