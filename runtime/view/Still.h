#pragma once

#include "Session.h"

#include <QImage>

namespace tsumiki {

class GameView;

/// Draws the frame that `session` has just made, with its labels, and returns the pixels.
QImage photograph(GameView& view, const Session& session, const Project& project);

} // namespace tsumiki
