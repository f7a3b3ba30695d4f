#pragma once

#include "player/Status.h"
#include "player/screens/Style.h"

namespace tsumiki::player {

/// Every colour of the screens, the HUD and the message box.
struct Theme {
    Colour text = 0xffffffff;
    Colour quietText = 0xffc8d2e8;
    Colour warning = 0xffffb4a8;
    Colour link = 0xff9cc8ff;
    Colour focusRing = 0xffcfe4ff;
    /// Behind a card, and around whatever has to be seen on any picture.
    Colour shade = 0xff101420;
    Colour card = 0xf0232838;
    Colour field = 0xff161a26;
    Colour button = 0xff454c62;
    Colour litButton = 0xff2f7de1;
    Colour knob = 0xff7c849c;
    Colour litKnob = 0xff6fb0ff;
    Colour fade = 0xff000000;
    /// `themeWith` fills these in.
    Colour messageFill = 0;
    Colour messageText = 0;
    Colour messageFrame = 0;
    Colour tint = 0;

    bool operator==(const Theme&) const = default;
};

/// With the message box in the author's colours, or else in the default ones. `tint` is 0xRRGGBB.
Theme themeWith(const BoxColours& colours, int tint = 0);

/// What the sizes go by.
struct ViewShape {
    /// In pixels.
    double width = 0;
    double height = 0;
    bool isTouchScreen = false;
    /// The open screen's lines of controls. A card with many is drawn smaller, so as to fit.
    int controlLines = 0;
    /// How many keys the HUD has for fingers.
    int padKeys = 0;

    bool operator==(const ViewShape&) const = default;
};

Style styleOf(StyleName name, const Theme& theme, const ViewShape& view);

/// The room for a message's text, in pixels.
struct MessageRoom {
    double width = 0;
    double fontSize = 0;
};
MessageRoom messageRoomIn(const ViewShape& view, bool hasFace);

/// Pad keys stand in a grid of this many columns at most.
inline constexpr int kPadColumns = 2;

} // namespace tsumiki::player
