#pragma once

#include "playtest/Rollout.h"

// How a rollout makes each sort of move, tick by tick.

namespace tsumiki::playtest {

enum class Outcome { Done, Blocked, Fell, Stopped };

Outcome make(Rollout& rollout, const Move& move);

/// Whether it is solid and moves by itself.
bool isLift(const core::Entities& entities, int slot);
/// The middle of its top.
core::Vec3 topOf(const core::Entities& entities, int slot);

} // namespace tsumiki::playtest
