#pragma once

#include "editor/edits/Region.h"

namespace tsumiki {

/// Adds the things of `piece`, which is the region's map in the project's own names, and returns their ids.
std::vector<ThingId> placeThings(Project& project, const QString& mapName, const Region& region, const Map& piece,
                                 const Placing& placing);

/// Adds a copy of a map, under a name that is free. Doors within it stay within the copy, and it has no neighbours.
void duplicateMap(Document& document, const QString& from, const QString& to);

} // namespace tsumiki
