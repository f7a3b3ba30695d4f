#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// A game with no script that goes through every action that tells a story, and the input that wins it.
Game storyGame();
Replay storyInput();
/// The hash of that match once it is won, from the core alone, as a snapshot has it. Null if it is not won.
Json storyHash();

} // namespace tsumiki
