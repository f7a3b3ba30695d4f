#pragma once

#include "importers/levels/LevelKinds.h"
#include "importers/levels/LevelOrigin.h"

namespace tsumiki {

/// Puts each level's objects on its map, which is the one at the same place in `made`.
void addLevelThings(std::vector<LevelMap>& made, const Levels& levels, const LevelKinds& kinds,
                    const QStringList& walls);

} // namespace tsumiki
