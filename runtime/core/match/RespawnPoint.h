#pragma once

#include "core/events/Events.h"
#include "core/physics/Blocks.h"

namespace tsumiki::core {

class World;

/// What a player would come down on from `place`. Nothing over a pit.
std::optional<Block> groundUnder(World& world, int player, const Vec3& place);
/// Whether a walker has nothing under it.
bool isOverPit(World& world, int player);

/// Where a player comes back to when it loses a life.
struct RespawnPoint {
    /// Of the player.
    int id = 0;
    /// The `MatchFlow::age` until which it cannot be hurt again.
    int safeUntil = 0;
    /// The last such place that had land under it.
    Vec3 home = {};
    /// The lift or ferry that it comes back on instead, while that is there, and how far from its base.
    Subject carrier = kMapItself;
    Vec3 offset = {};
    /// A checkpoint that is touched over a pit is set where the player lands.
    bool awaitsGround = false;
    /// Those whose events have saved the game. To come back on one is no touch, or it would save the lost life.
    std::vector<Subject> savePoints = {};

    /// Returns false, and changes nothing, where `place` is over a pit.
    bool setHome(World& world, int player, const Vec3& place);
    void sendHome(World& world, int player);
};

} // namespace tsumiki::core
