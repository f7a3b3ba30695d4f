#include "Layer.h"

#include <cmath>

namespace tsumiki {
namespace {

constexpr std::size_t kSpareSlots = 32;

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

} // namespace

struct Layer::Slot {
    std::unique_ptr<InstanceTable> table;
    std::unique_ptr<QQuick3DObject> model;
};

Layer::Layer(QObject& view, ShaderFiles& shaders)
    : m_view(view),
      m_scene(*view.property("content").value<QQuick3DObject*>()),
      m_models(m_scene, "Batch"),
      m_resources(m_scene),
      m_surfaces(m_scene, m_resources, shaders)
{
}

Layer::~Layer() = default;

void Layer::draw(const std::vector<Batch>& batches, const Pass& pass)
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
        QObject& model = *m_slots[index].model;
        const Batch* batch = index < batches.size() ? &batches[index] : nullptr;
        model.setProperty("visible", batch != nullptr);
        model.setProperty("geometry", QVariant::fromValue(batch ? m_resources.geometry(batch->geometry) : nullptr));
        model.setProperty("surface", QVariant::fromValue(batch ? m_surfaces.surfaceFor(*batch, pass) : nullptr));
        if (!batch)
            continue;
        m_slots[index].table->set(*batch);
        // Quick 3D adds the bias's square to a distance, and draws what is opaque nearest first, the rest furthest
        // first.
        const bool isBlended = batch->material->blend != Material::Blend::None && !pass.features.castsShadows;
        model.setProperty("depthBias", std::sqrt(static_cast<float>(index)) * (isBlended ? -1.0F : 1.0F));
    }
    m_surfaces.end();
    m_resources.sweep();
}

} // namespace tsumiki
