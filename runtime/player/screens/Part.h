#pragma once

#include "player/Markup.h"
#include "player/screens/Style.h"

#include <functional>
#include <string>
#include <vector>

namespace tsumiki::player {

/// All that QML and the DOM know how to show.
TSUMIKI_ENUM(PartKind,
             Panel,  // Its children lie over one another, the last on top.
             Row,    // Side by side. Those that fill share the width that is left.
             Column, // One under another. One that fills takes the height that is left, and a list gives way.
             List,   // A column or a row that scrolls, and keeps in sight its lit child and whatever has the focus.
             Grid,   // Its columns are all as wide.
             Text,
             TypedText, // What is not typed yet takes its room already, so that no word jumps to the next line.
             Picture, Button, Slider, Field,
             Bar,  // Its `value` of its width is in its `colour`, inside its padding.
             Stick // A panel that a finger tilts, whose child follows the finger.
)

/// Where a part stands in the room that its parent gives it. Unless it fills that, it is as large as its content.
TSUMIKI_ENUM(Align, Start, Centre, End, Fill)

/// What a screen reader takes a part for, where its kind does not say. The pointer does not pass through a `Dialog`.
TSUMIKI_ENUM(AccessibleRole, ByKind, Dialog, Heading, Status, Group, Button, Decoration)

/// A screen, the message box or the HUD is a tree of these. Its texts are shown as plain text.
struct Part {
    PartKind kind = PartKind::Panel;
    StyleName style = StyleName::Plain;
    /// Unique in its tree, and the same in every language. One that can be used needs it.
    std::string id = {};
    Align across = Align::Centre;
    Align down = Align::Centre;
    /// What it shows or holds. For a picture, the name of an image or a sprite of the game's.
    std::string text = {};
    std::string untyped = {};
    /// A `TypedText`'s text and what is untyped, together, with their colours and readings.
    TextRuns runs = {};
    /// A slider's place, or how full a bar is, from 0 to 1.
    double value = 0;
    /// The most characters that a field takes.
    int maxLength = 0;
    /// A grid's.
    int columns = 1;
    /// A row goes on in another line.
    bool wraps = false;
    /// A list is a row.
    bool scrollsSideways = false;
    /// A list is scrolled to its `value`, and not by the player.
    bool rolls = false;
    /// Such as the chosen one of a list, or a slider that is in effect.
    bool isLit = false;
    bool takesFocus = false;
    bool isEnabled = true;
    double opacity = 1;
    /// A picture is scaled about its middle, and then moved by these shares of the view. Its place in the layout stays.
    double scale = 1;
    double shiftRight = 0;
    double shiftDown = 0;
    AccessibleRole role = AccessibleRole::ByKind;
    /// For a screen reader, where its text does not name it.
    std::string label = {};
    TSUMIKI_FIELDS(Part, kind, style, id, across, down, text, untyped, runs, value, maxLength, columns, wraps,
                   scrollsSideways, rolls, isLit, takesFocus, isEnabled, opacity, scale, shiftRight, shiftDown, role,
                   label)

    /// Enter presses it while no button has the focus.
    bool isDefault = false;
    /// The menu lights it while Enter would press it.
    bool isLitByFocus = false;
    /// Any kind may be pressed, or tapped at a place in the view, or held.
    std::function<void()> onPress = {};
    std::function<void(double x, double y)> onTap = {};
    std::function<void(bool isDown)> onHold = {};
    /// Left and Right, while it has the focus.
    std::function<void(int direction)> onStep = {};
    std::function<void(const std::string& text)> onType = {};
    std::function<void(double value)> onSlide = {};
    /// It is told how many pixels high the window has made it.
    std::function<void(int height)> onResize = {};

    std::vector<Part> children = {};

    bool isSideways() const { return kind == PartKind::Row || scrollsSideways; }
    /// The first at or under this one. Null if there is none.
    const Part* findIf(const std::function<bool(const Part&)>& isWanted) const;
    const Part* find(const std::string& wantedId) const;
};

Part placed(Align across, Align down, Part part);
/// With all that is under it.
Part disabled(Part part, double opacity);

/// These fill their parent's width, and a panel its height too.
Part panelPart(StyleName style, std::vector<Part> children = {});
Part rowPart(StyleName style, std::vector<Part> children);
Part columnPart(StyleName style, std::vector<Part> children);
Part listPart(StyleName style, std::string id, std::vector<Part> children);

Part textPart(StyleName style, std::string id, std::string text, Align across = Align::Centre);
/// It fills its parent's width. It is a plain `Text` unless it has a colour or a reading.
Part markedPart(StyleName style, std::string id, TextRuns runs);
/// A name that is a `data:` address shows nothing, since a game's script can give any name.
Part picturePart(StyleName style, std::string id, std::string name);
/// For a picture that was made while playing. `address` is as in `data:image/png;base64,…`, for a PNG, JPEG or BMP.
Part imagePart(StyleName style, std::string id, std::string address);
Part buttonPart(StyleName style, std::string id, std::string text, std::function<void()> onPress);

} // namespace tsumiki::player
