#pragma once

#include "graphics/scenery/Tilesets.h"

namespace tsumiki {

/// A mask has a bit for each of `core::kAround` that a cell joins.
inline constexpr int kJoinsAll = 0xff;

/// Whether `mask` joins the cell that is one `step` away.
bool joinsToward(int mask, core::Cell step);
/// `mask` without the corners that make no difference, as a side next to them is open. There are 47 such.
int plainMask(int mask);

/// The picture for a cell with that `mask`, from the block whose top left cell is `first` in `sheet`.
QImage autotileFor(int mask, Tile::Autotile layout, const QImage& sheet, const QRect& first);

/// The autotiles of a sheet that is laid out as one of the RPG Makers or WOLF has it. None for any other.
std::vector<Tile> autotilesIn(const QString& name, const SpritePixels& pixels);

} // namespace tsumiki
