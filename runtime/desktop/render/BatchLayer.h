#pragma once

#include "desktop/render/Surfaces.h"

#include <QQuick3DInstancing>

namespace tsumiki {

/// Shows a list of batches in one `BatchLayer.qml`, each as one instanced Model, in the order given.
class BatchLayer {
public:
    BatchLayer(QObject& view, ShaderFiles& shaders);
    ~BatchLayer();
    Q_DISABLE_COPY_MOVE(BatchLayer)

    void draw(const std::vector<Batch>& batches, const Pass& pass);

private:
    struct Slot;

    QObject& m_view;
    QQuick3DObject& m_scene;
    SceneComponent m_models;
    Resources m_resources;
    Surfaces m_surfaces;
    std::vector<Slot> m_slots;
};

} // namespace tsumiki
