#include "desktop/render/Marks.h"

#include <QtMath>

namespace tsumiki {

namespace {

/// The selection's colour and that of the future, in linear light.
constexpr QVector4D kMarkColour(1, 0.571F, 0.033F, 1);
constexpr QVector4D kFutureColour(0.05F, 0.75F, 1, 1);

void addVertex(Geometry& geometry, const QVector3D& place)
{
    const std::array<float, Geometry::kFullStride / sizeof(float)> vertex{place.x(), place.y() + 0.02F, place.z(), 0,
                                                                          1};
    const auto index = static_cast<quint32>(geometry.vertexCount());
    geometry.vertices.append(reinterpret_cast<const char*>(vertex.data()), sizeof vertex);
    geometry.indices.append(reinterpret_cast<const char*>(&index), sizeof index);
}

std::shared_ptr<const MeshMaterial> overEverything()
{
    static const std::shared_ptr<const MeshMaterial> material = [] {
        auto onTop = std::make_shared<MeshMaterial>();
        onTop->blend = MeshMaterial::Blend::Normal;
        onTop->depthTest = onTop->takesFog = false;
        return onTop;
    }();
    return material;
}

std::shared_ptr<const Geometry> ringWithArrow()
{
    auto geometry = std::make_shared<Geometry>();
    const auto addTriangle = [&](std::initializer_list<std::pair<float, float>> corners) {
        for (const auto& [degrees, radius] : corners)
            addVertex(*geometry,
                      radius
                          * QVector3D(std::sin(qDegreesToRadians(degrees)), 0, std::cos(qDegreesToRadians(degrees))));
    };
    for (int step = 0; step < 24; ++step) {
        const float from = 15.0F * static_cast<float>(step);
        addTriangle({{from, 0.48F}, {from, 0.58F}, {from + 15, 0.58F}});
        addTriangle({{from, 0.48F}, {from + 15, 0.58F}, {from + 15, 0.48F}});
    }
    addTriangle({{-24, 0.54F}, {0, 0.95F}, {24, 0.54F}});
    return geometry;
}

} // namespace

Batch batchOfMarks(const std::vector<Mark>& marks)
{
    static const std::shared_ptr<const Geometry> ring = ringWithArrow();
    Batch batch{ring, overEverything(), Batch::InView, {}};
    for (const Mark& mark : marks) {
        QMatrix4x4 place;
        place.translate(mark.feet);
        place.rotate(mark.facingDegrees, 0, 1, 0);
        const Instance instance{{place.row(0), place.row(1), place.row(2)}, kMarkColour, {}};
        batch.instances.append(reinterpret_cast<const char*>(&instance), sizeof instance);
    }
    return batch;
}

Batch batchOfKnobs(const std::vector<Knob>& knobs)
{
    static const std::shared_ptr<const Geometry> diamond = [] {
        auto geometry = std::make_shared<Geometry>();
        for (int face = 0; face < 8; ++face) {
            const auto side = [face](int bit) { return (face & bit) != 0 ? 1.0F : -1.0F; };
            for (const QVector3D corner : {QVector3D(side(1), 0, 0), {0, side(2), 0}, {0, 0, side(4)}})
                addVertex(*geometry, corner);
        }
        return geometry;
    }();
    Batch batch{diamond, overEverything(), Batch::InView, {}};
    for (const Knob& knob : knobs) {
        // A dark rim sets it off from any ground.
        for (const bool isRim : {true, false}) {
            QMatrix4x4 place;
            place.translate(knob.place);
            place.scale(knob.radius * (isRim ? 1.3F : 1));
            const Instance instance{
                {place.row(0), place.row(1), place.row(2)}, {isRim ? QVector3D() : knob.colour, 1}, {}};
            batch.instances.append(reinterpret_cast<const char*>(&instance), sizeof instance);
        }
    }
    return batch;
}

Batch batchOfLines(const std::vector<QVector3D>& ends)
{
    const auto lines = std::make_shared<Geometry>();
    lines->primitive = Geometry::Primitive::Lines;
    for (const QVector3D& end : ends)
        addVertex(*lines, end);
    Instance instance;
    instance.colour = kMarkColour;
    return {lines, overEverything(), Batch::InView,
            QByteArray(reinterpret_cast<const char*>(&instance), sizeof instance)};
}

Batch batchOfBands(const std::vector<QVector3D>& ends, const BandStyle& style)
{
    static const std::shared_ptr<const MeshMaterial> inTheScene = [] {
        auto material = std::make_shared<MeshMaterial>(*overEverything());
        material->depthTest = true;
        material->depthShift = -1;
        return material;
    }();
    const auto bands = std::make_shared<Geometry>();
    for (std::size_t end = 1; end < ends.size(); end += 2) {
        const QVector3D along = (ends[end] - ends[end - 1]).normalized() * style.width / 2;
        const QVector3D aside(along.z(), 0, -along.x());
        const QVector3D from = ends[end - 1] - along;
        const QVector3D to = ends[end] + along;
        for (const QVector3D corner : {from - aside, to - aside, to + aside, from - aside, to + aside, from + aside})
            addVertex(*bands, corner);
    }
    Instance instance;
    instance.colour = style.colour;
    return {bands, style.showsThrough ? overEverything() : inTheScene, Batch::InView,
            QByteArray(reinterpret_cast<const char*>(&instance), sizeof instance)};
}

std::vector<Batch> batchesOfPath(const std::map<int, QVector3D>& path, int now)
{
    constexpr int minute = 60 * core::kTicksPerSecond;
    std::vector<Batch> batches;
    for (const auto& [first, colour] : {std::pair(now - minute, kMarkColour), {now, kFutureColour}}) {
        const auto line = std::make_shared<Geometry>();
        line->primitive = Geometry::Primitive::Lines;
        for (auto place = path.upper_bound(first); place != path.upper_bound(first + minute); ++place) {
            addVertex(*line, path.contains(place->first - 1) ? path.at(place->first - 1) : place->second);
            addVertex(*line, place->second);
        }
        Instance instance;
        instance.colour = colour;
        if (line->vertexCount() > 0)
            batches.push_back({line, overEverything(), Batch::InView,
                               QByteArray(reinterpret_cast<const char*>(&instance), sizeof instance)});
    }
    return batches;
}

} // namespace tsumiki
