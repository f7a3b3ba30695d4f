#include "importers/fit/ModelLoad.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/ImageFit.h"
#include "project/storage/Files.h"

#include <meshoptimizer.h>

namespace tsumiki::gltf {
namespace {

QByteArray readSideFile(SideFiles& sideFiles, const Json& uri)
{
    const QString path = sideFiles.find(uri.get<QString>());
    return path.isEmpty() ? QByteArray() : readFile(path, limits::kSourceBytes).value_or(QByteArray());
}

QByteArray loadBuffer(const Json& buffer, QByteArrayView binary, SideFiles& sideFiles, Model& model)
{
    if (!buffer.contains("uri"))
        return binary.toByteArray();
    if (isEmbedded(buffer))
        return decodeDataUri(buffer["uri"]);
    // Anything at all could pass for a buffer, so only a file that is named as one is read.
    const auto name = buffer["uri"].get<QString>();
    const bool isNamedAsBuffer
        = QStringList{"bin", "glbin", "glbuf"}.contains(QFileInfo(name.trimmed()).suffix().toLower());
    QByteArray bytes = isNamedAsBuffer ? readSideFile(sideFiles, buffer["uri"]) : QByteArray();
    if (bytes.isEmpty())
        throw Fault(fill(Text::tr("its data file %1 is not a .bin file in the model's folder"), name));
    model.note(fill(Text::tr("Embedded %1."), name));
    return bytes;
}

QByteArray slice(const std::vector<QByteArray>& buffers, const Json& range, std::size_t viewIndex)
{
    const QByteArray& buffer = buffers.at(range.at("buffer"));
    const qint64 offset = amountOf(range, "byteOffset");
    const qint64 length = amountOf(range, "byteLength");
    if (offset + length > buffer.size())
        throw Fault(fill(Text::tr("%1[%2] reaches outside its data"), "bufferViews", viewIndex));
    return buffer.mid(offset, length);
}

QByteArray decodeMeshopt(const QByteArray& packed, const Json& how)
{
    const qint64 count = amountOf(how, "count");
    const qint64 stride = amountOf(how, "byteStride");
    if (stride == 0 || count > limits::kSourceBytes / stride)
        throw std::invalid_argument("count");
    const std::map<std::string, decltype(&meshopt_decodeVertexBuffer)> decoders{
        {"ATTRIBUTES", meshopt_decodeVertexBuffer},
        {"TRIANGLES", meshopt_decodeIndexBuffer},
        {"INDICES", meshopt_decodeIndexSequence}};
    const std::map<std::string, decltype(&meshopt_decodeFilterOct)> filters{{"NONE", nullptr},
                                                                            {"OCTAHEDRAL", meshopt_decodeFilterOct},
                                                                            {"QUATERNION", meshopt_decodeFilterQuat},
                                                                            {"EXPONENTIAL", meshopt_decodeFilterExp}};

    QByteArray plain(count * stride, '\0');
    if (decoders.at(how.at("mode"))(plain.data(), count, stride, reinterpret_cast<const uchar*>(packed.constData()),
                                    packed.size())
        != 0)
        throw Fault(fill(Text::tr("its %1 data does not decode"), "meshopt"));
    if (const auto filter = filters.at(how.value("filter", "NONE")))
        filter(plain.data(), count, stride);
    return plain;
}

void loadViews(Model& model, QByteArrayView binary, SideFiles& sideFiles)
{
    std::vector<QByteArray> buffers;
    for (const Json& buffer : std::exchange(model.items("buffers"), {})) {
        const bool isFallback = buffer.value(Json::json_pointer("/extensions/EXT_meshopt_compression/fallback"), false);
        buffers.push_back(isFallback ? QByteArray() : loadBuffer(buffer, binary, sideFiles, model));
    }
    for (Json& view : model.items("bufferViews")) {
        const Json packing = view.value(Json::json_pointer("/extensions/EXT_meshopt_compression"), Json());
        const QByteArray bytes = slice(buffers, packing.is_null() ? view : packing, model.views.size());
        model.views.push_back(packing.is_null() ? bytes : decodeMeshopt(bytes, packing));
        view.erase("buffer");
        if (!packing.is_null())
            model.note(fill(Text::tr("Decompressed %1."), "meshopt"));
    }
}

/// A texture that only an extension gives an image takes that image as its own, if it is one that can be read.
void adoptExtensionImages(Model& model)
{
    for (Json& texture : model.items("textures")) {
        if (texture.contains("source") || !texture.contains("extensions"))
            continue;
        const Json webp = texture.value(Json::json_pointer("/extensions/EXT_texture_webp/source"), Json());
        if (webp.is_null())
            throw Unfit(Text::tr(
                "its textures are KTX2 or another compressed format, with no PNG or JPEG to fall back on. Export "
                "it again with texture compression turned off."));
        texture["source"] = webp;
    }
}

/// Makes it PNG or JPEG inside the model. False if it cannot be found, or is no image.
bool embedImage(Model& model, Json& image, SideFiles& sideFiles)
{
    const bool isInside = isEmbedded(image);
    const QByteArray bytes = !isInside ? readSideFile(sideFiles, image["uri"])
        : image.contains("uri")        ? decodeDataUri(image["uri"])
                                       : model.imageBytes(image);
    const Result<QImage> decoded = decodeSourceImage(bytes);
    if (!decoded && isInside)
        throw Unfit(decoded.error());
    if (!isInside) {
        const auto name = image["uri"].get<QString>();
        model.note(fill(
            decoded
                ? Text::tr("Embedded %1.")
                : Text::tr("The texture %1 was not found as an image in the model's folder, so it is missing. Put it "
                           "there and import the model again."),
            name));
    }
    if (!decoded)
        return false;
    const FileKind kind = kindOfContent(bytes);
    const bool isPlain = kind.is("png") || kind.is("jpg");
    if (!isPlain)
        model.note(Text::tr("Converted textures to PNG."));
    model.setImageBytes(image, isPlain ? bytes : encodeImage(*decoded, decoded->size(), false));
    return true;
}

void embedImages(Model& model, SideFiles& sideFiles)
{
    adoptExtensionImages(model);
    std::map<std::size_t, bool> isEmbeddedByIndex;
    for (const Json& texture : model.items("textures")) {
        if (const Json source = texture.value("source", Json());
            !source.is_null() && !isEmbeddedByIndex.contains(source))
            isEmbeddedByIndex[source] = embedImage(model, model.items("images").at(source), sideFiles);
    }
    dropTextures(model, [&](const std::string&, const Json& texture) {
        return !texture.contains("source") || !isEmbeddedByIndex.at(texture["source"]);
    });
}

Model modelOf(Json json)
{
    Model model{std::move(json), {}, {}};
    // With every list there from the start, adding to one never moves another.
    for (const char* collection : kCollections)
        model.json.emplace(collection, Json::array());
    for (const char* collection : {"animations", "extensionsUsed", "extensionsRequired"})
        model.json.emplace(collection, Json::array());
    return model;
}

} // namespace

Model loadModel(const QByteArray& bytes, SideFiles& sideFiles)
{
    Chunks chunks = kindOfContent(bytes).is("glb") ? splitGlb(bytes) : Chunks{parseJson(bytes).value_or(Json()), {}};
    if (!chunks.json.at("asset").at("version").get<std::string>().starts_with('2'))
        throw std::invalid_argument("version");
    checkReferences(chunks.json);
    Model model = modelOf(std::move(chunks.json));
    loadViews(model, chunks.binary, sideFiles);
    embedImages(model, sideFiles);
    return model;
}

Model loadFitted(const QByteArray& glb)
{
    const QByteArray plain = withOneBuffer(glb);
    Chunks chunks = splitGlb(plain);
    checkReferences(chunks.json);
    Model model = modelOf(std::move(chunks.json));
    const std::vector<QByteArray> buffers{chunks.binary.toByteArray()};
    for (Json& view : model.items("bufferViews")) {
        model.views.push_back(slice(buffers, view, model.views.size()));
        view.erase("buffer");
    }
    model.items("buffers").clear();
    return model;
}

Model emptyModel()
{
    return modelOf(
        {{"asset", {{"version", "2.0"}}}, {"scene", 0}, {"scenes", Json::array({{{"nodes", Json::array()}}})}});
}

void dropTextures(Model& model, const std::function<bool(const std::string&, const Json&)>& isGone)
{
    const auto dropFrom = [&](Json& owner, const std::string& slot) {
        if (owner.contains(slot) && isGone(slot, model.items("textures").at(owner[slot].at("index"))))
            owner.erase(slot);
    };
    for (Json& material : model.items("materials")) {
        for (const char* slot : {"normalTexture", "occlusionTexture", "emissiveTexture"})
            dropFrom(material, slot);
        for (const char* slot : {"baseColorTexture", "metallicRoughnessTexture"}) {
            if (material.contains("pbrMetallicRoughness"))
                dropFrom(material["pbrMetallicRoughness"], slot);
        }
    }
}

} // namespace tsumiki::gltf
