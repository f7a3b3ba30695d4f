#pragma once

#include "editor/edits/EventEdits.h"

namespace tsumiki {

/// Ordinary events for a common job, from `resources/starters/recipes.json`.
struct Recipe {
    QString name;
    QString title;
};

std::vector<Recipe> recipes();

/// Gives the picked thing the recipe's events, after its own. With none, it places a thing of the library's for
/// them, on the nearest free cell. What goes with that, such as a door's key, is placed nearby. Returns the first
/// thing.
ThingId applyRecipe(Project& project, const QString& name, const Pick& pick);

} // namespace tsumiki
