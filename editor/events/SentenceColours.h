#pragma once

#include "project/actions/Grammar.h"

#include <QPalette>

namespace tsumiki {

/// That of the action's family, as dark or as light as can be read on the palette's base.
QColor colourOf(const ActionType& type, const QPalette& palette);

} // namespace tsumiki
