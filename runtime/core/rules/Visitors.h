#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Companions through doors. A thing that may follow has a visitor, which is a copy of it, among the things of every
// other map. At most one of them is there at a time, and what has become of it goes from one to the next.

namespace tsumiki::core {

/// A companion between two maps.
struct Traveller {
    /// Its number on the map that it has left, and that map.
    Subject thing = kMapItself;
    int map = 0;
    /// Nothing for one that was spawned.
    std::optional<Origin> origin = {};
    int seat = 0;
    /// With its kind.
    ThingState state = {};
};

/// The present map forgets them.
std::vector<Traveller> takeCompanions(World& world);
/// Makes the present map remember it, and returns its number there. One with no stand-in is nothing but its kind, and
/// comes as if it were spawned.
Subject rememberTraveller(World& world, const Traveller& traveller);
/// Once the players are on the new map.
void admitCompanions(World& world, const std::vector<Traveller>& travellers, Observer& observer);

/// The number on the present map of the `self` of a run of another, if that has come here.
std::optional<Subject> numberOnPresentMap(const World& world, const Run& run);

} // namespace tsumiki::core
