#pragma once

#include "core/match/World.h"

// Where the players have been, and what a map shows of that.

namespace tsumiki::core {

/// Call at the end of each tick, and of a round's beginning.
void noteWhereabouts(World& world);

inline constexpr int kNoColour = -1;

/// Part of the present map from above, with north at the top.
struct MapPicture {
    /// The cell of its first pixel, which may be off the map.
    Cell corner = {};
    int width = 0;
    int height = 0;
    int cellsInAPixel = 1;
    /// Row by row, as 0xRRGGBB. What is unexplored, or a hole, has `kNoColour`.
    std::vector<int> pixels = {};
};

/// The cell under the seat's player.
std::optional<Cell> cellOfSeat(const World& world, int seat);
/// A square around that cell, which stays within the map as far as it can.
MapPicture pictureAround(const World& world, Cell cell);
/// All that has been explored, in fewer pixels than cells where that is a lot.
MapPicture pictureOfExplored(const World& world);

} // namespace tsumiki::core
