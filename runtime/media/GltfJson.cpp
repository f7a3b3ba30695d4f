#include "media/GltfJson.h"

#include "common/JsonText.h"

#include <QtEndian>

#include <cmath>

namespace tsumiki::gltf {
namespace {

constexpr qsizetype kHeaderBytes = 12;
constexpr qsizetype kChunkHeaderBytes = 8;

/// Where indices lie. A `*` stands for every item or member.
const std::multimap<std::string, const char*> kReferences{
    {"scenes", "scene"},
    {"nodes", "scenes/*/nodes/*"},
    {"nodes", "nodes/*/children/*"},
    {"nodes", "skins/*/joints/*"},
    {"nodes", "skins/*/skeleton"},
    {"nodes", "animations/*/channels/*/target/node"},
    {"skins", "nodes/*/skin"},
    {"cameras", "nodes/*/camera"},
    {"meshes", "nodes/*/mesh"},
    {"materials", "meshes/*/primitives/*/material"},
    {"textures", "materials/*/pbrMetallicRoughness/baseColorTexture/index"},
    {"textures", "materials/*/pbrMetallicRoughness/metallicRoughnessTexture/index"},
    {"textures", "materials/*/normalTexture/index"},
    {"textures", "materials/*/occlusionTexture/index"},
    {"textures", "materials/*/emissiveTexture/index"},
    {"samplers", "textures/*/sampler"},
    {"images", "textures/*/source"},
    {"accessors", "meshes/*/primitives/*/attributes/*"},
    {"accessors", "meshes/*/primitives/*/indices"},
    {"accessors", "meshes/*/primitives/*/targets/*/*"},
    {"accessors", "skins/*/inverseBindMatrices"},
    {"accessors", "animations/*/samplers/*/input"},
    {"accessors", "animations/*/samplers/*/output"},
    {"bufferViews", "accessors/*/bufferView"},
    {"bufferViews", "accessors/*/sparse/indices/bufferView"},
    {"bufferViews", "accessors/*/sparse/values/bufferView"},
    {"bufferViews", "images/*/bufferView"},
    {"buffers", "bufferViews/*/buffer"},
};

void walk(Json& value, std::string_view path, const std::function<void(Json&)>& visit)
{
    if (path.empty())
        return visit(value);
    const std::string step(path.substr(0, path.find('/')));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (!value.is_structured())
        throw std::invalid_argument(step);
    if (step == "*") {
        for (Json& item : value)
            walk(item, path, visit);
    } else if (const auto found = value.find(step); found != value.end()) {
        walk(*found, path, visit);
    }
}

void checkIndex(const Json& index, std::size_t count, const char* collection)
{
    if (!index.is_number_integer() || index.get<std::size_t>() >= count)
        throw Fault(fill(Text::tr("it refers to %1[%2], which does not exist"), collection, excerpt(toBytes(index))));
}

void checkForCycles(const Json& nodes)
{
    std::vector<int> parents(nodes.size());
    for (const Json& node : nodes) {
        for (const std::size_t child : listOf(node, "children"))
            ++parents[child];
    }
    std::vector<std::size_t> reached;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (parents[node] == 0)
            reached.push_back(node);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const std::size_t child : listOf(nodes[reached[next]], "children")) {
            if (--parents[child] == 0)
                reached.push_back(child);
        }
    }
    if (reached.size() < nodes.size())
        throw Fault(Text::tr("its nodes form a cycle"));
}

QByteArray word(qsizetype value)
{
    const quint32_le little(static_cast<quint32>(value));
    return {reinterpret_cast<const char*>(&little), sizeof little};
}

QByteArray chunk(QByteArrayView type, const QByteArray& content, char padding)
{
    const qsizetype size = (content.size() + 3) / 4 * 4;
    return word(size).append(type) + content.leftJustified(size, padding);
}

} // namespace

QString describe(const std::exception& error)
{
    return dynamic_cast<const Fault*>(&error) ? QString::fromUtf8(error.what())
                                              : Text::tr("its JSON is not that of a glTF 2 model");
}

