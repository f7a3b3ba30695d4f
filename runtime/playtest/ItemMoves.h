#pragma once

#include "playtest/Rollout.h"

// What is worth trying with items.

namespace tsumiki::playtest {

/// Each of these ends by closing the open shop. The first buys and sells nothing.
std::vector<Gesture> waysToShop(const Rollout& rollout);
/// Those that heal are used only by someone who is hurt. With `healsOnly`, no other is tried.
std::vector<Gesture> waysToUseItems(const Rollout& rollout, bool healsOnly);

} // namespace tsumiki::playtest
