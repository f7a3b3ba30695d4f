#pragma once

#include "player/screens/ItemParts.h"

namespace tsumiki::player {

/// Enter on a row goes on to the quantity, and Enter there buys or sells.
Screen shopScreenOf(const Holdings& holdings, const ShopStatus& shop, MenuCursor& cursor);

} // namespace tsumiki::player
