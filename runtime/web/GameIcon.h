#pragma once

#include "project/model/Project.h"

#include <QImage>

namespace tsumiki {

/// The game's icon, as a square of each of those sides. It is `meta.icon`, or else the first that the game has of the
/// player's sprite, its logo and its title picture, or else three toy blocks.
QList<QImage> iconsOf(const Project& project, const QList<int>& sides);

} // namespace tsumiki
