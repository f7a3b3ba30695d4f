#pragma once

#include "importers/levels/Levels.h"
#include "project/model/Project.h"

namespace tsumiki {

struct LevelOptions {
    /// For the first level, which is otherwise named as the others are.
    QString mapName = {};
    /// Of `Levels::wallChoices`, in any letter case. With none the ground is flat.
    QStringList walls = {};
};

struct ImportedLevels {
    Project project;
    QStringList mapNames;
    /// For the user to read.
    QStringList notes = {};
};

/// What an earlier import of these levels was asked for, as far as it still applies. Nothing where there was none.
std::optional<LevelOptions> earlierOptions(const Project& project, const Levels& levels);

/// `project` with a map for each level, and with their tilesets and kinds. A level updates the map that was made from
/// it, and otherwise gets a name that is free. A `mapName` that another map has is refused. Files that an earlier
/// import brought, and that nothing uses after this one, are removed.
Result<ImportedLevels> importLevels(Project project, const Levels& levels, const LevelOptions& options);

} // namespace tsumiki
