#include "desktop/render/Surfaces.h"

namespace tsumiki {
namespace {

constexpr std::size_t kMaxSpare = 64;

enum Hidden { kNeither, kFront, kBack };

/// A mirror turns every triangle over.
Hidden hiddenSide(const Batch& batch)
{
    if (!batch.has(Batch::HidesFront) && !batch.has(Batch::HidesBack))
        return kNeither;
    return batch.has(Batch::HidesBack) != batch.has(Batch::Mirrored) ? kBack : kFront;
}

void bindTexture(QObject& surface, const QByteArray& name, QObject* texture)
{
    auto* input = surface.property(name).value<QObject*>();
    if (input->property("texture").value<QObject*>() == texture)
        return;
    input->setProperty("texture", QVariant::fromValue(texture));
    // Qt 6.4 leaves a listener here that outlives the material. None is needed: a texture is unbound before it goes.
    QObject::disconnect(texture, &QObject::destroyed, nullptr, nullptr);
}

void describe(QObject& object, const Batch& batch, bool castsShadow)
{
    const MeshMaterial& material = *batch.material;
    const auto number = [](auto value) { return static_cast<float>(value); };
    // Quick 3D cannot turn the depth test off for one material, so the shader moves it to the near plane instead.
    const int forcedDepth = material.isBackdrop ? 1 : material.depthTest ? 0 : -1;
    // The shader builds its tangents from the UVs. The model loader has already allowed for that, unless there are
    // some.
    const float normalY = batch.has(Batch::HasTangents) ? -material.normalScale.y() : material.normalScale.y();
    const qsizetype texelsAVertex
        = batch.geometry->deformations.size() / 16 / std::max<qsizetype>(batch.geometry->vertexCount(), 1);

    object.setProperty("finish",
                       pack({material.emissive, material.alphaTest}, {material.specular, material.shininess},
                            {material.roughness, material.metalness, material.occlusion, 0},
                            {material.normalScale.x(), normalY, 0, 0}));
    object.setProperty(
        "placing",
        pack({number(forcedDepth), material.depthShift, batch.has(Batch::Mirrored) ? -1.0F : 1.0F,
              number(texelsAVertex)},
             {material.pointSize, number(material.pointsShrink), material.corner.x(), material.corner.y()}));
    QMetaObject::invokeMethod(&object, "configure", Q_ARG(int, hiddenSide(batch)),
                              Q_ARG(int, castsShadow ? 0 : static_cast<int>(material.blend)),
                              Q_ARG(bool, castsShadow || (material.depthWrite && material.depthTest)));
    for (std::size_t slot = 0; slot < material.maps.size(); ++slot) {
        if (const auto& map = material.maps[slot])
            object.setProperty(QByteArray(player::kMapNames[slot]) + "Uv",
                               pack({map->toU, number(map->uvSet)}, {map->toV, 0}));
    }
}

} // namespace

Surfaces::Surfaces(QQuick3DObject& scene, Resources& resources, ShaderFiles& shaders)
    : m_component(scene, "Surface"), m_resources(resources), m_shaders(shaders)
{
}

void Surfaces::begin(const Pass& pass)
{
    ++m_frame;
    if (pass.features != m_features) {
        m_features = pass.features;
        end();
    }
    if (pass.uniforms != m_uniforms) {
        m_uniforms = pass.uniforms;
        ++m_uniformsRevision;
    }
}

QObject* Surfaces::surfaceFor(const Batch& batch, const Pass& pass)
{
    const bool deforms = batch.has(Batch::Deforms);
    const Key key{batch.material, batch.flags & ~(Batch::InView | Batch::CastsShadow),
                  deforms ? batch.geometry.get() : nullptr,
                  deforms ? batch.geometry->revision
                          : 2 * static_cast<int>(batch.geometry->primitive) + (batch.geometry->isFaceted ? 1 : 0)};
    Surface& surface = m_inUse[key];
    if (!surface.object) {
        surface = take(definesOfBatch(batch, m_features));
        describe(*surface.object, batch, m_features.castsShadows);
    }
    if (std::exchange(surface.uniformsRevision, m_uniformsRevision) != m_uniformsRevision) {
        for (const auto& [name, value] : m_uniforms)
            surface.object->setProperty(name, value);
    }
    if (std::exchange(surface.lastFrame, m_frame) != m_frame)
        bindTextures(*surface.object, batch, pass);
    return surface.object.get();
}

void Surfaces::end()
{
    for (auto entry = m_inUse.begin(); entry != m_inUse.end();) {
        Surface& surface = entry->second;
        if (surface.lastFrame == m_frame) {
            ++entry;
            continue;
        }
        if (m_spare.size() >= kMaxSpare)
            m_spare.erase(std::min_element(m_spare.begin(), m_spare.end(), [](const auto& a, const auto& b) {
                return a.second.lastFrame < b.second.lastFrame;
            }));
        for (const char* map : player::kMapNames)
            bindTexture(*surface.object, QByteArray(map) + "Map", m_resources.texture({}));
        bindTexture(*surface.object, "deformations", m_resources.texture({}));
        const QByteArray defines = surface.defines;
        m_spare.emplace(defines, std::move(surface));
        entry = m_inUse.erase(entry);
    }
}

Surfaces::Surface Surfaces::take(const QByteArray& defines)
{
    if (auto spare = m_spare.extract(defines))
        return std::move(spare.mapped());
    const ShaderFiles::Pair files = m_shaders.variant(defines);
    return {m_component.create({{"vertexShader", files.vertex}, {"fragmentShader", files.fragment}}), defines};
}

void Surfaces::bindTextures(QObject& object, const Batch& batch, const Pass& pass)
{
    const auto bind = std::bind_front(bindTexture, std::ref(object));
    const MeshMaterial& material = *batch.material;
    for (std::size_t slot = 0; slot < material.maps.size(); ++slot) {
        const QByteArray name = QByteArray(player::kMapNames[slot]) + "Map";
        if (const auto& map = material.maps[slot])
            bind(name, m_resources.texture(pass.scene.image(map->image), map->sampling));
        else if (slot == 0 && player::isTerrain(material.shading))
            bind(name, m_resources.texture(material.atlas, {.sharpNear = false, .sharpFar = false}));
        else if (slot == 1 && player::isTerrain(material.shading))
            bind(name, m_resources.texture(pass.reach));
        else
            bind(name, m_resources.texture({}));
    }
    const bool deforms = batch.has(Batch::Deforms);
    // Terrain has no bones, and its table of pictures takes their place.
    bind("deformations", deforms ? m_resources.deformations(batch.geometry) : m_resources.texture(material.pictures));
    bind("poses", m_resources.texture(deforms ? pass.poses : nullptr));
    bind("shadowMap", pass.shadowAtlas ? pass.shadowAtlas : m_resources.texture({}));
}

} // namespace tsumiki
