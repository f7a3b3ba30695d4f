#include "player/screens/StyleHelpers.h"
#include "player/screens/ViewShapes.h"

#include <algorithm>

// The styles of the game's menu and of a shop.

namespace tsumiki::player {
namespace {

/// These screens scroll, so their letters need not shrink as a card's do.
Unit listUnit(const StyleKit& kit)
{
    return {std::clamp(kit.hud.pixels, 16.5, 30.0)};
}

std::optional<Style> ofMenuFrame(const StyleKit& kit, StyleName name)
{
    const Unit unit = listUnit(kit);
    const bool isNarrow = isUpright(kit.view);
    const int width = std::min(unit(40), kit.width(1) - 2 * kScreenMargin);
    const int height = std::min(unit(isNarrow ? 44 : 24), kit.height(1) - 2 * kScreenMargin);
    // What fills the height that is left has next to none of its own, so that a long list scrolls inside it.
    constexpr int filling = 1;
    switch (name) {
    case StyleName::MenuFrame:
        return Style{.width = width, .height = height, .gap = unit(0.4)};
    case StyleName::MenuBody:
        return Style{.height = filling, .gap = unit(0.4)};
    case StyleName::TabBar:
        return Style{.gap = unit(0.2)};
    case StyleName::Tab: {
        Style tab = kit.button();
        tab.minWidth = 0;
        tab.minHeight = kit.forFinger(unit(1.9));
        tab.padding = {};
        tab.colour = kit.theme.quietText;
        tab.litColour = kit.theme.accent;
        tab.fontSize = unit(isNarrow ? 0.75 : 0.85);
        tab.isBold = true;
        return tab;
    }
    case StyleName::PageWindow:
        return kit.window({.height = isNarrow ? filling : 0, .padding = allRound(unit(0.7))});
    case StyleName::DetailWindow:
        return kit.window({.width = isNarrow ? 0 : width * 9 / 20,
                           .height = isNarrow ? std::min(unit(13), height * 2 / 5) : 0,
                           .padding = allRound(unit(0.8)),
                           .gap = unit(0.4)});
    case StyleName::FooterWindow:
        return kit.window({.maxHeight = height / 4, .padding = evenly(unit(0.55), unit(1))});
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofMenuRows(const StyleKit& kit, StyleName name)
{
    const Unit unit = listUnit(kit);
    const Theme& theme = kit.theme;
    const auto number = [&](Colour colour) {
        return Style{.margin = {.right = unit(0.4)}, .colour = colour, .fontSize = unit(0.85), .isBold = true};
    };
    switch (name) {
    case StyleName::Rows:
        // Its scroll bar stands beside the rows.
        return Style{.padding = {.right = 8}, .colour = theme.quietText};
    case StyleName::MenuLine:
        return Style{.gap = unit(0.4), .colour = theme.quietText};
    case StyleName::NumberList:
        return Style{.padding = evenly(unit(0.1), 0), .gap = unit(0.4)};
    case StyleName::ListRow:
        return kit.row(unit.pixels / kit.menu.pixels);
    case StyleName::RowIcon:
        return Style{.width = unit(1.4), .height = unit(1.4)};
    case StyleName::RowText:
    case StyleName::DetailText:
        return Style{.colour = theme.text, .fontSize = unit(0.85)};
    case StyleName::QuietText:
        return Style{.colour = theme.quietText, .fontSize = unit(0.75)};
    case StyleName::RowHeading:
        return Style{
            .padding = evenly(unit(0.2), unit(0.3)), .colour = theme.accent, .fontSize = unit(0.68), .isBold = true};
    case StyleName::RowNumber:
        return number(theme.accent);
    case StyleName::Gain:
        return number(theme.good);
    case StyleName::Loss:
        return number(theme.bad);
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofMenuDetails(const StyleKit& kit, StyleName name)
{
    const Unit unit = listUnit(kit);
    const int side = kit.forFinger(unit(1.9));
    Style button = kit.button(unit.pixels / kit.menu.pixels);
    button.minWidth = 0;
    button.minHeight = side;
    button.padding = evenly(0, unit(0.2));
    switch (name) {
    case StyleName::DetailIcon:
        return kit.well({.width = unit(3), .height = unit(3), .padding = allRound(unit(0.25))});
    case StyleName::DetailName:
        return Style{.colour = kit.theme.accent, .fontSize = unit(1.05), .isBold = true};
    case StyleName::ActionButton:
        return button;
    case StyleName::ArrowButton:
        button.width = side;
        button.fontSize = unit(1.1);
        return button;
    case StyleName::Quantity: {
        Style stepper = kit.well({.width = 2 * side + unit(2.2), .padding = allRound(2)});
        stepper.skin = button.skin;
        return stepper;
    }
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Style> gameMenuStyle(const StyleKit& kit, StyleName name)
{
    return firstStyle({ofMenuFrame, ofMenuRows, ofMenuDetails}, kit, name);
}

} // namespace tsumiki::player
