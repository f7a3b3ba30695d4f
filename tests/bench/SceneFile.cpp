#include "tests/bench/SceneFile.h"

#include "common/Result.h"
#include "tests/support/Games.h"

#include <QBuffer>
#include <QImage>

#include <span>

namespace tsumiki {
namespace {

template<typename Item> std::span<const Item> itemsOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const Item*>(bytes.constData()), bytes.size() / sizeof(Item)};
}

Json numbersOf(const QVector3D& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

/// Cut to `area`, as a PNG file in base64.
QString textureOf(const Image& image, const QRect& area)
{
    const auto* pixels = reinterpret_cast<const uchar*>(image.pixels.constData());
    QBuffer file;
    QImage(pixels, image.size.width(), image.size.height(), QImage::Format_RGBA8888).copy(area).save(&file, "png");
    return file.data().toBase64();
}

/// A mesh with its material and its instances.
struct Part {
    std::vector<float> positions, normals, uvs, weights;
    std::vector<int> joints, indices;
    Json rest = Json::object();

    /// `vertex` starts with a position and a normal. Returns its index.
    int add(const float* vertex, QVector2D uv)
    {
        positions.insert(positions.end(), vertex, vertex + 3);
        normals.insert(normals.end(), vertex + 3, vertex + 6);
        uvs.insert(uvs.end(), {uv.x(), uv.y()});
        return static_cast<int>(uvs.size() / 2 - 1);
    }

    void describe(const Batch& batch)
    {
        const MeshMaterial& material = *batch.material;
        rest["isLit"] = material.shading != player::Shading::Unlit && material.shading != player::Shading::Sky;
        rest["isBlended"] = material.blend != MeshMaterial::Blend::None;
        rest["cutsOut"] = material.alphaTest > 0;
        rest["isSeen"] = rest.value("isSeen", false) || batch.has(Batch::InView);
        rest["castsShadow"] = batch.has(Batch::CastsShadow);
        rest["receivesShadow"] = batch.has(Batch::ReceivesShadow);
        rest["instances"] = Json::array();
        for (const Instance& instance : itemsOf<Instance>(batch.instances)) {
            Json& rows = rest["instances"].emplace_back(Json::array());
            for (const QVector4D& row : instance.rows)
                rows.insert(rows.end(), {row.x(), row.y(), row.z(), row.w()});
            rest["colour"] = numbersOf(instance.colour.toVector3D());
        }
    }

    Json toJson() const
    {
        Json json{{"positions", positions}, {"normals", normals}, {"uvs", uvs},
                  {"joints", joints},       {"weights", weights}, {"indices", indices}};
        json.update(rest);
        return json;
    }
};

Part partOf(const Batch& batch, const Scene& scene)
{
    Part part;
    part.describe(batch);
    const Geometry& geometry = *batch.geometry;
    QRectF shown(0, 0, 1, 1);
    if (const auto& map = batch.material->maps.front()) {
        const Image& image = *scene.image(map->image);
        part.rest["texture"] = textureOf(image, {{}, image.size});
        part.rest["hasMipmaps"] = map->sampling.mipmaps;
        if (batch.material->isSheet) {
            const QVector4D frame = itemsOf<Instance>(batch.instances).front().data;
            const QSizeF sheet = image.size;
            const QSizeF size(frame.z() / sheet.width(), frame.w() / sheet.height());
            shown = {0, frame.y() / sheet.height() + size.height(), size.width(), -size.height()};
            part.rest["frameWidth"] = size.width();
        }
    }
    const std::span deformations = itemsOf<float>(geometry.deformations);
    for (qsizetype index = 0; index < geometry.vertexCount(); ++index) {
        const float* vertex = itemsOf<float>(geometry.vertices).data() + index * geometry.stride / sizeof(float);
        part.add(vertex, QVector2D(QPointF(vertex[6] * shown.width(), shown.y() + vertex[7] * shown.height())));
        for (int influence = 0; influence < 4 && !deformations.empty(); ++influence) {
            part.joints.push_back(static_cast<int>(deformations[8 * index + influence]));
            part.weights.push_back(deformations[8 * index + 4 + influence]);
        }
    }
    const std::span indices = itemsOf<int>(geometry.indices);
    part.indices.assign(indices.begin(), indices.end());
    return part;
}

/// By picture. One that goes by level is a strip of colours, along which a vertex lies by its height.
void addTerrain(std::map<int, Part>& parts, const Batch& batch, const Terrain& terrain)
{
    const std::span table = itemsOf<std::array<float, 8>>(terrain.pictures()->pixels);
    const std::span vertices = itemsOf<core::TerrainVertex>(batch.geometry->vertices);
    std::map<int, int> renumbered;
    for (const int index : itemsOf<int>(batch.geometry->indices)) {
        const core::TerrainVertex& vertex = vertices[index];
        const auto& picture = table[static_cast<int>(vertex.picture)];
        const bool goesByLevel = picture[5] < 0;
        Part& part = parts[static_cast<int>(vertex.picture)];
        if (renumbered.empty() || part.indices.empty())
            part.describe(batch);
        if (part.indices.empty()) {
            const QRect area = QRectF(picture[0], picture[1], goesByLevel ? 256 : picture[2], picture[3]).toRect();
            part.rest["texture"] = textureOf(*terrain.atlas(), area);
            part.rest["hasMipmaps"] = !goesByLevel;
        }
        const float level = vertex.position[1] + 1 - vertex.normal[1] / 2;
        if (!renumbered.contains(index))
            renumbered[index]
                = part.add(vertex.position.data(),
                           goesByLevel ? QVector2D(level / 256, 0) : QVector2D(vertex.uv[0], vertex.uv[1]));
        part.indices.push_back(renumbered[index]);
    }
}

Json cameraOf(const Camera& camera)
{
    const auto row = [&](int index) { return camera.eyeToClip.row(index).toVector3D(); };
    return {{"eye", numbersOf(camera.eye)},
            {"target", numbersOf(camera.eye + row(3))},
            {"degrees", qRadiansToDegrees(2 * std::atan(1 / row(1).length()))}};
}

Json sunOf(const Lamp& lamp)
{
    Json sun{{"direction", numbersOf(lamp.axis)}, {"strength", lamp.colour.y()}};
    if (const auto& shadow = lamp.shadow)
        sun["shadow"] = {{"texels", shadow->size},
                         {"middle", numbersOf(shadow->worldToClip.inverted().map(QVector3D()))},
                         {"side", 2 / shadow->worldToClip.row(0).toVector3D().length()},
                         {"depth", shadow->far - shadow->near}};
    return sun;
}

} // namespace

void writeSceneFile(const QString& path, const Scene& scene, QSize viewSize)
{
    const Frame& frame = scene.frame();
    std::map<int, Part> terrain;
    Json parts = Json::array();
    // What a lamp sees keeps all its walls, and this one sees everything. Culling is each engine's own business.
    const player::Lens everywhere;
    for (const Batch& batch : scene.terrain().batchesAround(frame, viewSize.height(), {everywhere})) {
        if (player::isTerrain(batch.material->shading))
            addTerrain(terrain, batch, scene.terrain());
        else if (!batch.material->isBackdrop && batch.material->depthTest)
            parts.push_back(partOf(batch, scene).toJson());
    }
    for (const auto& [picture, part] : terrain)
        parts.push_back(part.toJson());
    const Json file{{"camera", cameraOf(frame.camera)},
                    {"sun", sunOf(frame.lamps.front())},
                    {"ambient", frame.ambient(1, 3)},
                    {"parts", parts}};
    must(writeFile(path, toBytes(file)));
}

} // namespace tsumiki
