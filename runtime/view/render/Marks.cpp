#include "Marks.h"

#include <QtMath>

namespace tsumiki {

namespace {

std::shared_ptr<const Geometry> ringWithArrow()
{
    auto geometry = std::make_shared<Geometry>();
    const auto addTriangle = [&](std::initializer_list<std::pair<float, float>> corners) {
        for (const auto& [degrees, radius] : corners) {
            const float angle = qDegreesToRadians(degrees);
            const std::array<float, Geometry::kFullStride / sizeof(float)> vertex{radius * std::sin(angle), 0.02F,
                                                                                  radius * std::cos(angle), 0, 1};
            const auto index = static_cast<quint32>(geometry->vertexCount());
            geometry->vertices.append(reinterpret_cast<const char*>(vertex.data()), sizeof vertex);
            geometry->indices.append(reinterpret_cast<const char*>(&index), sizeof index);
        }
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
    static const std::shared_ptr<const Material> material = [] {
        auto onTop = std::make_shared<Material>();
        onTop->blend = Material::Blend::Normal;
        onTop->depthTest = onTop->takesFog = false;
        return onTop;
    }();
    Batch batch{ring, material, Batch::InView, {}};
    for (const Mark& mark : marks) {
        QMatrix4x4 place;
        place.translate(mark.feet);
        place.rotate(mark.facingDegrees, 0, 1, 0);
        // The selection's colour, in linear light.
        const Instance instance{{place.row(0), place.row(1), place.row(2)}, {1, 0.571F, 0.033F, 1}, {}};
        batch.instances.append(reinterpret_cast<const char*>(&instance), sizeof instance);
    }
    return batch;
}

} // namespace tsumiki
