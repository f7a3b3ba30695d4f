#pragma once

#include "player/screens/Part.h"

namespace tsumiki::player {

TSUMIKI_ENUM(ScreenKind, None, Welcome, Start, Looks, Pause, Result, Fault, Options, Keys, SavedGames, StartOver,
             Licences, TextEntry)

/// A menu, which lies over the picture and the HUD.
struct Screen {
    ScreenKind kind = ScreenKind::None;
    /// The menu gives it an id, such as "screenPause".
    Part root = {};
    /// The id of the part that has the keyboard, if one does.
    std::string focus = {};
    /// Where it is set, the arrows do this instead of moving the focus.
    std::function<void(int right, int down)> onArrow = {};
    std::function<void()> onBack = {};
    /// Up and Down keep their place across it, and the arrows go round at its edges.
    bool isKeypad = false;
};

} // namespace tsumiki::player
