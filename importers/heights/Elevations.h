#pragma once

#include "project/model/Map.h"

namespace tsumiki {

/// Heights as a file has them: of any size, with fractions, and not yet blocks.
struct Elevations {
    int width = 0;
    int depth = 0;
    /// Row after row. None is negative.
    std::vector<double> values;
    /// Shades, which are not meant as numbers of blocks.
    bool areShades = false;
    /// What of the file was passed over, for the user to read.
    QStringList notes = {};

    /// With `maxHeight`, the largest becomes that height. Without, each must be a height already.
    Result<core::Heightmap> toHeights(std::optional<int> maxHeight = {}) const;
    /// Each must be a number that such a layer can hold.
    Result<core::Grid> toGrid(core::Layer layer) const;
};

/// Height text, a map file, a heightmap image or a Tiled map. The content decides which.
Result<Elevations> readElevations(const QByteArray& bytes);

} // namespace tsumiki
