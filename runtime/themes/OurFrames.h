#pragma once

#include "themes/PaintedTheme.h"

namespace tsumiki {

/// These paint in the colours that the theme has already.
void addOurFrame(PaintedTheme& painted, GameTheme::Base base);
/// With its mark.
void addOurCursor(PaintedTheme& painted, GameTheme::Base base);

} // namespace tsumiki
