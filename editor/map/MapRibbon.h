#pragma once

#include "editor/map/MapTools.h"

class QWidget;

namespace tsumiki {

/// The tools in their groups. The menu of `generators` ends the group that builds, and that of `recipes` the one for
/// things.
QWidget* createMapRibbon(const MapTools& tools, QAction* generators, QAction* recipes);

} // namespace tsumiki
