#include "player/screens/StyleHelpers.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

int cardWidth(const StyleKit& kit, double units)
{
    return std::min(kit.menu(units), kit.width(1) - 2 * kScreenMargin);
}

/// The least room over and under a card.
int cardEdge(const StyleKit& kit)
{
    return std::max(kit.height(0.025), kScreenMargin);
}

Style card(const StyleKit& kit, double units)
{
    return kit.window({.width = cardWidth(kit, units),
                       .maxHeight = kit.height(1) - 2 * cardEdge(kit),
                       .padding = evenly(std::min(kit.menu(1.1), kit.height(0.04)), kit.menu(1)),
                       .gap = kit.menu(0.45)});
}

std::optional<Style> ofCard(const StyleKit& kit, StyleName name)
{
    switch (name) {
    case StyleName::Scrim:
        return Style{.fill = withAlpha(kit.theme.shade, 0x60)};
    case StyleName::Backdrop:
        return Style{.fill = kit.theme.shade, .crops = true};
    case StyleName::CardArea:
        return Style{.padding = evenly(cardEdge(kit), kScreenMargin)};
    case StyleName::Card:
        return card(kit, 26);
    case StyleName::WideCard:
        return card(kit, 34);
    case StyleName::Title:
        return Style{.colour = kit.theme.accent, .fontSize = kit.menu(1.6), .isBold = true, .maxLines = 3};
    case StyleName::LongText:
        return Style{.maxHeight = kit.height(0.4), .colour = kit.theme.quietText};
    case StyleName::Detail:
        return Style{.colour = kit.theme.text, .fontSize = kit.menu(0.9)};
    case StyleName::Help:
        return Style{.colour = kit.theme.quietText, .fontSize = kit.menu(0.73)};
    case StyleName::Warning:
        return Style{.colour = kit.theme.bad, .fontSize = kit.menu(0.75), .isSelectable = true};
    case StyleName::Error:
        return Style{.colour = kit.theme.bad, .fontSize = kit.menu(0.85), .isSelectable = true};
    case StyleName::SmallPrint:
        return Style{.padding = allRound(4), .colour = kit.theme.quietText, .fontSize = 12, .isSelectable = true};
    case StyleName::LooksPanel:
        return kit.window({.padding = allRound(kit.menu(0.7)), .gap = kit.menu(0.4)});
    case StyleName::LookDescription:
        return Style{.height = kit.menu(2.3), .colour = kit.theme.text, .fontSize = kit.menu(0.75), .maxLines = 2};
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofControl(const StyleKit& kit, StyleName name)
{
    constexpr int ringWidth = 2;
    const int fieldHeight = kit.forFinger(kit.menu(1.75));
    switch (name) {
    case StyleName::Controls:
        return Style{.gap = kit.menu(0.5)};
    case StyleName::Buttons:
        return Style{.margin = {.top = kit.menu(0.15)}, .gap = kit.menu(0.5)};
    case StyleName::Strip:
        return Style{.gap = kit.menu(0.45), .colour = kit.theme.quietText};
    case StyleName::Button:
        return kit.button(1);
    case StyleName::SmallButton:
        return kit.button(0.85);
    case StyleName::Link:
        return Style{.minWidth = kit.forFinger(0),
                     .minHeight = kit.forFinger(kit.menu(1.5)),
                     .padding = evenly(0, kit.menu(0.3)),
                     .radius = kit.menu(0.3),
                     .colour = kit.theme.accent,
                     .fontSize = kit.menu(0.7)};
    case StyleName::ControlLabel:
        return Style{.colour = kit.theme.text, .fontSize = kit.menu(0.85)};
    case StyleName::Field:
        return Style{.width = std::max(Unit{cardWidth(kit, 26) - 2 * kit.menu.pixels}(0.56), kit.menu(11.5)),
                     .minHeight = fieldHeight + 2 * ringWidth,
                     .padding = allRound(ringWidth),
                     .fill = kit.theme.field,
                     .border = kit.theme.button,
                     .borderWidth = 1,
                     .radius = kit.menu(0.35),
                     .colour = kit.theme.text,
                     .fontSize = kit.menu(0.85),
                     .centresText = true};
    case StyleName::StepperArrow:
        return Style{.width = fieldHeight,
                     .minHeight = fieldHeight,
                     .fill = kit.theme.button,
                     .radius = kit.menu(0.35) - ringWidth,
                     .colour = kit.theme.text,
                     .fontSize = kit.menu(0.85)};
    case StyleName::StepperValue:
        return Style{.colour = kit.theme.text, .fontSize = kit.menu(0.85), .centresText = true};
    case StyleName::Slider:
        return Style{.height = fieldHeight,
                     .padding = evenly(0, kit.menu(0.3)),
                     .radius = kit.menu(0.35),
                     .colour = kit.theme.quietText,
                     .litColour = kit.theme.accent,
                     .track = kit.theme.button,
                     .knobSize = 2 * kit.menu(0.42)};
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofTyping(const StyleKit& kit, StyleName name)
{
    Style style = kit.button(1);
    switch (name) {
    case StyleName::Prompt:
        return Style{.colour = kit.theme.text, .fontSize = kit.menu(1), .isBold = true};
    case StyleName::WideField:
        style = ofControl(kit, StyleName::Field).value_or(Style());
        style.width = 0;
        style.fontSize = kit.menu(1);
        return style;
    case StyleName::FieldButton:
        style.minWidth = kit.menu(3.4);
        return style;
    case StyleName::LetterKeys:
        return Style{.gap = kit.menu(0.2)};
    case StyleName::LetterKey:
        // Smaller than a finger where they have to be, as on a phone's own keyboard.
        style.minHeight = std::min(kit.forFinger(kit.menu(1.9)), kit.height(0.09));
        style.minWidth = 0;
        style.padding = {};
        return style;
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Style> menuStyle(const StyleKit& kit, StyleName name)
{
    return firstStyle({ofCard, ofControl, ofTyping}, kit, name);
}

} // namespace tsumiki::player
