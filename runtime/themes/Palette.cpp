#include "themes/Palette.h"

#include "player/screens/Colours.h"

namespace tsumiki {
namespace {

using player::Colour;
using player::kBlack;
using player::kWhite;
using player::mixed;
using player::readableOn;
using player::withAlpha;

bool isDark(Colour colour)
{
    return player::contrastOf(colour, kWhite) >= player::contrastOf(colour, kBlack);
}

} // namespace

void Palette::setWindow(Colour colour)
{
    // Text that was for a dark window would only just be readable on a light one.
    if (isDark(colour) != isDark(window))
        text = isDark(colour) ? kWhite : mixed(colour, kBlack, 0.85);
    window = colour;
    lowWindow = mixed(colour, kBlack, isDark(colour) ? 0.45 : 0.1);
    lit = 0;
}

Palette paletteOf(GameTheme::Base base)
{
    using enum GameTheme::Base;
    switch (base) {
    case Parchment:
        return {.window = 0xfff8edd0,
                .lowWindow = 0xffe8d3a4,
                .frame = 0xff6b4423,
                .accent = 0xff8c2a1c,
                .text = 0xff38240f,
                .lit = 0xfff3c877};
    case Forest:
        return {.window = 0xff234532,
                .lowWindow = 0xff10241a,
                .frame = 0xffa8743e,
                .accent = 0xffe4ec8c,
                .text = 0xfff8f5e4,
                .lit = 0xff386638};
    case Candy:
        return {.window = 0xfffffdfa,
                .lowWindow = 0xffffe9f1,
                .frame = 0xffff86b0,
                .accent = 0xffc2185b,
                .text = 0xff55304a,
                .lit = 0xffffe9a0};
    case Neon:
        return {.window = 0xff0b1626,
                .lowWindow = 0xff110a22,
                .frame = 0xff35e0f0,
                .accent = 0xff6af2ff,
                .text = 0xffe8fbff,
                .lit = 0xff5a1a6e};
    case Retro:
        return {.window = 0xff08080c,
                .lowWindow = 0xff08080c,
                .frame = kWhite,
                .accent = 0xffffe060,
                .text = kWhite,
                .lit = 0xff2c2c38};
    case Royal:
        break;
    }
    const player::Theme usual;
    return {.window = usual.window,
            .lowWindow = usual.lowWindow,
            .frame = usual.frame,
            .accent = usual.accent,
            .text = usual.text,
            .lit = usual.lit};
}

player::Theme themeOf(const Palette& palette)
{
    const Colour window = withAlpha(palette.window, 0xff);
    const bool hasLightText = isDark(window);
    // A light window would turn grey over a dark picture.
    const Colour opacity = hasLightText ? 0xf8 : 0xff;
    // At this contrast a fill is on the window's side of the middle, so a text is moved the same way for each.
    const auto fill
        = [&](Colour colour) { return readableOn(hasLightText ? kWhite : kBlack, withAlpha(colour, 0xff), 4.7); };

    player::Theme theme;
    theme.window = withAlpha(window, opacity);
    theme.lowWindow = withAlpha(fill(palette.lowWindow), opacity);
    theme.frame = readableOn(window, palette.frame, 1.6);
    theme.field
        = fill(hasLightText ? mixed(palette.lowWindow, kBlack, 0.35) : mixed(palette.lowWindow, theme.frame, 0.1));
    theme.button = fill(mixed(window, kWhite, hasLightText ? 0.06 : 0.6));
    const Colour tinted
        = hasLightText ? mixed(window, palette.accent, 0.2) : mixed(window, mixed(palette.accent, kWhite, 0.6), 0.45);
    theme.lit = fill(palette.lit != 0 ? palette.lit : tinted);
    theme.shade = withAlpha(mixed(window, kBlack, hasLightText ? 0.75 : 0.9), 0xff);

    const auto ink = [&](Colour colour) {
        for (const Colour under : {window, theme.lowWindow, theme.field, theme.button, theme.lit})
            colour = readableOn(under, withAlpha(colour, 0xff));
        return colour;
    };
    theme.text = ink(palette.text);
    theme.quietText = ink(mixed(theme.text, window, 0.27));
    theme.accent = ink(palette.accent);
    theme.good = ink(hasLightText ? theme.good : 0xff14753a);
    theme.bad = ink(hasLightText ? theme.bad : 0xffc02020);
    return theme;
}

} // namespace tsumiki
