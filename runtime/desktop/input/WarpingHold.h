#pragma once

#include "platform/MouseHold.h"

#include <QWindow>

namespace tsumiki {

/// The window system's own hold where it needs one, and otherwise one that keeps moving the cursor back.
std::unique_ptr<MouseHold> makeMouseHold(QWindow& window, MouseHold::Listener onTurn);

} // namespace tsumiki
