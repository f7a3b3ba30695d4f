#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Walks to each side of each pushable thing near by and pushes it, and goes on from every push that was new. That
/// spares exploring the whole room again for each place of its blocks.
void tryPushes(const Rollout& origin);

} // namespace tsumiki::playtest
