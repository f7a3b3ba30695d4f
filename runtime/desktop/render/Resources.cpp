#include "desktop/render/Resources.h"

#include <QQmlEngine>

#include <algorithm>

namespace tsumiki {
namespace {

void fillGeometry(QQuick3DGeometry& target, const Geometry& source)
{
    using Attribute = QQuick3DGeometry::Attribute;
    using Type = QQuick3DGeometry::PrimitiveType;
    const auto add = [&](Attribute::Semantic semantic, int firstFloat) {
        if (const int offset = firstFloat * int{sizeof(float)}; offset < source.stride)
            target.addAttribute(semantic, offset, Attribute::F32Type);
    };
    target.clear();
    target.setStride(source.stride);
    target.setVertexData(source.vertices);
    target.setIndexData(source.indices);
    target.setPrimitiveType(std::array{Type::Triangles, Type::Lines, Type::Points}[static_cast<int>(source.primitive)]);
    target.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    add(Attribute::PositionSemantic, 0);
    add(Attribute::NormalSemantic, 3);
    add(Attribute::TexCoord0Semantic, 6);
    add(Attribute::TexCoord1Semantic, 8);
    add(Attribute::ColorSemantic, 10);
    // Quick 3D sorts by the centre of the bounds. With every centre at the origin, the order is ours to give.
    // Its own culling stays off, since it hides instances that are in view. The host culls instead.
    target.setBounds({-1, -1, -1}, {1, 1, 1});
    target.update();
}

} // namespace

SceneComponent::SceneComponent(QQuick3DObject& scene, const QString& name)
    : m_scene(scene), m_component(qmlEngine(&scene), QUrl("qrc:/qml/" + name + ".qml"))
{
}

std::unique_ptr<QQuick3DObject> SceneComponent::create(const QVariantMap& properties)
{
    std::unique_ptr<QQuick3DObject> object(
        qobject_cast<QQuick3DObject*>(m_component.createWithInitialProperties(properties)));
    if (!object)
        qFatal("%s", qPrintable(m_component.errorString()));
    // Without a parent in the scene, a resource would never draw again after its last user dropped it.
    object->setParentItem(&m_scene);
    return object;
}

Resources::Resources(QQuick3DObject& scene)
    : m_scene(scene),
      m_samplers(scene, "Sampler"),
      m_white(std::make_shared<Image>(Image{{1, 1}, QByteArray(4, '\xff')}))
{
}

QQuick3DGeometry* Resources::geometry(const std::shared_ptr<const Geometry>& source)
{
    return meshOf(source).geometry.get();
}

QObject* Resources::texture(const std::shared_ptr<const Image>& source, const Sampling& sampling)
{
    if (!source)
        return texture(m_white);
    Textures& textures = m_textures[source.get()];
    textures.source = source;
    auto found = std::find_if(textures.bySampling.begin(), textures.bySampling.end(),
                              [&](const Texture& texture) { return texture.sampling == sampling; });
    if (found == textures.bySampling.end()) {
        auto data = std::make_unique<QQuick3DTextureData>();
        data->setParentItem(&m_scene);
        auto texture = m_samplers.create({{"textureData", QVariant::fromValue(data.get())},
                                          {"wrapAcross", static_cast<int>(sampling.across)},
                                          {"wrapDown", static_cast<int>(sampling.down)},
                                          {"sharpNear", sampling.sharpNear},
                                          {"sharpFar", sampling.sharpFar},
                                          {"generateMipmaps", sampling.mipmaps}});
        found = textures.bySampling.insert(found, {sampling, -1, std::move(data), std::move(texture)});
    }
    if (std::exchange(found->revision, source->revision) != source->revision) {
        found->data->setSize(source->size);
        found->data->setFormat(source->format == Image::Format::Floats ? QQuick3DTextureData::RGBA32F
                                                                       : QQuick3DTextureData::RGBA8);
        found->data->setTextureData(source->pixels);
    }
    return found->texture.get();
}

QObject* Resources::deformations(const std::shared_ptr<const Geometry>& source)
{
    return texture(meshOf(source).deformations);
}

void Resources::sweep()
{
    std::erase_if(m_meshes, [](const auto& entry) { return entry.second.source.expired(); });
    std::erase_if(m_textures, [](const auto& entry) { return entry.second.source.expired(); });
}

Resources::Mesh& Resources::meshOf(const std::shared_ptr<const Geometry>& source)
{
    Mesh& mesh = m_meshes[source.get()];
    if (!mesh.geometry) {
        mesh.source = source;
        mesh.geometry = std::make_unique<QQuick3DGeometry>();
        mesh.geometry->setParentItem(&m_scene);
    }
    if (std::exchange(mesh.revision, source->revision) != source->revision) {
        fillGeometry(*mesh.geometry, *source);
        mesh.deformations
            = source->deformations.isEmpty() ? nullptr : std::make_shared<Image>(tableOf(source->deformations));
    }
    return mesh;
}

} // namespace tsumiki
