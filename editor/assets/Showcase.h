#pragma once

#include "importers/check/Inspection.h"
#include "project/model/Project.h"

namespace tsumiki {

/// The tiny game that shows one image or model, about two blocks large at the origin, playing `clip` if it is not -1.
/// Its `visual.js` prints the names of the model's clips as a JSON list.
Project showcaseOf(AssetType type, const QByteArray& bytes, int clip = -1);

/// One line on what an asset is, such as "256 × 256 pixels, 12.0 KiB".
QString summaryOf(const Inspection& inspection);

} // namespace tsumiki
