#pragma once

#include "player/Status.h"
#include "player/screens/Style.h"

namespace tsumiki::player {

/// How much room a font's letters take, in ems.
struct LetterSizes {
    /// A Latin letter on average, and a Japanese one.
    double narrow = 0.55;
    double wide = 1;
    double line = 1.35;
    TSUMIKI_FIELDS(LetterSizes, narrow, wide, line)
    bool operator==(const LetterSizes&) const = default;
};

/// Every colour and picture of the screens, the HUD and the message box. A window may be light or dark.
struct Theme {
    /// These five can be read on a window, a field, a button and a lit row.
    Colour text = 0xffffffff;
    Colour quietText = 0xffc0cae6;
    /// Headings, names, prices, marks and links.
    Colour accent = 0xffffd980;
    Colour good = 0xff8fe8a0;
    Colour bad = 0xffffa69a;

    /// A window's fill, at its top and at its bottom.
    Colour window = 0xf5263468;
    Colour lowWindow = 0xf5121836;
    /// Its edge, and rules inside it.
    Colour frame = 0xffd9bc78;
    /// What is sunk into a window, such as a field or a bar's track.
    Colour field = 0xff0e1330;
    Colour button = 0xff2e3d78;
    /// A row or a button that is lit.
    Colour lit = 0xff3c54a8;

    /// Over the game's picture. `shade` is always dark, for scrims and outlines, and `hudText` always light.
    Colour shade = 0xff0b0e1e;
    Colour hudText = 0xffffffff;
    Colour health = 0xfff0434f;
    /// A bar of anything else.
    Colour gauge = 0xff58b8f8;
    Colour fade = 0xff000000;

    /// In its own pixels, which `StyleKit` scales to the view.
    Skin skin = Skin();
    /// Of a window's corners, in those pixels.
    int radius = 8;
    /// A frame that has a middle of its own needs no fill under it.
    bool fillsWindows = true;
    LetterSizes letters = LetterSizes();
    /// The author's font has one weight, and is not to be smeared into another.
    bool hasBold = true;
    TSUMIKI_FIELDS(Theme, text, quietText, accent, good, bad, window, lowWindow, frame, field, button, lit, shade,
                   hudText, health, gauge, skin, radius, fillsWindows, letters, hasBold)

    /// `themeWith` fills these in. The first three are the window's, unless the game has a box of its own.
    Colour messageFill = 0;
    Colour messageText = 0;
    Colour messageAccent = 0;
    bool hasOwnBox = false;
    Colour tint = 0;

    bool operator==(const Theme&) const = default;
};

/// With the message box in the author's colours, if there are any. `tint` is 0xRRGGBB.
Theme themeWith(const BoxColours& colours, int tint = 0, Theme theme = {});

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
