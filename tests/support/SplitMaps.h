#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// The same game with its first map cut into four that are joined: `nw`, `ne`, `sw` and `se`, whose first cell is
/// `corner`. It starts where the first player is. Each one's `worldPlace` is where it lay in the whole.
Game splitInFour(Game game, core::Cell corner);

/// From the middle of the whole map to the middle of one of its parts.
core::Vec3 middleOfPart(const Game& split, const QString& name);

/// Two fields of 10 by 12 cells, `main` and north of it `woods`, under a black sky. KeyW takes the hero over the edge
/// in tick `kTickOfCrossing`. The woods have green ground, a pond, and a red post.
Game joinedFields(const char* settings = "{}");
inline constexpr int kTickOfCrossing = 22;

} // namespace tsumiki
