#pragma once

#include "importers/levels/Pieces.h"

namespace tsumiki {

/// One of the `Levels::images`, or a page of the pieces.
struct TileSource {
    bool isPieces = false;
    int index = 0;

    auto operator<=>(const TileSource&) const = default;
};

/// A tile layer before its tilesets have names.
struct DraftLayer {
    QString name;
    bool isAbove = false;
    core::Grid cells = core::Grid();
    std::map<TileSource, int> firstTiles = {};
    int nextTile = 1;
};

/// Tile layers that look as the level does. A tile that does not lie squarely alone in its cell, as its tileset has it,
/// is drawn into `pieces`. Nothing where that comes to more than a game can hold.
std::optional<std::vector<DraftLayer>> draftLayersOf(const Level& level, const Levels& levels, Pieces& pieces);

} // namespace tsumiki
