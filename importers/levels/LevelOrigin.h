#pragma once

#include "importers/levels/Levels.h"

namespace tsumiki {

/// A level as importing makes it, before anyone has worked on it.
struct LevelMap {
    Map map;
    /// The `LevelObject::key` of each of its things, in their order.
    QStringList objectKeys = {};
};

/// What a map keeps of the level that it was imported from, as its `level`. By it, the next import tells what has
/// changed in the level from what has been done in the studio.
struct LevelOrigin {
    /// Empty for a map that has none.
    static LevelOrigin of(const Map& map);
    LevelOrigin() = default;
    LevelOrigin(const Levels& levels, const Level& level, QStringList wallLayers, const LevelMap& made);

    /// Nothing where there is none, or it is damaged.
    std::optional<LevelMap> made() const;
    Map notedIn(const Map& map) const;

    QString key;
    /// As `Levels::sum` and `Level::missing`.
    QString sum;
    QStringList missing;
    QStringList walls;
    /// `made`, as a zip in base64.
    QString packed;
};

} // namespace tsumiki
