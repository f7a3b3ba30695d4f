#pragma once

#include "player/screens/Part.h"

namespace tsumiki::player {

TSUMIKI_ENUM(ScreenKind, None, Welcome, Start, Looks, Pause, Result, Fault, Options, Keys, SavedGames, StartOver,
             SaveGame, Overwrite, LoadQuestion, MessageLog, Licences, TextEntry, GameMenu, Shop, Credits, Languages,
             SaveMyRun)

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
    /// Where these are set: what Enter and Space do, and what Left and Right do unless a control has a use for them.
    std::function<void()> onAccept = {};
    std::function<void(int right)> onSideways = {};
    /// A screen that has this keeps its own `focus`, and is told when the window moves it.
    std::function<void(const std::string& id)> onFocus = {};
};

/// Where the player is in the game's menu or in a shop.
struct MenuCursor {
    /// The id of a tab. Empty for the first.
    std::string tab = {};
    int row = 0;
    /// How many a shop is to buy or sell. 0 until that is being chosen.
    int quantity = 0;
};

} // namespace tsumiki::player
