#pragma once

#include "player/screens/ItemParts.h"

namespace tsumiki::player {

/// The pages of the game's menu that others make. Each is asked for only while its tab is open.
struct GivenPages {
    /// Empty in a game with no map to show.
    std::function<Part()> map = {};
    /// Saving, the options and the like.
    std::function<std::vector<Part>()> system = {};
};

/// It has a tab for each of the bag, equipment, quests and the map that the game uses, and one for the rest.
Screen gameMenuOf(const Holdings& holdings, MenuCursor& cursor, const GivenPages& given);

} // namespace tsumiki::player
