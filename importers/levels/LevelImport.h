#pragma once

#include "Levels.h"
#include "Project.h"

namespace tsumiki {

struct LevelWishes {
    /// For the first level. The others have their own.
    QString mapName;
    /// Of `Levels::wallChoices`, in any letter case. With none the ground is flat.
    QStringList walls = {};
};

struct ImportedLevels {
    Project project;
    QStringList mapNames;
};

/// `project` with a map for each level, in place of any of that name, and with their tilesets and kinds. A tile that
/// does not sit squarely alone in its cell is drawn into a tileset of pieces, so every level looks as it did.
Result<ImportedLevels> importLevels(Project project, const Levels& levels, const LevelWishes& wishes);

} // namespace tsumiki
