#include "Shaders.h"

#include <QFile>
#include <QResource>

#include <algorithm>

namespace tsumiki {
namespace {

QByteArray source(const QString& name)
{
    return QResource(":/shaders/" + name).uncompressedData();
}

/// Far lights give a flat, matt face of one colour the same shade all over, so its corners are enough.
bool shadesEvenly(const Batch& batch)
{
    using enum Material::Shading;
    const Material& material = *batch.material;
    const bool isMatt = material.shading == Lambert
        || (material.shading == Standard && material.roughness >= 0.8F && material.metalness == 0);
    const bool isPlain = !material.hasVertexColours
        && std::none_of(material.maps.begin(), material.maps.end(), [](const auto& map) { return map.has_value(); });
    return material.shading == Terrain
        || (isMatt && isPlain && batch.geometry->isFaceted && !material.isFlat && batch.has(Batch::HidesBack)
            && !batch.has(Batch::Deforms));
}

} // namespace

QByteArray definesFor(const Batch& batch, const SceneFeatures& scene)
{
    using enum Material::Shading;
    const Material& material = *batch.material;
    const Geometry& geometry = *batch.geometry;
    QByteArray defines;
    const auto define = [&](const QByteArray& name, bool isWanted = true) {
        if (isWanted)
            defines += "#define " + name + '\n';
    };

    define("DEFORMS", batch.has(Batch::Deforms) && !geometry.deformations.isEmpty());
    define("TESTS_ALPHA", material.alphaTest > 0);
    define("DRAWS_POINTS", geometry.primitive == Geometry::Primitive::Points);
    for (std::size_t slot = 0; slot < material.maps.size(); ++slot) {
        const bool matters = !scene.castsShadows || (material.alphaTest > 0 && slot < 2);
        if (const auto& map = material.maps[slot]; map && matters)
            define("HAS_" + QByteArray(Material::kMapNames[slot]).toUpper() + "_MAP "
                   + (map->isSrgb ? "toLinear" : ""));
    }
    if (scene.castsShadows)
        return defines + "#define CASTS_SHADOW\n";

    const bool isShadowed = batch.has(Batch::ReceivesShadow) && scene.lampsWithShadows != scene.lamps;
    if (material.shading != Unlit && material.shading != Sky) {
        define("ADD_LAMPS " + (isShadowed ? scene.lampsWithShadows : scene.lamps));
        define("IS_FLAT", material.isFlat);
    }
    define("IS_PHONG", material.shading == Phong);
    define("IS_STANDARD", material.shading == Standard);
    define("IS_SKY", material.shading == Sky);
    define("IS_SHEET", material.isSheet);
    define("IS_TERRAIN", material.shading == Terrain);
    define("LIT_AT_VERTICES", shadesEvenly(batch) && !isShadowed && !scene.hasLocalLamps);
    define("HAS_VERTEX_COLOURS", material.hasVertexColours);
    define("HAS_FOG", scene.hasFog && material.takesFog);
    return defines;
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
