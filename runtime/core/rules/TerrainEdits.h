#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Changes to the cells of a map while a match runs.

namespace tsumiki::core {

/// An event's. Returns how much work that was, in cells.
std::int64_t raiseCells(World& world, const HeightEdit& edit, Observer& observer);
/// A script's. Refuses a cell off the map, and a block that would hold part of a walker.
bool setHeight(World& world, int x, int z, int blocks);
/// An editor's, which holds whenever that map is loaded again. Returns whether it is in the present terrain. Follow a
/// run of them with `liftBuried`, which puts whatever is now inside on top.
bool editCell(World& world, int map, Layer layer, Cell cell, int value);
void liftBuried(World& world);

/// Does again what an editor and events have done to the map that has just been opened.
void redoTerrainEdits(World& world);

} // namespace tsumiki::core
