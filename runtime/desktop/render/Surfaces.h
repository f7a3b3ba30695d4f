#pragma once

#include "desktop/render/Lighting.h"
#include "desktop/render/Resources.h"
#include "desktop/render/Scene.h"

#include <tuple>

namespace tsumiki {

/// What every batch of one pass is drawn with.
struct Pass {
    const Scene& scene;
    SceneFeatures features;
    Uniforms uniforms;
    std::shared_ptr<const Image> poses;
    QObject* shadowAtlas = nullptr;
    std::shared_ptr<const Image> reach = nullptr;
};

/// One 3D scene's Quick 3D materials. They are slow to make, so one that falls out of use serves another batch.
class Surfaces {
public:
    Surfaces(QQuick3DObject& scene, Resources& resources, ShaderFiles& shaders);

    void begin(const Pass& pass);
    QObject* surfaceFor(const Batch& batch, const Pass& pass);
    /// Retires the surfaces that were not asked for since `begin`.
    void end();

private:
    struct Surface {
        std::unique_ptr<QQuick3DObject> object;
        QByteArray defines;
        int uniformsRevision = -1;
        int lastFrame = -1;
    };
    /// The material, the flags that matter, and the geometry where the shader depends on it.
    using Key = std::tuple<std::shared_ptr<const MeshMaterial>, int, const Geometry*, int>;

    Surface take(const QByteArray& defines);
    void bindTextures(QObject& object, const Batch& batch, const Pass& pass);

    SceneComponent m_component;
    Resources& m_resources;
    ShaderFiles& m_shaders;
    std::map<Key, Surface> m_inUse;
    std::multimap<QByteArray, Surface> m_spare;
    SceneFeatures m_features;
    Uniforms m_uniforms;
    int m_uniformsRevision = 0;
    int m_frame = 0;
};

} // namespace tsumiki
