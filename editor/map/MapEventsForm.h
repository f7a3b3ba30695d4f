#pragma once

#include "editor/map/MapTools.h"

class QWidget;

namespace tsumiki {

/// The map's own title and music, and the way to its events.
QWidget* createMapEventsForm(MapTools& tools);

} // namespace tsumiki
