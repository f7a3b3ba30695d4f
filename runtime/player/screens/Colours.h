#pragma once

#include "player/screens/Style.h"

#include <string_view>

namespace tsumiki::player {

inline constexpr Colour kWhite = 0xffffffff;
inline constexpr Colour kBlack = 0xff000000;

/// `text` is as in `#1b2140` or `#f80`.
Colour colourFrom(std::string_view text);
Colour withAlpha(Colour colour, Colour alpha);
/// `from` at a share of 0, and `to` at 1.
Colour mixed(Colour from, Colour to, double share);
/// From 1 to 21, near to how the web's accessibility guidelines reckon it. Alpha is ignored.
double contrastOf(Colour one, Colour other);
/// `colour`, made as much lighter or darker as it takes to be read on `background`.
Colour readableOn(Colour background, Colour colour, double contrast = 4.5);

} // namespace tsumiki::player
