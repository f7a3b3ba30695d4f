#pragma once

#include "playtest/Scout.h"

namespace tsumiki::playtest {

/// Makes a few moves at random, which finds what takes timing or an odd angle. Returns them if they discover anything.
Moves ramble(Scout scout, core::Random& random);

} // namespace tsumiki::playtest
