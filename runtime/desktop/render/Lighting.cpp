#include "desktop/render/Lighting.h"

#include <QColor>

namespace tsumiki {
namespace {

/// `light.glsl` has the same number.
constexpr float kMostTiles = 32;

/// The six views of a point light. `shadowAround` in `light.glsl` finds the same ones.
QMatrix4x4 cubeFace(const Lamp& lamp, const Shadow& shadow, int face)
{
    const auto axis = [&](int offset) {
        QVector3D unit;
        unit[(face / 2 + offset) % 3] = 1;
        return unit;
    };
    const float sign = face % 2 == 0 ? 1 : -1;
    QMatrix4x4 matrix;
    matrix.perspective(90, 1, shadow.near, shadow.far);
    matrix.lookAt(lamp.position, lamp.position + sign * axis(0), axis(2));
    return matrix;
}

} // namespace

QMatrix4x4 pack(QVector4D first, QVector4D second, QVector4D third, QVector4D fourth)
{
    QMatrix4x4 matrix;
    int index = 0;
    for (const QVector4D& column : {first, second, third, fourth})
        matrix.setColumn(index++, column);
    return matrix;
}

void Lighting::update(const Frame& frame, const player::Detail& detail)
{
    m_uniforms = {{"ambient", frame.ambient}};
    m_tiles.clear();
    if (const auto& fog = frame.fog) {
        const QColor colour(fog->colour);
        m_uniforms["fog"]
            = pack({colour.redF(), colour.greenF(), colour.blueF(), 0}, {fog->near, fog->far, fog->density, 0});
    }

    std::vector<player::LampNeed> needs;
    needs.reserve(frame.lamps.size());
    for (const Lamp& lamp : frame.lamps)
        needs.push_back({lamp.kind, lamp.shadow ? std::optional(lamp.shadow->size) : std::nullopt});
    const player::LampPlan plan = m_lamps.arrange(needs, frame.fog.has_value(), frame.isPolished, detail);
    for (const player::LampPlace& place : plan.places) {
        const Lamp lamp = place.lamp ? frame.lamps[*place.lamp] : Lamp();
        m_uniforms[place.uniform.c_str()] = pack({lamp.position, lamp.range}, {lamp.axis, lamp.decay}, {lamp.colour, 0},
                                                 {lamp.coneEnd, lamp.coneFull, 0, 0});
        if (lamp.shadow && !place.shadow.empty())
            addShadow(lamp, *lamp.shadow, place);
    }
    m_features = plan.features;
    m_atlasSize = QSize(plan.atlasColumns, plan.atlasRows) * plan.tileSide;
    m_uniforms["atlas"]
        = pack(QVector4D(QPoint(plan.atlasColumns, plan.atlasRows)), QVector4D(QPoint(plan.tileSide, 0)));
}

void Lighting::addShadow(const Lamp& lamp, const Shadow& shadow, const player::LampPlace& place)
{
    m_uniforms[place.shadow.c_str()]
        = pack({shadow.bias, shadow.normalBias, shadow.strength, static_cast<float>(m_tiles.size())},
               {shadow.near, shadow.far, 0, 0}, {lamp.position, 0});
    if (lamp.kind == Lamp::Kind::Point) {
        for (int face = 0; face < 6; ++face)
            m_tiles.push_back(cubeFace(lamp, shadow, face));
    } else {
        m_uniforms[place.shadowView.c_str()] = shadow.worldToClip;
        m_tiles.push_back(shadow.worldToClip);
    }
}

std::vector<player::Lens> Lighting::shadowViews() const
{
    std::vector<player::Lens> views;
    views.reserve(m_tiles.size());
    for (const QMatrix4x4& worldToClip : m_tiles)
        views.push_back(Camera{{}, worldToClip}.lens());
    return views;
}

std::vector<Batch> Lighting::shadowBatches(const std::vector<Batch>& batches) const
{
    std::vector<Batch> casters;
    for (const Batch& batch : batches) {
        if (m_tiles.empty() || !batch.has(Batch::CastsShadow))
            continue;
        Batch& caster = casters.emplace_back(Batch{batch.geometry, batch.material, batch.flags, {}});
        // As in three.js, the far side casts the shadow, which keeps a lit side from shadowing itself.
        if (batch.has(Batch::HidesFront) != batch.has(Batch::HidesBack))
            caster.flags ^= Batch::HidesFront | Batch::HidesBack;

        for (const Instance& instance :
             std::span(reinterpret_cast<const Instance*>(batch.instances.constData()), batch.count())) {
            const QMatrix4x4 model
                = pack(instance.rows[0], instance.rows[1], instance.rows[2], {0, 0, 0, 1}).transposed();
            for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
                // A projection needs four rows, so the last one travels as the colour.
                const QMatrix4x4 toClip = m_tiles[tile] * model;
                Instance placed{{toClip.row(0), toClip.row(1), toClip.row(2)}, toClip.row(3), instance.data};
                // A sprite's frame takes all four numbers, so it shares one with the tile's, and has no opacity.
                const bool isSheet = batch.material->isSheet;
                placed.data.setZ(static_cast<float>(tile) + (isSheet ? kMostTiles * instance.data.z() : 0));
                placed.data.setW(isSheet ? instance.data.w() : instance.colour.w());
                caster.instances.append(reinterpret_cast<const char*>(&placed), sizeof placed);
            }
        }
    }
    return casters;
}

} // namespace tsumiki
