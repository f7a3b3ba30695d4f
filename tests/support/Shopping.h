#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// One sitting at a game: its input, and the hash at its last tick from the core alone, as a snapshot has it.
struct Sitting {
    Replay input;
    int ticks = 0;
    Json hash;
};

/// A game with no script that has a shop, equipment, a potion, levels and a quest.
Game shoppingGame();
/// The first buys, equips, fights, levels up, drinks and saves. The second goes on from that save, and wins.
std::array<Sitting, 2> shoppingSittings();

} // namespace tsumiki
