#pragma once

#include "editor/map/MapTools.h"

class QWidget;

namespace tsumiki {

/// The options that only this tool has, or null. The Inspector shows them under the tool's name and brush.
QWidget* createToolPage(Tool tool, MapTools& tools);

} // namespace tsumiki
