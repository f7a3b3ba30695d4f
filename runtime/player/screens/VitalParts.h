#pragma once

#include "player/Hud.h"
#include "player/screens/Part.h"

namespace tsumiki::player {

/// Above this, health and lives are numbers.
inline constexpr int kMostHearts = 10;

/// What stands in the top left, one under another: health and lives, the score and the counters, and events' bars.
std::vector<Part> vitalPartsOf(const Translator& tr, const Hud& hud);
Part bossPartOf(const BarStatus& boss);

} // namespace tsumiki::player
