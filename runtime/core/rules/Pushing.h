#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"
#include "core/physics/Mover.h"

// Things of a pushable kind. A push moves one by a whole block, so that a puzzle's places are exact.

namespace tsumiki::core {

/// After the moves of a tick. Sets off those that have room.
void beginSlides(World& world, std::span<const Shove> shoves);
/// Once a tick, before the moves.
void steerSlides(World& world, Observer& observer);

} // namespace tsumiki::core
