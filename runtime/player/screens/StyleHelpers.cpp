#include "player/screens/StyleHelpers.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::player {
namespace {

/// A card that does not fit scrolls. With a mouse it first shrinks a little, but a finger needs its room.
Unit menuUnit(const ViewShape& view, Unit hud)
{
    constexpr double smallest = 11;
    const double wanted = std::clamp(hud.pixels, 16.5, 22.0);
    // The title and the text take about as much as five lines.
    const double fitting = std::min(view.width / 24, view.height / (2.2 * (5 + view.controlLines)));
    return {view.isTouchScreen ? wanted : std::clamp(fitting, smallest, wanted)};
}

/// One of the theme's own pixels.
Unit skinUnit(const StyleKit& kit)
{
    return {kit.message.pixels < 20 ? 0.75 : 1};
}

NineSlice scaled(NineSlice slices, Unit unit)
{
    slices.width = unit(slices.width);
    slices.outset = unit(slices.outset);
    return slices;
}

} // namespace

int Unit::operator()(double times) const
{
    return static_cast<int>(std::lround(pixels * times));
}

Edges allRound(int length)
{
    return {length, length, length, length};
}

Edges evenly(int down, int across)
{
    return {down, across, down, across};
}

StyleKit::StyleKit(const Theme& theme, const ViewShape& view)
    : theme(theme),
      view(view),
      width{view.width},
      height{view.height},
      hud{std::max(13.0, std::min(view.width / 36, view.height / 28))},
      menu(menuUnit(view, hud)),
      message{std::clamp(hud.pixels, 16.0, 26.0)}
{
}

int StyleKit::forFinger(int length) const
{
    return view.isTouchScreen ? std::max(length, kFingerSize) : length;
}

Style StyleKit::window(Style style) const
{
    const Unit unit = skinUnit(*this);
    style.fill = theme.fillsWindows ? theme.window : 0;
    style.lowFill = theme.fillsWindows ? theme.lowWindow : 0;
    style.radius = unit(theme.radius);
    style.colour = theme.quietText;
    style.skin = {.background = theme.skin.background,
                  .pattern = theme.skin.pattern,
                  .patternSize = unit(theme.skin.patternSize),
                  .frame = scaled(theme.skin.frame, unit)};
    if (style.skin.frame.picture.empty()) {
        style.border = theme.frame;
        style.borderWidth = 2;
    }
    return style;
}

Style StyleKit::messageWindow(Style style) const
{
    if (!theme.hasOwnBox)
        return window(std::move(style));
    style.fill = theme.messageFill;
    style.colour = style.border = theme.messageAccent;
    style.borderWidth = 2;
    style.radius = 8;
    return style;
}

Style StyleKit::well(Style style) const
{
    style.fill = theme.field;
    style.border = withAlpha(theme.frame, 0x50);
    style.borderWidth = 1;
    style.radius = theme.radius / 2;
    style.colour = theme.text;
    return style;
}

Style StyleKit::button(double scale) const
{
    const Unit unit{menu.pixels * scale};
    return {.minWidth = unit(5),
            .minHeight = forFinger(unit(2.1)),
            .padding = evenly(unit(0.2), unit(0.7)),
            .fill = theme.button,
            .litFill = theme.lit,
            .border = withAlpha(theme.frame, 0x70),
            .borderWidth = 1,
            .radius = theme.radius / 2,
            .colour = theme.text,
            .fontSize = unit(0.85),
            .centresText = true,
            .lowFill = mixed(theme.button, theme.field, 0.5),
            .skin = {.cursor = scaled(theme.skin.cursor, skinUnit(*this))}};
}

Style StyleKit::row(double scale) const
{
    const Unit unit{menu.pixels * scale};
    return {.minHeight = forFinger(unit(1.8)),
            .padding = {unit(0.15), unit(0.5), unit(0.15), unit(1.2)},
            .gap = unit(0.4),
            .litFill = theme.lit,
            .radius = theme.radius / 2,
            .colour = theme.text,
            .fontSize = unit(0.85),
            .skin
            = {.cursor = scaled(theme.skin.cursor, skinUnit(*this)), .mark = theme.skin.mark, .markSize = unit(1.2)}};
}

Style StyleKit::litRow(double scale) const
{
    Style style = row(scale);
    style.skin.hasCursorWhenLit = true;
    if (!style.skin.cursor.picture.empty())
        style.litFill = 0;
    return style;
}

Style StyleKit::label(double size, Edges margin) const
{
    return {.margin = margin,
            .colour = theme.hudText,
            .outline = withAlpha(theme.shade, 0xc0),
            .fontSize = hud(size),
            .isBold = true};
}

std::optional<Style> firstStyle(std::initializer_list<StyleFamily> families, const StyleKit& kit, StyleName name)
{
    for (const StyleFamily family : families) {
        if (std::optional<Style> style = family(kit, name))
            return style;
    }
    return std::nullopt;
}

} // namespace tsumiki::player
