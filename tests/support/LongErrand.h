#pragma once

#include "playtest/Route.h"
#include "tests/support/Games.h"

namespace tsumiki {

/// A chain of level maps with villagers, named as `largeGameMap` has them. The hero arrives in the middle of each, and
/// its door opens only after a talk with the keeper, who stands far off. The last door wins.
Game longErrand(int maps, int side, int villagers);

/// Where a run of `game` with the seed 0 stands, `percent` of the way through its time on that map.
core::Cell cellOnRun(const Project& game, const playtest::Route& run, const QString& map, int percent);

} // namespace tsumiki
