#pragma once

#include "editor/edits/Things.h"

// What a sprite or a model is given when it first becomes a kind.

namespace tsumiki {

/// The kind that shows it, which is added if there is none.
QString kindFor(Project& project, const Placeable& what);
/// Gives it health and a swing, and keeps it short enough for a door.
void makeFitForHero(Kind& hero);
/// A character that comes with a choice of weapons and shields shows one of each.
Appearance modelAppearance(const Project& project, const QString& model);

} // namespace tsumiki
