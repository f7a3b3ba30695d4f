#pragma once

#include "project/model/Settings.h"

namespace tsumiki {

/// With the menu's numbers. `game` has its named events already.
void addItemsAndQuests(core::Blueprint& game, const Settings& settings);

} // namespace tsumiki
