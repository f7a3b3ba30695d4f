#pragma once

#include "core/physics/Picking.h"
#include "project/model/Project.h"

namespace tsumiki {

struct PickedThing {
    ThingId id;
    int distance;
};

/// The nearest thing that `ray` meets, as it is drawn. A small one counts as large enough to click.
std::optional<PickedThing> pickThing(const Project& project, const Map& map, const core::Ray& ray);

} // namespace tsumiki
