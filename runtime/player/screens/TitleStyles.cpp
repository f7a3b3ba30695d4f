#include "player/screens/StyleHelpers.h"
#include "player/screens/ViewShapes.h"

#include <algorithm>

// The styles of the title, the pause, the result and the credits.

namespace tsumiki::player {
namespace {

Style overPicture(const StyleKit& kit, int fontSize, bool isBold = false)
{
    Style style = kit.label(1);
    style.fontSize = fontSize;
    style.isBold = isBold;
    return style;
}

/// Small letters need more than an outline.
Style onPlate(const StyleKit& kit, int fontSize)
{
    return {.padding = evenly(kit.menu(0.15), kit.menu(0.6)),
            .fill = withAlpha(kit.theme.shade, 0xa0),
            .radius = kit.menu(0.4),
            .colour = kit.theme.hudText,
            .fontSize = fontSize};
}

std::optional<Style> ofMarquee(const StyleKit& kit, StyleName name)
{
    const bool isBeside = isLow(kit.view);
    // A card's letters stop growing sooner than suits a few words on a large screen.
    const double growth = std::clamp(kit.hud.pixels / 26, 1.0, 1.25);
    const int edge = std::max(kit.height(0.025), kScreenMargin);
    switch (name) {
    case StyleName::MenuScrim:
        return Style{.fill = withAlpha(kit.theme.shade, 0xb4)};
    case StyleName::TitleArea:
        return Style{.padding = evenly(edge, isBeside ? 2 * kScreenMargin : kScreenMargin), .gap = kit.menu(0.7)};
    case StyleName::Logo:
        return Style{.width = std::min(kit.width(isBeside ? 0.45 : 0.9), kit.height(1.1)),
                     .height = kit.height(isBeside ? 0.45 : 0.32)};
    case StyleName::Banner: {
        Style banner
            = overPicture(kit, std::max(std::min(kit.width(isBeside ? 0.042 : 0.1), kit.height(0.09)), 16), true);
        banner.litColour = readableOn(kit.theme.shade, kit.theme.accent);
        return banner;
    }
    case StyleName::BannerText:
        return overPicture(kit, kit.menu(1));
    case StyleName::TitleNote:
        return onPlate(kit, kit.menu(0.73));
    case StyleName::NoteArea:
        return Style{.maxHeight = kit.height(isBeside ? 0.4 : 0.18), .colour = kit.theme.hudText};
    case StyleName::NoteColumn:
        return Style{.maxHeight = kit.height(1) - 2 * edge, .gap = kit.menu(0.5), .colour = kit.theme.hudText};
    case StyleName::MenuWindow:
        return kit.window({.width = std::min(std::max(kit.menu(17 * growth), 280), kit.width(1) - 2 * kScreenMargin),
                           .maxHeight = kit.height(1) - 2 * edge,
                           .padding = allRound(kit.menu(0.75))});
    case StyleName::MenuItem:
        return kit.litRow(1.12 * growth);
    case StyleName::TitleLinks:
        return Style{.padding = allRound(kit.menu(0.3)), .gap = kit.menu(0.3)};
    case StyleName::TitleLink: {
        Style link = onPlate(kit, kit.menu(0.7));
        link.minWidth = kit.forFinger(0);
        link.minHeight = kit.forFinger(kit.menu(1.5));
        link.centresText = true;
        return link;
    }
    default:
        return std::nullopt;
    }
}

std::optional<Style> ofCredits(const StyleKit& kit, StyleName name)
{
    const Unit unit{std::max(kit.hud.pixels, 16.0)};
    switch (name) {
    case StyleName::CreditsScrim:
        return Style{.fill = withAlpha(kit.theme.shade, 0xe8)};
    case StyleName::CreditsRoll:
        return Style{.padding = evenly(0, kit.width(0.08)), .gap = unit(0.4)};
    case StyleName::CreditsSpace:
        return Style{.height = kit.height(1)};
    case StyleName::CreditsHeading:
        return Style{.margin = {.top = unit(1.8)},
                     .colour = readableOn(kit.theme.shade, kit.theme.accent),
                     .fontSize = unit(1.25),
                     .isBold = true};
    case StyleName::CreditsText:
        return Style{.colour = kit.theme.hudText, .fontSize = unit(1)};
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Style> titleStyle(const StyleKit& kit, StyleName name)
{
    return firstStyle({ofMarquee, ofCredits}, kit, name);
}

} // namespace tsumiki::player
