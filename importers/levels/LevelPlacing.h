#pragma once

#include "importers/levels/LevelImport.h"
#include "importers/levels/LevelOrigin.h"

namespace tsumiki {

/// The name of the map that an earlier import made of `level`. Empty where there is none.
QString mapMadeFrom(const Project& project, const Level& level);

/// Puts the maps that were `made` of `levels` into `project`, as `importLevels` says.
Result<ImportedLevels> placeLevels(Project project, const Levels& levels, std::vector<LevelMap> made,
                                   const LevelOptions& options);

} // namespace tsumiki
