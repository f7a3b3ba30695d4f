#pragma once

#include "desktop/render/Shaders.h"

namespace tsumiki {

/// Values for the shaders, by the names of `Surface.qml`'s properties.
using Uniforms = std::map<QByteArray, QMatrix4x4>;

/// A uniform's value: four vectors, which a shader reads as its columns.
QMatrix4x4 pack(QVector4D first, QVector4D second = {}, QVector4D third = {}, QVector4D fourth = {});

/// A frame's lights as the shaders take them, in the places that `player::Lamps` gives.
class Lighting {
public:
    void update(const Frame& frame, const player::Detail& detail);

    const SceneFeatures& features() const { return m_features; }
    const Uniforms& uniforms() const { return m_uniforms; }
    /// Empty when nothing casts a shadow.
    QSize atlasSize() const { return m_atlasSize; }
    /// One for each tile of the atlas.
    std::vector<player::Lens> shadowViews() const;
    /// The casters among `batches`, each instance placed once in every tile of the atlas.
    std::vector<Batch> shadowBatches(const std::vector<Batch>& batches) const;

private:
    void addShadow(const Lamp& lamp, const Shadow& shadow, const player::LampPlace& place);

    player::Lamps m_lamps;
    SceneFeatures m_features;
    Uniforms m_uniforms;
    std::vector<QMatrix4x4> m_tiles;
    QSize m_atlasSize;
};

} // namespace tsumiki
