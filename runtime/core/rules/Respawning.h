#pragma once

#include "core/match/World.h"

// Where a player comes back to when it loses a life: its home.

namespace tsumiki::core {

/// Whether an entity that has weight, or bounces, is far below any ground.
bool hasFallenOut(const Entities& entities, int slot);
/// What a player would come down on from `place`. Nothing over a pit.
std::optional<Block> groundUnder(World& world, int player, const Vec3& place);
/// Whether a walker has nothing under it.
bool isOverPit(World& world, int player);

/// A player's first home is where it is first seen.
RespawnPoint& respawnPointOf(World& world, int player);
/// To `wanted`, or else where it is, or else where it lands.
void setHome(World& world, int player, const Vec3& wanted);
/// Once a tick, for a home that waits for the player to land.
void settleHome(World& world, int player);
void sendHome(World& world, int player);
/// Forgets a saved home that the author has since left with no ground.
void checkHome(World& world, int player);

} // namespace tsumiki::core
