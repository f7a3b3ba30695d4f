#pragma once

#include "player/screens/Theme.h"

// The shapes of view that have layouts of their own.

namespace tsumiki::player {

/// As a phone that is held upright: things stand one under another.
inline bool isUpright(const ViewShape& view)
{
    return view.height > view.width;
}

/// As a phone on its side: things stand side by side.
inline bool isLow(const ViewShape& view)
{
    return view.height < 460 && view.width >= 560;
}

} // namespace tsumiki::player
