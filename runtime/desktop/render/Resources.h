#pragma once

#include "desktop/render/DrawList.h"

#include <QQmlComponent>
#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

#include <unordered_map>

namespace tsumiki {

/// Makes objects of one of our QML types inside a 3D scene.
class SceneComponent {
public:
    SceneComponent(QQuick3DObject& scene, const QString& name);

    std::unique_ptr<QQuick3DObject> create(const QVariantMap& properties = {});

private:
    QQuick3DObject& m_scene;
    QQmlComponent m_component;
};

/// One 3D scene's Quick 3D objects for geometry and pixels. Each lasts as long as what it was made from.
class Resources {
public:
    explicit Resources(QQuick3DObject& scene);

    QQuick3DGeometry* geometry(const std::shared_ptr<const Geometry>& source);
    /// A white pixel for a null `source`.
    QObject* texture(const std::shared_ptr<const Image>& source, const Sampling& sampling = {});
    /// The geometry's joints, weights and morph targets.
    QObject* deformations(const std::shared_ptr<const Geometry>& source);

    /// Deletes the objects whose sources are gone.
    void sweep();

private:
    struct Mesh {
        std::weak_ptr<const Geometry> source;
        int revision = -1;
        std::unique_ptr<QQuick3DGeometry> geometry;
        std::shared_ptr<Image> deformations;
    };
    struct Texture {
        Sampling sampling;
        int revision = -1;
        std::unique_ptr<QQuick3DTextureData> data;
        std::unique_ptr<QQuick3DObject> texture;
    };
    struct Textures {
        std::weak_ptr<const Image> source;
        std::vector<Texture> bySampling;
    };

    Mesh& meshOf(const std::shared_ptr<const Geometry>& source);

    QQuick3DObject& m_scene;
    SceneComponent m_samplers;
    std::shared_ptr<const Image> m_white;
    // A weak pointer keeps its source's address from being used again, so addresses are safe keys.
    std::unordered_map<const Geometry*, Mesh> m_meshes;
    std::unordered_map<const Image*, Textures> m_textures;
};

} // namespace tsumiki
