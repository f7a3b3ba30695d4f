#pragma once

#include "tests/support/NativeMatch.h"

namespace tsumiki {

/// Has `play` go on from now in `match`, in one that is read from its bytes, and in one that continues from its saved
/// game. Says how their entities and variables then differ, or nothing.
QString differenceOfFutures(const Game& game, NativeMatch match, const std::function<void(NativeMatch&)>& play);

} // namespace tsumiki
