#pragma once

#include "tests/support/Games.h"

// Small games that can be won, and in which a player can also get stuck, or only seem to.

namespace tsumiki {

/// One key, and two doors that use it up. The goal is behind `gate`, and nothing behind `shed`, at row 1, column 3.
Game gameWithOneKey();
/// The `stall` sells sweets for one of the three coins, and the way on for all three.
Game gameWithSweets();
/// A pit of two cells beside the way, with `things` in it: its cells' middles are at x = 0 and 1000, z = 500.
Game gameWithPit(const char* things);

} // namespace tsumiki
