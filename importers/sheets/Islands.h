#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// Pixels that show and touch one another.
struct Island {
    QRect bounds;
    qint64 pixels = 0;
};

std::vector<Island> islandsOf(const Sheet& sheet);

/// A frame for each island, in reading order. A small one that lies within a large one's bounds, such as a detached
/// hand, goes with it.
std::vector<SpriteFrame> framesOfIslands(std::vector<Island> islands);

} // namespace tsumiki
