#include "Marks.h"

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

std::shared_ptr<const Material> overEverything()
{
    static const std::shared_ptr<const Material> material = [] {
        auto onTop = std::make_shared<Material>();
        onTop->blend = Material::Blend::Normal;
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
