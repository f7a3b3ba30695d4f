#pragma once

#include "Games.h"
#include "World.h"

namespace tsumiki {

/// A game with no script, played by the core alone.
class NativeMatch {
public:
    explicit NativeMatch(const Game& game);

    /// Holds those keys, as in "KeyD Space", for `ticks`, and lets go.
    NativeMatch& hold(const QString& keys, int ticks);
    NativeMatch& wait(int ticks) { return hold({}, ticks); }
    /// The slot of the oldest of that kind, or `core::kNoSlot`.
    int find(const QString& kind) const;
    core::Vec3 placeOf(const QString& kind = "hero") const;

    core::World world;

private:
    core::InputEvents m_releases;
};

} // namespace tsumiki
