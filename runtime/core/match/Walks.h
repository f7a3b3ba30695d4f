#pragma once

#include "core/physics/PathFinding.h"

namespace tsumiki::core {

/// Where a walk is to.
struct Destination {
    Vec3 place = {};
    /// The entity that is there, if any. It may move on.
    int slot = kNoSlot;
    int id = 0;
};

/// An entity on its way to where an event has sent it.
struct Walk {
    int id = 0;
    Destination destination = {};
    /// That of the run which waits for it, or 0.
    int voice = 0;
    /// Whether it goes straight through the air.
    bool flies = false;
    /// How often it has looked for a way.
    int plans = 0;
    /// The nearest that it has been to the next waypoint, and the ticks since.
    int nearest = kMaxCoordinate;
    int ticksStuck = 0;
    /// Those that are left.
    std::vector<Waypoint> waypoints = {};
};

struct Walks {
    std::map<int, Walk> bySlot = {};

    /// Whether the entity in that slot has one.
    bool has(const Entities& entities, int slot) const
    {
        const auto found = bySlot.find(slot);
        return found != bySlot.end() && entities.holds(slot, found->second.id);
    }

    bool isValid() const
    {
        const auto isOnMap = [](const Waypoint& waypoint) { return isWithin(waypoint.place, kMaxCoordinate); };
        return std::all_of(bySlot.begin(), bySlot.end(), [&](const std::pair<const int, Walk>& each) {
            const Walk& walk = each.second;
            return walk.id > 0 && isWithin(walk.destination.place, kMaxCoordinate) && isCount(walk.plans)
                && isCount(walk.ticksStuck) && std::all_of(walk.waypoints.begin(), walk.waypoints.end(), isOnMap);
        });
    }
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"walk", bySlot); }
};

} // namespace tsumiki::core
