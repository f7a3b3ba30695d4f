#pragma once

#include "player/screens/Screen.h"
#include "player/screens/Theme.h"

namespace tsumiki::player {

/// What the title, the pause and the result are made of: large words over the picture, and a menu in a window. A text
/// that is empty takes no room. Their ids are "title", "detail", "warning" and "card".
struct Marquee {
    ScreenKind kind = ScreenKind::None;
    std::string title = {};
    /// Images in the game's assets: one that stands for the title, and one that lies behind everything.
    std::string logo = {};
    std::string picture = {};
    /// Under the title, or else in small letters under the window.
    std::string detail = {};
    bool isDetailSmall = false;
    std::string warning = {};
    std::vector<Part> rows = {};
    /// For rows with a label and a value.
    bool isWide = false;
    std::vector<Part> links = {};
};

Screen screenOf(Marquee marquee, const ViewShape& view);

} // namespace tsumiki::player
