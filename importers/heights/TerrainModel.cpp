#include "importers/heights/TerrainModel.h"

#include "graphics/meshing/Mesher.h"
#include "graphics/scenery/Scenery.h"
#include "importers/check/ImageCheck.h"
#include "media/GltfJson.h"

namespace tsumiki {
namespace {

constexpr int kLevels = core::kMaxHeight + 1;

/// By part and picture.
using MeshesByPicture = std::map<std::pair<std::size_t, int>, core::TerrainMesh>;

MeshesByPicture sortedByPicture(const core::TerrainMeshes& parts)
{
    constexpr std::uint32_t corners = 4;
    MeshesByPicture sorted;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (core::TerrainVertex vertex : parts[part].vertices) {
            const auto picture = static_cast<int>(vertex.picture);
            // Faces are merged across levels, so their colours come from a texture with a pixel for each level.
            if (picture == core::kLevelsPicture)
                vertex.uv = {(vertex.position[1] + 1 - vertex.normal[1] / 2) / kLevels, 0.5F};
            core::TerrainMesh& mesh = sorted[{part, picture}];
            if (const auto first = static_cast<std::uint32_t>(mesh.vertices.size()); first % corners == 0)
                mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
            mesh.vertices.push_back(vertex);
        }
    }
    return sorted;
}

class TerrainWriter {
public:
    void add(const core::TerrainMesh& mesh, const QImage& picture, bool repeats, bool isBlended)
    {
        const std::size_t vertices = addView(mesh.vertices);
        m_json["bufferViews"][vertices]["byteStride"] = sizeof(core::TerrainVertex);
        const auto addAttribute = [&](std::size_t offset, const char* type) {
            return append("accessors",
                          {{"bufferView", vertices},
                           {"byteOffset", offset},
                           {"componentType", kFloat},
                           {"type", type},
                           {"count", mesh.vertices.size()}});
        };
        const std::size_t positions = addAttribute(offsetof(core::TerrainVertex, position), "VEC3");
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto [low, high]
                = std::minmax_element(mesh.vertices.begin(), mesh.vertices.end(), [axis](const auto& a, const auto& b) {
                      return a.position[axis] < b.position[axis];
                  });
            m_json["accessors"][positions]["min"].push_back(low->position[axis]);
            m_json["accessors"][positions]["max"].push_back(high->position[axis]);
        }
        const std::size_t image
            = append("images", {{"bufferView", addView(pngOf(picture))}, {"mimeType", "image/png"}});
        const std::size_t texture = append("textures", {{"source", image}, {"sampler", repeats ? 1 : 0}});
        Json primitive;
        primitive["attributes"]["POSITION"] = positions;
        primitive["attributes"]["NORMAL"] = addAttribute(offsetof(core::TerrainVertex, normal), "VEC3");
        primitive["attributes"]["TEXCOORD_0"] = addAttribute(offsetof(core::TerrainVertex, uv), "VEC2");
        primitive["indices"] = append("accessors",
                                      {{"bufferView", addView(mesh.indices)},
                                       {"componentType", kUnsigned},
                                       {"type", "SCALAR"},
                                       {"count", mesh.indices.size()}});
        primitive["material"]
            = append("materials",
                     {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}, {"metallicFactor", 0}}},
                      {"alphaMode", isBlended ? "BLEND" : "OPAQUE"}});
        m_json["meshes"][0]["primitives"].push_back(primitive);
        m_json["nodes"][0]["mesh"] = 0;
    }

    QByteArray finish()
    {
        if (!m_binary.isEmpty())
            m_json["buffers"][0]["byteLength"] = m_binary.size();
        return gltf::joinGlb(m_json, m_binary);
    }

private:
    static constexpr int kUnsigned = 5125;
    static constexpr int kFloat = 5126;

    std::size_t append(const char* list, Json item)
    {
        m_json[list].push_back(std::move(item));
        return m_json[list].size() - 1;
    }

    template<typename Items> std::size_t addView(const Items& items)
    {
        m_binary.append((4 - m_binary.size() % 4) % 4, '\0');
        const qsizetype offset = m_binary.size();
        m_binary.append(reinterpret_cast<const char*>(items.data()), std::ssize(items) * qsizetype{sizeof items[0]});
        return append("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", m_binary.size() - offset}});
    }

    /// Both samplers are sharp. The first clamps, and the second repeats.
    Json m_json = Json::parse(R"({
        "asset": {"version": "2.0", "generator": "Tsumiki"},
        "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "terrain"}],
        "samplers": [{"magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33071}, {"magFilter": 9728, "minFilter": 9987}]
    })");
    QByteArray m_binary;
};

} // namespace

QByteArray terrainModelOf(const Project& project, const Map& map)
{
    const std::shared_ptr<const Scenery> scenery = sceneryOf(project, map);
    const core::Land land(map.layers(), scenery->facePictures.substances);
    TerrainWriter writer;
    for (const auto& [key, mesh] :
         sortedByPicture(core::meshTerrain(land, scenery->facePictures, land.layers().bounds()))) {
        const auto [part, picture] = key;
        const bool isLevels = picture == core::kLevelsPicture;
        writer.add(mesh,
                   isLevels ? scenery->atlas.pixels.copy(0, 0, kLevels, 1) : scenery->pictures[picture].frames.front(),
                   !isLevels, part > 0);
    }
    return writer.finish();
}

} // namespace tsumiki
