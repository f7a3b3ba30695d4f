#pragma once

#include "project/model/References.h"

/// Where scripts name the parts of a project: strings that are exactly such a name.
namespace tsumiki {

/// Each such string, but for those that plainly mean something else, as the one in `g.effect('coin')` does for a kind.
std::vector<Reference> usesInScripts(const Project& project, Named what, const QString& name);

/// The names that `game.js` gives to `g.effect`, in order.
QStringList effectsInScripts(const Project& project);

/// Changes those strings. Where `from` has a second meaning in the project, one that could have either is left.
void renameInScripts(Project& project, Named what, const QString& from, const QString& to);

} // namespace tsumiki
