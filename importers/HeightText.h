#pragma once

#include "Map.h"

#include <optional>

namespace tsumiki {

/// Reads a grid of heights as people have it: copied from a spreadsheet, saved as CSV, or typed as a JavaScript array.
/// With `maxHeight`, values of any size are scaled so that the largest becomes that height.
Result<core::Heightmap> readHeightText(const QString& text, std::optional<int> maxHeight = {});

/// A line a row. A comma gives CSV, and a tab what spreadsheets paste.
QByteArray writeHeightText(const core::Heightmap& heights, char separator);

} // namespace tsumiki
