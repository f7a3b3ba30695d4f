#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Entities that events send somewhere.

namespace tsumiki::core {

/// The way that the entity in `slot` would take to have its base at `place`. If `other` is the entity that is there, it
/// stops beside a person or a solid thing.
Path pathTo(World& world, int slot, const Vec3& place, std::optional<int> other = {});

/// In place of any walk that it is on. The run with that `voice` waits until it ends. Returns false where there is no
/// way, and the entity has been put there instead.
bool beginWalk(World& world, int slot, const Destination& destination, int voice);
/// Where it is now.
void endWalk(World& world, int slot);
/// Once a tick, after all other steering and before the events' time passes.
void steerWalks(World& world, Observer& observer);

/// A place for the base of the entity in `slot`, a block from `other` and `turn` degrees from where that faces, or else
/// at one of its sides. With no room there, it is that one's own place.
Vec3 placeBeside(World& world, int slot, int other, int turn);
/// Brings its `Column::Passable` up to date.
void notePassable(World& world, int slot);
/// Sets an entity's velocity so that its base goes toward `place` by up to `speed`, and faces it that way. A walker
/// finds its own height.
void headFor(Entities& entities, int slot, const Vec3& place, int speed);
/// But for its fall.
void halt(Entities& entities, int slot);

} // namespace tsumiki::core
