#pragma once

#include "player/Crossing.h"

#include <functional>
#include <string>
#include <vector>

/// A menu as data. A window draws it, shows its texts as plain text, and tells the `OpenMenu` what was used.
namespace tsumiki::player {

TSUMIKI_ENUM(ControlKind, Button, Stepper, Field, Slider)

struct Control {
    /// Unique on its screen, and the same in every language.
    std::string id;
    ControlKind kind = ControlKind::Button;
    std::string label = {};
    /// What a stepper or a field holds.
    std::string text = {};
    /// A slider's place, from 0 to 1.
    double value = 0;
    /// The most characters that a field takes.
    int room = 0;
    /// The button that Enter presses, the chosen one of a strip, or a slider that is in effect.
    bool isLit = false;
    TSUMIKI_FIELDS(Control, id, kind, label, text, value, room, isLit)

    /// Each kind has one of these.
    std::function<void()> onPress = {};
    std::function<void(int direction)> onStep = {};
    std::function<void(const std::string& text)> onType = {};
    std::function<void(double value)> onSlide = {};
};

TSUMIKI_ENUM(RowKind,
             Setting, // One stepper or field, after its label.
             Volume,  // A slider, and maybe a button.
             Buttons,
             Links, // Smaller buttons, for the window rather than the game.
             Strip  // Buttons to choose one of, which scroll.
)

struct Row {
    RowKind kind = RowKind::Buttons;
    std::vector<Control> controls = {};
    TSUMIKI_FIELDS(Row, kind, controls)
};

/// `Looks` is a panel under the picture, with a strip of slots, a strip of options and a row of buttons. The others
/// are a card in the middle.
TSUMIKI_ENUM(ScreenKind, None, Welcome, Start, Looks, Pause, Result, Fault, Options)

struct Screen {
    ScreenKind kind = ScreenKind::None;
    std::string title = {};
    std::string detail = {};
    std::string warning = {};
    std::vector<Row> rows = {};
    /// The id of the control that has the keyboard, if one does.
    std::string focus = {};
    /// For the moment, nothing on it can be used.
    bool isResting = false;
    /// An image in the game's assets, which lies behind the card.
    std::string picture = {};
    TSUMIKI_FIELDS(Screen, kind, title, detail, warning, rows, focus, isResting, picture)

    /// Where it is set, the arrows do this instead of moving the focus.
    std::function<void(int right, int down)> onArrow = {};
    std::function<void()> onBack = {};
    /// In pixels: a tap on the picture, and how much of the picture's bottom the screen hides.
    std::function<void(double x, double y)> onTap = {};
    std::function<void(int height)> onCover = {};
};

} // namespace tsumiki::player
