#include "editor/map/ThingPicking.h"

#include "core/physics/Space.h"
#include "project/compile/Blueprints.h"
#include "project/compile/SolidForms.h"

#include <QHash>
#include <QtMath>

namespace tsumiki {

std::optional<PickedThing> pickThing(const Project& project, const Map& map, const core::Ray& ray)
{
    constexpr int smallest = 2 * core::kBlock / 3;
    const core::Land land(map.layers(), substancesOf(project.settings));
    QHash<QString, core::Vec3> sizes;
    std::optional<PickedThing> nearest;
    for (const Thing& thing : map.things()) {
        if (!sizes.contains(thing.kind))
            sizes[thing.kind] = drawnSizeOf(project, project.settings.kinds.value(thing.kind));
        const auto scaled
            = [&](double side) { return std::max(qRound(side * thing.scale / core::kFullScale), smallest); };
        const core::Vec3 own = sizes[thing.kind];
        const double along = std::abs(std::cos(qDegreesToRadians(thing.facing)));
        const double across = std::abs(std::sin(qDegreesToRadians(thing.facing)));
        const core::Vec3 size{scaled(std::max(own.x * along, own.z * across)), scaled(own.y),
                              scaled(std::max(own.z * along, own.x * across))};
        core::Vec3 middle{qRound(thing.x), 0, qRound(thing.z)};
        middle.y = (thing.y ? qRound(*thing.y) : core::restingLevel(land, {middle})) + size.y / 2;
        if (const auto pick = core::pickBox(ray, middle, size);
            pick && (!nearest || pick->distance < nearest->distance))
            nearest = {thing.id, pick->distance};
    }
    return nearest;
}

} // namespace tsumiki
