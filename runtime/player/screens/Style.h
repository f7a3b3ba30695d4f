#pragma once

#include "player/Crossing.h"

#include <cstdint>
#include <string>

namespace tsumiki::player {

/// As 0xAARRGGBB, so 0 is none.
using Colour = std::uint32_t;

struct Edges {
    int top = 0;
    int right = 0;
    int bottom = 0;
    int left = 0;
    TSUMIKI_FIELDS(Edges, top, right, bottom, left)
    bool operator==(const Edges&) const = default;
};

/// A picture in nine slices, whose corners keep their shape around a part of any size. It takes no room.
struct NineSlice {
    /// Empty for none.
    std::string picture = {};
    /// The side of a corner in the picture's pixels, and as it is drawn.
    int cut = 0;
    int width = 0;
    /// How far it reaches outside the part, as for a shadow.
    int outset = 0;
    /// Its sides repeat, instead of stretching.
    bool repeats = false;
    TSUMIKI_FIELDS(NineSlice, picture, cut, width, outset, repeats)
    bool operator==(const NineSlice&) const = default;
};

/// The theme's pictures for a part, from the lowest to the highest. All lie over its fill and under its content.
struct Skin {
    /// Stretched over it.
    std::string background = {};
    /// Repeated over it, as squares of this side.
    std::string pattern = {};
    int patternSize = 0;
    NineSlice frame = NineSlice();
    /// While it has the focus, in place of its frame and of a ring.
    NineSlice cursor = NineSlice();
    /// With the cursor: a square picture of this side, in the middle of its left edge.
    std::string mark = {};
    int markSize = 0;
    /// It has the cursor while it is lit too, as in a list whose rows take no focus.
    bool hasCursorWhenLit = false;
    TSUMIKI_FIELDS(Skin, background, pattern, patternSize, frame, cursor, mark, markSize, hasCursorWhenLit)
    bool operator==(const Skin&) const = default;
};

/// How a part looks. Lengths are pixels, and a size includes the padding. A size of 0 is not set.
struct Style {
    int width = 0;
    int height = 0;
    int minWidth = 0;
    int minHeight = 0;
    int maxHeight = 0;
    Edges margin = {};
    Edges padding = {};
    /// Between its children.
    int gap = 0;
    /// It keeps clear of a phone's notch and rounded corners, in place of a margin.
    bool avoidsNotch = false;

    Colour fill = 0;
    /// While it is lit or held.
    Colour litFill = 0;
    /// It lies over the edge, and takes no room.
    Colour border = 0;
    int borderWidth = 0;
    int radius = 0;
    Colour focusRing = 0;

    /// Of a text, a slider's knob or a list's scroll bar.
    Colour colour = 0;
    Colour litColour = 0;
    Colour outline = 0;
    int fontSize = 0;
    bool isBold = false;
    /// Otherwise its lines are aligned as the part is.
    bool centresText = false;
    int maxLines = 0;
    /// Where the window has a way to select a text.
    bool isSelectable = false;

    /// A picture fills the part, instead of fitting in it.
    bool crops = false;
    /// A slider's.
    Colour track = 0;
    int knobSize = 0;

    /// With one, the fill is a gradient that ends in it at the bottom. A lit fill is always flat.
    Colour lowFill = 0;
    Skin skin = Skin();

    TSUMIKI_FIELDS(Style, width, height, minWidth, minHeight, maxHeight, margin, padding, gap, avoidsNotch, fill,
                   litFill, border, borderWidth, radius, focusRing, colour, litColour, outline, fontSize, isBold,
                   centresText, maxLines, isSelectable, crops, track, knobSize, lowFill, skin)
    bool operator==(const Style&) const = default;
};

/// What a part is for. `styleOf` gives each its look.
TSUMIKI_ENUM(StyleName, Plain,
             // Cards.
             Scrim, Backdrop, CardArea, Card, WideCard, Title, LongText, Detail, Help, Warning, Error, SmallPrint,
             // Controls.
             Controls, Buttons, Button, SmallButton, Link, ControlLabel, Field, StepperArrow, StepperValue, Slider,
             // The title, the pause and the result.
             MenuScrim, TitleArea, Logo, Banner, BannerText, TitleNote, MenuWindow, NoteArea, NoteColumn, MenuItem,
             TitleLinks, TitleLink,
             // The game's menu and the shop.
             MenuFrame, MenuBody, MenuLine, TabBar, Tab, PageWindow, DetailWindow, FooterWindow, Rows, ListRow, RowIcon,
             RowText, RowNumber, RowHeading, DetailIcon, DetailName, DetailText, QuietText, NumberList, Gain, Loss,
             ActionButton, ArrowButton, Quantity,
             // Credits.
             CreditsScrim, CreditsRoll, CreditsSpace, CreditsHeading, CreditsText,
             // The screen for typing.
             Prompt, WideField, FieldButton, LetterKeys, LetterKey,
             // The looks screen.
             LooksPanel, Strip, LookDescription,
             // The HUD.
             Tint, Fade, EventPicture, SafeArea, Labels, Label, LabelBesidePause, LabelOverPad, Counters, Counter, Icon,
             CounterText, Countdown, Standing, Hint, WideHairEdge, TallHairEdge, WideHair, TallHair,
             // Health, bars and maps.
             HudColumn, Hearts, Heart, HealthRow, HealthBar, HealthText, BarPlate, BarWords, BarText, BlueBar, RedBar,
             GreenBar, YellowBar, BossPlate, BossName, BossBar, MapTitle, MapTitleText, MapTitleRule, Minimap,
             MinimapBesidePause, MinimapPicture, MapPage, MapHeading, MapWell, MapPlaces, MapPlace,
             // For fingers.
             PauseButton, Stick, Knob, PadKeys, PadKey,
             // Saved games and the message log.
             ListCard, SaveList, SaveRow, SavePicture, SaveWords, SaveHeading, SaveName, SaveTime, SavePlace, SaveNote,
             LogButton, LogList, LogEntry, LogName, LogText,
             // Messages.
             MessageArea, MessageBox, MessageContent, Face, MessageWords, SpeakerName, MessageText, MoreMark, Choices,
             Choice, ChoiceText)

} // namespace tsumiki::player
