#pragma once

#include "importers/levels/LevelOrigin.h"
#include "importers/levels/Levels.h"

namespace tsumiki {

/// Makes neighbours of the maps whose levels meet in their world. `made` and `names` have one for each level. Returns
/// a note for each two that meet and are not joined.
QStringList joinLevels(std::vector<LevelMap>& made, const Levels& levels, const QStringList& names);

} // namespace tsumiki
