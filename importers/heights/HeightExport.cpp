#include "HeightExport.h"

#include "GltfJson.h"
#include "HeightText.h"
#include "Mesher.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

namespace tsumiki {

namespace {

constexpr int kLevels = core::kMaxHeight + 1;

QByteArray asPng(const QImage& image)
{
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray asArray(const core::Heightmap& heights)
{
    QByteArray text = "const map = [\n";
    for (int row = 0; row < heights.depth(); ++row)
        text += "  [" + rowText(heights, row, ',') + "],\n";
    return text + "];\n";
}

/// Faces are merged across levels, so the colours come from a texture with a pixel for each level.
QByteArray asGlb(const Map& map)
{
    const core::TerrainMesh mesh = core::meshTerrain(map.heights(), map.heights().bounds());
    std::vector<std::array<float, 2>> uvs;
    uvs.reserve(mesh.vertices.size());
    for (const core::TerrainVertex& vertex : mesh.vertices)
        uvs.push_back({(vertex.position[1] + 1 - vertex.normal[1] / 2) / kLevels, 0.5F});
    QImage palette(kLevels, 1, QImage::Format_RGB32);
    for (int level = 0; level < kLevels; ++level)
        palette.setPixel(level, 0, 0xff000000 | map.colours().of(level));

    Json json = Json::parse(R"({
        "asset": {"version": "2.0", "generator": "Tsumiki"},
        "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "terrain", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33071}],
        "images": [{"bufferView": 3, "mimeType": "image/png"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5126, "type": "VEC2"},
            {"bufferView": 2, "componentType": 5125, "type": "SCALAR"}]
    })");
    QByteArray binary;
    const auto addView = [&](const auto& items) {
        const auto size = std::ssize(items) * qsizetype{sizeof items[0]};
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", size}});
        binary.append(reinterpret_cast<const char*>(items.data()), size);
    };
    addView(mesh.vertices);
    addView(uvs);
    addView(mesh.indices);
    addView(asPng(palette));
    json["bufferViews"][0]["byteStride"] = sizeof(core::TerrainVertex);
    json["buffers"][0]["byteLength"] = binary.size();
    for (Json& accessor : json["accessors"])
        accessor["count"] = accessor["type"] == "SCALAR" ? mesh.indices.size() : mesh.vertices.size();
    const double halfWidth = map.heights().width() / 2.0;
    const double halfDepth = map.heights().depth() / 2.0;
    json["accessors"][0].update({{"min", {-halfWidth, -1, -halfDepth}},
                                 {"max", {halfWidth, map.heights().tallest(map.heights().bounds()), halfDepth}}});
    return gltf::joinGlb(json, binary);
}

} // namespace

QByteArray exportedMap(const Map& map, const QString& fileName)
{
    const core::Heightmap& heights = map.heights();
    const QString ending = QFileInfo(fileName).suffix().toLower();
    if (ending == "js")
        return asArray(heights);
    if (ending == "png")
        return asPng(QImage(heights.heights().data(), heights.width(), heights.depth(), heights.width(),
                            QImage::Format_Grayscale8));
    return ending == "glb" ? asGlb(map) : writeHeightText(heights, ending == "tsv" ? '\t' : ',');
}

} // namespace tsumiki
