#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Walks to each side of each pushable thing near by and pushes it, and goes on from every push that was new. That
/// spares exploring the whole room again for each place of its blocks.
void tryPushes(const Rollout& origin);

/// Pushes the block in `slot` by one cell, from the cell behind it, and waits until it lies still. Returns whether the
/// rollout can go on.
bool shove(Rollout& rollout, int slot, core::Cell way);

} // namespace tsumiki::playtest
