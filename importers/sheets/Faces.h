#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// The preset of a sheet whose cells are faces for messages. It has no clips.
inline const QString kFacesPreset = "faces";

/// The square cells of a sheet of faces. Nothing for one that looks like anything else.
std::optional<SheetGrid> gridOfFaces(const Sheet& sheet);

} // namespace tsumiki
