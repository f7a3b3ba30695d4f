#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// Who made the game's assets and under what licence, as in `Tiles by Aki (CC BY 4.0)`. Each line comes once.
QStringList creditLinesOf(const Project& project);

} // namespace tsumiki
