#pragma once

#include "player/screens/ItemParts.h"

namespace tsumiki::player {

/// The parts of the game's menu that others make. A page is asked for only while its tab is open.
struct GivenPages {
    /// Empty in a game with no map to show.
    std::function<Part()> map = {};
    /// Saving, the options and the like.
    std::function<std::vector<Part>()> system = {};
    /// It stands before the numbers, since the HUD is hidden. Empty for a player that has no health.
    std::vector<Part> health = {};
};

/// It has a tab for each of the bag, equipment, quests and the map that the game uses, and one for the rest.
Screen gameMenuOf(const Holdings& holdings, MenuCursor& cursor, const GivenPages& given);

} // namespace tsumiki::player
