#pragma once

#include "media/WindowSkin.h"
#include "themes/PaintedTheme.h"
#include "themes/Palette.h"

namespace tsumiki {

/// The side of a nine-slice picture's corners, which leave it a middle. 0 where it is too small for one.
int cutOf(QSize size, std::optional<int> wanted);
/// Whether the picture covers a window, and is not only its frame.
bool hasMiddle(const QImage& picture, int cut);

/// `palette`, with whatever the image says of its colours.
Palette paletteOfPicture(const QImage& picture, int cut, Palette palette);
Palette paletteOfSkin(const QImage& sheet, const WindowSkin& skin, Palette palette);

void addNineSlice(PaintedTheme& painted, const QImage& picture, int cut);
void addSkin(PaintedTheme& painted, const QImage& sheet, const WindowSkin& skin, bool withBackground);

} // namespace tsumiki
