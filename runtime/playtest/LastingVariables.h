#pragma once

#include "core/match/Blueprint.h"

#include <set>

namespace tsumiki::playtest {

/// The variables that one of `events` may read before it has set them, and those that items or `stats` go by. Any
/// other is scratch, such as a foe's health in a battle by menu.
std::set<core::Name> lastingVariablesOf(const core::Blueprint& game, const std::vector<const core::Event*>& events,
                                        const std::vector<const core::Expression*>& stats);

} // namespace tsumiki::playtest
