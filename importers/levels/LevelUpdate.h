#pragma once

#include "importers/levels/LevelOrigin.h"

#include <QSet>

namespace tsumiki {

struct UpdatedMap {
    Map map;
    /// The level, with the ids that its things have in `map`.
    LevelMap made;
    /// The ids of the things that the level no longer has, and that stay because they were edited or are named.
    QStringList keptThings;
};

/// Whether they have a tile layer of the same name and tileset, as a map does with the level that it came from.
bool sharesTiles(const Map& map, const Map& level);

/// `map` with what has changed from `before` to `level`, and with all that was done to it in the studio. With no
/// `before`, the layers and things that have the level's names are taken to be the level's. `namedIds` are the ids that
/// events refer to.
Result<UpdatedMap> updateFromLevel(const Map& map, const std::optional<LevelMap>& before, const LevelMap& level,
                                   const QSet<QString>& namedIds);

} // namespace tsumiki
