#pragma once

#include "Map.h"

namespace tsumiki {

/// The map in the format that `fileName` ends in: `.js` is an array, `.png` a grey image whose shades are the heights,
/// `.glb` the terrain with its colours, `.tsv` has tabs, and any other is CSV.
QByteArray exportedMap(const Map& map, const QString& fileName);

} // namespace tsumiki
