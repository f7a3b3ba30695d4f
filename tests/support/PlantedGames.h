#pragma once

#include "playtest/Report.h"
#include "tests/support/Games.h"

namespace tsumiki {

/// The sort of soft lock that `plantedGame` makes with that seed.
playtest::Step::Sort plantedSort(quint32 seed);

/// A small game that can be won and has no trap. It has a soft lock at the thing `kPlantedId`, unless it is a drop or
/// the use of an item. The safe one is the same game with that mended.
Game plantedGame(quint32 seed, bool isSafe);

inline constexpr auto kPlantedId = "culprit";

} // namespace tsumiki
