#include "player/screens/StyleHelpers.h"

#include <algorithm>

namespace tsumiki::player {

std::optional<Style> saveStyle(const StyleKit& kit, StyleName name)
{
    constexpr int scrollBarRoom = 10;
    const Theme& theme = kit.theme;
    const Unit unit = kit.message;
    const int cardWidth = std::min(unit(27), kit.width(1) - 2 * kScreenMargin);
    // The rest is for the card's title, a line of text and its buttons.
    const int listHeight = std::max(kit.height(0.94) - kit.menu(7) - kit.forFinger(kit.menu(2.1)), kit.height(0.35));
    const int pictureWidth = std::min(unit(5.6), cardWidth / 4);
    Style row = kit.row();
    row.padding.top = row.padding.bottom = unit(0.25);
    row.padding.right = unit(0.7);
    switch (name) {
    case StyleName::ListCard:
        return kit.window({.width = cardWidth,
                           .padding = evenly(std::min(kit.menu(1), kit.height(0.04)), kit.menu(0.8)),
                           .gap = kit.menu(0.4)});
    case StyleName::SaveList:
    case StyleName::LogList:
        return Style{.maxHeight = std::min(listHeight, unit(30)),
                     .padding = {.right = scrollBarRoom},
                     .gap = unit(0.2),
                     .colour = theme.quietText};
    case StyleName::SaveRow:
        row.gap = unit(0.6);
        row.fill = withAlpha(theme.button, 0x70);
        return row;
    case StyleName::SavePicture:
        return kit.well({.width = pictureWidth, .height = pictureWidth * 9 / 16, .crops = true});
    case StyleName::SaveWords:
        return Style{.gap = 1};
    case StyleName::SaveHeading:
        return Style{.gap = unit(0.4)};
    case StyleName::SaveName:
    case StyleName::LogName:
        return Style{.colour = theme.accent, .fontSize = unit(0.72), .isBold = true};
    case StyleName::SaveTime:
        return Style{.colour = theme.text, .fontSize = unit(0.72)};
    case StyleName::SavePlace:
        return Style{.colour = theme.text, .fontSize = unit(0.88)};
    case StyleName::SaveNote:
        return Style{.colour = theme.quietText, .fontSize = unit(0.68)};
    case StyleName::LogEntry:
        row.gap = 0;
        return row;
    case StyleName::LogText:
        return Style{.colour = theme.text, .fontSize = unit(0.82)};
    default:
        return std::nullopt;
    }
}

} // namespace tsumiki::player
