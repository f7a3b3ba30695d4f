#include "desktop/render/Shaders.h"

#include <QFile>
#include <QResource>

namespace tsumiki {
namespace {

QByteArray source(const QString& name)
{
    return QResource(":/shaders/" + name).uncompressedData();
}

} // namespace

QByteArray definesOfBatch(const Batch& batch, const SceneFeatures& scene)
{
    const MeshMaterial& material = *batch.material;
    const Geometry& geometry = *batch.geometry;
    player::BatchFeatures features{.shading = material.shading,
                                   .roughness = material.roughness,
                                   .metalness = material.metalness,
                                   .testsAlpha = material.alphaTest > 0,
                                   .isFlat = material.isFlat || batch.has(Batch::HasNoNormals),
                                   .isSheet = material.isSheet,
                                   .hasVertexColours = material.hasVertexColours,
                                   .takesFog = material.takesFog,
                                   .deforms = batch.has(Batch::Deforms) && !geometry.deformations.isEmpty(),
                                   .drawsPoints = geometry.primitive == Geometry::Primitive::Points,
                                   .isFaceted = geometry.isFaceted,
                                   .hidesBack = batch.has(Batch::HidesBack),
                                   .receivesShadow = batch.has(Batch::ReceivesShadow),
                                   .isBlended = material.blend != MeshMaterial::Blend::None};
    for (std::size_t slot = 0; slot < material.maps.size(); ++slot) {
        if (const auto& map = material.maps[slot])
            features.maps[slot] = map->isSrgb ? player::MapUse::Srgb : player::MapUse::Linear;
    }
    return QByteArray::fromStdString(player::definesFor(features, scene));
}

ShaderFiles::Pair ShaderFiles::variant(const QByteArray& defines)
{
    if (!m_variants.contains(defines)) {
        const auto write = [&](const QString& ending) {
            const QString path = m_folder.filePath(QString::number(m_variants.size()) + ending);
            const QString main = defines.contains("IS_TERRAIN") ? "terrain" : "mesh";
            QFile file(path);
            if (!file.open(QIODevice::WriteOnly)
                || file.write(defines + source("light.glsl") + source(main + ending)) < 0)
                qWarning("Cannot write %s", qPrintable(path));
            return QUrl::fromLocalFile(path);
        };
        const Pair pair{write(".vert"), write(".frag")};
        m_variants.insert(defines, pair);
    }
    return m_variants[defines];
}

} // namespace tsumiki
