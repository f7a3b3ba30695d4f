#pragma once

#include "core/physics/Entities.h"
#include "core/physics/SweepGrid.h"

namespace tsumiki::core {

inline constexpr std::size_t kMaxHits = 1'000'000;

struct Hit {
    int slotA = 0;
    int slotB = 0;
    int time = 0; ///< How far into the move they met, in 2^-20 of it.
};

inline Sweep sweepOf(const Entities& entities, int slot)
{
    const Vec3 from = entities.vector(Column::FromX, slot);
    const Vec3 to = entities.vector(Column::X, slot);
    const int radius = entities.at(Column::Radius, slot);
    return {slot, std::min(from.x, to.x) - radius, std::max(from.x, to.x) + radius, std::min(from.z, to.z) - radius,
            std::max(from.z, to.z) + radius};
}

/// When in the last move two entities first came nearer than the sum of their radii.
/// A walker counts along its whole height.
std::optional<int> timeOfContact(const Entities& entities, int slotA, int slotB);

/// Every pair of a `kindA` and a `kindB` that met in the last move: earliest first, then oldest first.
/// Within one kind a pair appears once. Gives nothing past `kMaxHits` pairs.
std::optional<std::vector<Hit>> findHits(const Entities& entities, int kindA, int kindB);

} // namespace tsumiki::core
