#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// A small game with no script: a few maps with doors between them, and things that move, score, hurt and win.
Game randomLevel(QRandomGenerator& random);
/// People at every seat who walk, jump and look about for `ticks`.
Replay randomPlay(QRandomGenerator& random, int ticks);

/// One map of floors, slopes, ponds, ice and holes, with walkers among solid things that stand, patrol and go along
/// routes. Its player cannot lose.
Game randomWorld(QRandomGenerator& random);

} // namespace tsumiki
