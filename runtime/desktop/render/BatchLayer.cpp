#include "desktop/render/BatchLayer.h"

#include <QPointer>

#include <cmath>

namespace tsumiki {
namespace {

constexpr std::size_t kSpareSlots = 32;

} // namespace

class InstanceTable : public QQuick3DInstancing {
public:
    void set(const Batch& batch)
    {
        if (batch.instances == m_instances)
            return;
        m_instances = batch.instances;
        markDirty();
    }

private:
    static_assert(sizeof(Instance) == sizeof(InstanceTableEntry));

    QByteArray getInstanceBuffer(int* count) override
    {
        if (count)
            *count = static_cast<int>(m_instances.size() / sizeof(Instance));
        return m_instances;
    }

    QByteArray m_instances;
};

struct BatchLayer::Slot {
    std::unique_ptr<InstanceTable> table;
    std::unique_ptr<QQuick3DObject> model;
    QPointer<QQuick3DGeometry> geometry{};
    QPointer<QObject> surface{};
    float bias = 0;

    /// Setting a property by name is slow enough to matter with hundreds of chunks, so only changes are set.
    void show(QQuick3DGeometry* newGeometry, QObject* newSurface, float newBias)
    {
        if (std::exchange(geometry, newGeometry) != newGeometry) {
            model->setProperty("geometry", QVariant::fromValue(newGeometry));
            model->setProperty("visible", newGeometry != nullptr);
        }
        if (std::exchange(surface, newSurface) != newSurface)
            model->setProperty("surface", QVariant::fromValue(newSurface));
        if (std::exchange(bias, newBias) != newBias)
            model->setProperty("depthBias", newBias);
    }
};

BatchLayer::BatchLayer(QObject& view, ShaderFiles& shaders)
    : m_view(view),
      m_scene(*view.property("content").value<QQuick3DObject*>()),
      m_models(m_scene, "Batch"),
      m_resources(m_scene),
      m_surfaces(m_scene, m_resources, shaders)
{
}

BatchLayer::~BatchLayer() = default;

void BatchLayer::draw(const std::vector<Batch>& batches, const Pass& pass)
{
    m_view.setProperty("eye", pass.scene.frame().camera.eye);
    m_view.setProperty("eyeToClip", pass.scene.frame().camera.eyeToClip);
    m_surfaces.begin(pass);

    while (m_slots.size() < batches.size()) {
        auto table = std::make_unique<InstanceTable>();
        table->setParentItem(&m_scene);
        auto model = m_models.create({{"instancing", QVariant::fromValue<QObject*>(table.get())}});
        m_slots.push_back({std::move(table), std::move(model)});
    }
    m_slots.resize(std::min(m_slots.size(), batches.size() + kSpareSlots));

    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        Slot& slot = m_slots[index];
        if (index >= batches.size()) {
            slot.show(nullptr, nullptr, 0);
            continue;
        }
        const Batch& batch = batches[index];
        // Quick 3D adds the bias's square to a distance, and draws what is opaque nearest first, the rest furthest
        // first.
        const bool isBlended = batch.material->blend != MeshMaterial::Blend::None && !pass.features.castsShadows;
        slot.show(m_resources.geometry(batch.geometry), m_surfaces.surfaceFor(batch, pass),
                  std::sqrt(static_cast<float>(index)) * (isBlended ? -1.0F : 1.0F));
        slot.table->set(batch);
    }
    m_surfaces.end();
    m_resources.sweep();
}

} // namespace tsumiki
