#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// What becomes of whoever is hurt.

namespace tsumiki::core {

struct Blow {
    int hits = 1;
    /// Whoever it strikes is knocked away from there.
    std::optional<Vec3> from = {};
};

/// Whether a player has only just been hurt, and so cannot be again.
bool isSafe(const World& world, int player);
/// Takes health or else a life, unless the player is safe.
void hurtPlayer(World& world, int player, const Blow& blow, Observer& observer);
/// Does that, safe or not, to a player who has fallen through a hole.
void catchIfFallen(World& world, int player, Observer& observer);
/// Takes health from an entity with no seat, and removes it once it has none. `seat` is to blame.
void wound(World& world, int slot, const Blow& blow, int seat, Observer& observer);
/// With no blow, and whatever its defence. At 0 or less it is defeated, as by `seat`.
void setHealth(World& world, int slot, std::int64_t health, int seat, Observer& observer);
void healSeat(World& world, int seat, int hits, Observer& observer);

} // namespace tsumiki::core
