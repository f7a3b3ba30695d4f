#pragma once

#include "Entities.h"
#include "Heightmap.h"

namespace tsumiki::core {

/// 1 for each cell that a walker of this kind can stand on after starting at `start`, else 0. Steps go by its jump's
/// height, and each leap across a gap is tried with the walker's own movement.
Heightmap reachableCells(const Heightmap& map, const Kind& walker, Cell start);

} // namespace tsumiki::core
