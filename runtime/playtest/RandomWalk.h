#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Makes a few moves at random, which finds what takes timing or an odd angle. Returns them if they discover anything.
Moves randomWalk(Rollout rollout, core::Random& random);

} // namespace tsumiki::playtest
