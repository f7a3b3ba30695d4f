#pragma once

#include "importers/heights/Elevations.h"
#include "project/model/Map.h"

#include <optional>

namespace tsumiki {

/// Reads a grid of heights as people have it: copied from a spreadsheet, saved as CSV, or typed as a JavaScript array.
Result<Elevations> readElevationText(const QString& text);
/// The same, as `Elevations::toHeights` makes them.
Result<core::Heightmap> readHeightText(const QString& text, std::optional<int> maxHeight = {});

/// A line a row. A comma gives CSV, and a tab what spreadsheets paste.
QByteArray writeHeightText(const core::Heightmap& heights, char separator);

} // namespace tsumiki
