#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// One layer of a map in the format that `fileName` ends in: `.js` is an array, `.png` a grey image whose shades are
/// the numbers, `.tsv` has tabs, and any other is CSV. `.glb` is the whole terrain as it is drawn.
QByteArray exportedMap(const Project& project, const Map& map, const QString& fileName, core::Layer layer = {});

} // namespace tsumiki
