#pragma once

#include "Surfaces.h"

#include <QQuick3DInstancing>

namespace tsumiki {

/// Shows a list of batches in one `Layer.qml`, each as one instanced Model, in the order given.
class Layer {
public:
    Layer(QObject& view, ShaderFiles& shaders);
    ~Layer();
    Q_DISABLE_COPY_MOVE(Layer)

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