Chunks splitGlb(const QByteArray& bytes)
{
    const auto wordAt = [&](qsizetype at) -> qsizetype { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    const auto chunkAt = [&](qsizetype at) {
        if (at + kChunkHeaderBytes > bytes.size() || wordAt(at) > bytes.size() - at - kChunkHeaderBytes
            || wordAt(8) > bytes.size())
            throw Fault(Text::tr("the file is cut short"));
        return QByteArrayView(bytes).sliced(at + kChunkHeaderBytes, wordAt(at));
    };
    const QByteArrayView text = chunkAt(kHeaderBytes);
    Result<Json> json = parseJson(QByteArray::fromRawData(text.data(), text.size()));
    if (wordAt(4) != 2 || !json || !json->is_object())
        throw std::invalid_argument("not glTF 2");
    const qsizetype next = kHeaderBytes + kChunkHeaderBytes + text.size();
    return {std::move(*json), next < wordAt(8) ? chunkAt(next) : QByteArrayView()};
}

QByteArray joinGlb(const Json& json, const QByteArray& binary)
{
    const QByteArray chunks
        = chunk("JSON", toBytes(json), ' ') + (binary.isEmpty() ? QByteArray() : chunk({"BIN\0", 4}, binary, '\0'));
    return "glTF" + word(2) + word(kHeaderBytes + chunks.size()) + chunks;
}

QByteArray withOneBuffer(const QByteArray& glb)
try {
    if (!glb.startsWith("glTF")
        || !glb.left(kHeaderBytes + qFromLittleEndian<quint32>(glb.leftJustified(16).constData() + kHeaderBytes))
                .contains("\"data:"))
        return glb;
    Chunks chunks = splitGlb(glb);
    QByteArray binary = chunks.binary.toByteArray();
    const auto append = [&](Json& owner) {
        const qsizetype offset = (binary.size() + 3) / 4 * 4;
        binary = binary.leftJustified(offset, '\0') + decodeDataUri(owner.at("uri"));
        owner.erase("uri");
        return offset;
    };
    std::vector<qint64> offsets;
    for (Json& buffer : chunks.json["buffers"])
        offsets.push_back(buffer.contains("uri") ? append(buffer) : 0);
    Json& views = chunks.json["bufferViews"] = listOf(chunks.json, "bufferViews");
    for (Json& view : views)
        view.update({{"buffer", 0}, {"byteOffset", offsets.at(view.at("buffer")) + amountOf(view, "byteOffset")}});
    for (std::size_t index = 0; index < listOf(chunks.json, "images").size(); ++index) {
        if (Json& image = chunks.json["images"][index]; image.contains("uri")) {
            const qint64 offset = append(image);
            image["bufferView"] = views.size();
            views.push_back({{"buffer", 0}, {"byteOffset", offset}, {"byteLength", binary.size() - offset}});
        }
    }
    chunks.json["buffers"] = Json::array({{{"byteLength", binary.size()}}});
    return joinGlb(chunks.json, binary);
} catch (const std::exception&) {
    return glb;
}

const Json& listOf(const Json& object, const char* key)
{
    static const Json empty = Json::array();
    const auto found = object.find(key);
    if (found != object.end() && !found->is_array())
        throw std::invalid_argument(key);
    return found == object.end() ? empty : *found;
}

qint64 amountOf(const Json& object, const char* key)
{
    constexpr double most = 1e11;
    const double amount = object.value(key, 0.0);
    if (amount < 0 || amount != std::floor(amount))
        throw std::invalid_argument(key);
    return static_cast<qint64>(std::min(amount, most));
}

bool isEmbedded(const Json& bufferOrImage)
{
    return !bufferOrImage.contains("uri") || bufferOrImage["uri"].get_ref<const std::string&>().starts_with("data:");
}

QByteArray decodeDataUri(const std::string& uri)
{
    return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1)));
}

bool isAllowedExtension(const std::string& name)
{
    return name == "KHR_materials_unlit" || name == "KHR_texture_transform"
        || name == "KHR_materials_emissive_strength";
}

void forEachReference(Json& json, const std::string& collection, const std::function<void(Json&)>& visit)
{
    for (auto [place, end] = kReferences.equal_range(collection); place != end; ++place)
        walk(json, place->second, visit);
}

void checkReferences(Json& json)
{
    for (const char* collection : kCollections) {
        const std::size_t count = listOf(json, collection).size();
        forEachReference(json, collection, [&](const Json& index) { checkIndex(index, count, collection); });
    }
    for (const Json& animation : listOf(json, "animations")) {
        for (const Json& channel : listOf(animation, "channels"))
            checkIndex(channel.at("sampler"), listOf(animation, "samplers").size(), "samplers");
    }
    checkForCycles(listOf(json, "nodes"));
}

} // namespace tsumiki::gltf
