#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// Draws a game after that many ticks of `input`, on 640 by 400 pixels.
using Photographer = std::function<QImage(const Game& game, const Replay& input, int ticks)>;

/// A test of each effect's pixels, by name. The same ones run on the desktop's renderer and on the page's.
const QMap<QString, void (*)(const Photographer&)>& polishChecks();

} // namespace tsumiki
