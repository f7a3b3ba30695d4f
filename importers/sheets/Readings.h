#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// One way to see frames in a sheet.
struct Reading {
    /// Nothing for separate islands.
    std::optional<SheetGrid> grid;
    std::vector<SpriteFrame> frames;
};

/// What the pixels suggest, the likeliest first. Empty only where nothing shows.
std::vector<Reading> readingsOf(const Sheet& sheet);

} // namespace tsumiki
