#pragma once

#include "player/Bitmap.h"

// The HUD's own small pictures. Each has a dark edge, and a light one around that, so that it shows on any sky.

namespace tsumiki::player {

/// These are for an `imagePart`.
const std::string& heartPicture(bool isFull);
const std::string& lifePicture();

/// The player's arrow on a map, about the point at `x` and `y`. `heading` is in degrees, clockwise from the top.
void drawMarker(Bitmap& map, double x, double y, double radius, int heading);

} // namespace tsumiki::player
