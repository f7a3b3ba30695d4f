#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// From `resources/starters/items.json`.
const Dictionary<Item>& readyMadeItems();

/// Copies one into `project`, unless it has an item of that variable. A bonus that is new to the project is added to
/// the player's numbers, and to those of the menu. Returns its variable there, which is another where a quest has it.
QString borrowItem(Project& project, const QString& variable);

/// Unless the menu has that value already.
void addMenuNumber(Project& project, MenuNumber number);

} // namespace tsumiki
