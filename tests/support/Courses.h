#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// A seeded row of mazes, locks, leaps, lifts, riddles and guards, over up to three maps, with a goal at its end. One
/// that is not to be won is the same but for one of them, which cannot be passed.
Game randomCourse(quint32 seed, bool canBeWon);

} // namespace tsumiki
