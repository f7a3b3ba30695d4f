#pragma once

#include "core/terrain/Grid.h"

#include <QSize>

namespace tsumiki {

/// Terrain from a seed. The same numbers always give the same heights.

/// Rolling hills from 0 to `height`, whose tops lie about `spacing` cells apart.
core::Heightmap hillsOf(QSize cells, quint32 seed, int height, int spacing);

/// Walls of `height` around corridors `width` cells wide, with exactly one way between any two places.
core::Heightmap mazeOf(QSize cells, quint32 seed, int height, int width);

} // namespace tsumiki
