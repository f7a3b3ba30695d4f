#pragma once

#include "Games.h"

namespace tsumiki {

/// A small game with no script: a few maps with doors between them, and things that move, score, hurt and win.
Game randomLevel(QRandomGenerator& random);
/// People at every seat who walk, jump and look about for `ticks`.
Replay randomPlay(QRandomGenerator& random, int ticks);

} // namespace tsumiki
