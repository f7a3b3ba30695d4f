#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

struct LargeGameSize {
    int maps = 300;
    /// Of each map, in cells. At least 16.
    int side = 100;
    /// Of dialogue.
    int lines = 30'000;
    int variables = 2000;
    /// These are shared out among the maps. Nearly all of the bytes are noise, which does not compress.
    int assets = 0;
    qint64 assetBytes = 0;

    LargeGameSize tenth() const { return {maps / 10, side, lines / 10, variables / 10, assets / 10, assetBytes / 10}; }
};

/// A game with the large budget, the same every time. Its maps are a chain of hills with villagers on them. The hero
/// arrives in the middle of each, with the next door three blocks ahead, so that holding W wins it.
///
/// A map's assets are, as far as there are enough: the texture of a statue beside that door, its music, a sound that
/// it plays on arrival, its villagers' sprite, a model, and then their faces.
Game largeGame(const LargeGameSize& size);

/// `main`, `map-1`, `map-2` and so on.
QString largeGameMap(int index);
/// That of the statue's texture, which differs from its neighbours'.
QColor largeGameColour(int index);

} // namespace tsumiki
