#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// Where `hamlet` has its house.
inline constexpr core::CellRect kHamletHouse{1, 1, 3, 2};

/// A meadow of 10 × 6 cells, one block high, with the hero in a corner. The house has walls, a roof, tiles, a door to
/// the map `inside` and a guard with a route. They need a kind, a sprite, a sound, an item and a named event.
Game hamlet();

} // namespace tsumiki
