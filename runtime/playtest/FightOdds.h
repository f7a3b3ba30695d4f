#pragma once

#include "playtest/GoalAnalysis.h"
#include "playtest/Route.h"

namespace tsumiki::playtest {

/// How often, in percent, a person who takes on the entity in `foe` with full health loses no life to it. They see
/// what it does a moment late, hesitate before they first strike, and heal when they are low. They do not dodge.
int oddsOfFight(core::World world, int foe, const GoalAnalysis& goals);

} // namespace tsumiki::playtest
