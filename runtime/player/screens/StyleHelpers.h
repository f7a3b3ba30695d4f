#pragma once

#include "player/screens/Colours.h"
#include "player/screens/Theme.h"

#include <initializer_list>
#include <optional>

namespace tsumiki::player {

/// Whatever a finger presses is at least this many pixels each way.
inline constexpr int kFingerSize = 44;
inline constexpr int kScreenMargin = 8;
inline constexpr int kPadMargin = 24;
inline constexpr int kPadKeySize = 66;
inline constexpr int kPadKeyGap = 10;
inline constexpr int kStickSize = 132;

/// A length in pixels that sizes are multiples of.
struct Unit {
    double pixels = 0;

    int operator()(double times) const;
};

Edges allRound(int length);
Edges evenly(int down, int across);

/// What styles are made of, for one theme in one view. Whatever is made of these follows every theme and skin.
struct StyleKit {
    StyleKit(const Theme& theme, const ViewShape& view);

    int forFinger(int length) const;

    /// `style` as a framed window. Its frame takes about half a `menu` unit of the padding, and its shadow lies
    /// outside.
    Style window(Style style = {}) const;
    /// The same for the message box and its choices, which a game may give colours of their own.
    Style messageWindow(Style style = {}) const;
    /// `style` sunk into a window, as a field, a picture's place or a description is.
    Style well(Style style = {}) const;
    /// A lit one is the default button, or the open tab. The one with the focus has the cursor.
    Style button(double scale = 1) const;
    /// A line of a list, as a button or a row. It has the cursor while it has the focus, and a fill while it is lit.
    /// Its left padding is for the cursor's mark.
    Style row(double scale = 1) const;
    /// The same where rows take no focus, so the lit one has the cursor.
    Style litRow(double scale = 1) const;
    /// A text that can be read on any picture. `size` is in `hud` units.
    Style label(double size, Edges margin = {}) const;

    const Theme& theme;
    const ViewShape& view;
    /// The view's sides.
    Unit width;
    Unit height;
    /// The usual size of a text in each.
    Unit hud;
    Unit menu;
    Unit message;
};

/// Each has the styles of one file, and nothing for the others. `styleOf` asks them in turn.
using StyleFamily = std::optional<Style> (*)(const StyleKit& kit, StyleName name);
std::optional<Style> firstStyle(std::initializer_list<StyleFamily> families, const StyleKit& kit, StyleName name);

std::optional<Style> menuStyle(const StyleKit& kit, StyleName name);
std::optional<Style> titleStyle(const StyleKit& kit, StyleName name);
std::optional<Style> gameMenuStyle(const StyleKit& kit, StyleName name);

std::optional<Style> hudStyle(const StyleKit& kit, StyleName name);

std::optional<Style> messageStyle(const StyleKit& kit, StyleName name);
std::optional<Style> saveStyle(const StyleKit& kit, StyleName name);

} // namespace tsumiki::player
