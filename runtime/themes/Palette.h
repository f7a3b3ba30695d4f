#pragma once

#include "player/screens/Theme.h"
#include "project/model/Meta.h"

namespace tsumiki {

/// The few colours that all of a theme's follow from.
struct Palette {
    /// With a bottom to suit it.
    void setWindow(player::Colour colour);

    /// At its top and at its bottom.
    player::Colour window = 0;
    player::Colour lowWindow = 0;
    player::Colour frame = 0;
    player::Colour accent = 0;
    player::Colour text = 0;
    /// Of what is lit. Without one, it is the window's with some of the accent.
    player::Colour lit = 0;
};

Palette paletteOf(GameTheme::Base base);

/// The window keeps its colour. The rest are made lighter or darker until every text can be read on every fill.
player::Theme themeOf(const Palette& palette);

} // namespace tsumiki
