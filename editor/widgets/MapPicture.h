#pragma once

#include "project/model/Project.h"

#include <QImage>

namespace tsumiki {

/// `map` from above: its paint, tiles, roofs and things, with its heights shaded. The picture has the map's shape, and
/// is no longer than `side`. Only the settings and files of `project` are used. Any thread may call it.
QImage pictureOfMap(const Project& project, const Map& map, int side);

} // namespace tsumiki
