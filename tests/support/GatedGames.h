#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// A small game whose goal lies behind one thing that needs no code, such as a password or a battle by menu.
struct GatedGame {
    const char* name;
    /// `size` is from 1 to about 5, and makes its field wider and its numbers greater. One that is not to be won
    /// differs in one number or condition.
    std::function<Game(int size, bool canBeWon)> make;
};

const std::vector<GatedGame>& gatedGames();

} // namespace tsumiki
