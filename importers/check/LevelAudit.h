#pragma once

#include "importers/check/Inspection.h"
#include "project/model/Project.h"

namespace tsumiki {

/// The member of a map's file that says which level of Tiled's or LDtk's it was made from.
inline constexpr auto kOriginMember = "level";

/// The names of the files that its level lacked when it was imported.
QStringList missingFilesOf(const Map& map);

/// A warning for each of those.
Problems adviceOnLevels(const Project& project);

} // namespace tsumiki
