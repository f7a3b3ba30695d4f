#pragma once

#include "core/tick/Tick.h"
#include "tests/support/Games.h"

namespace tsumiki {

/// A game with no script, played by the core alone.
class NativeMatch {
public:
    explicit NativeMatch(const Game& game, const core::SavedGame& saved = {});

    /// Holds those keys, as in "KeyD Space", for `ticks`, and lets go.
    NativeMatch& hold(const QString& keys, int ticks);
    NativeMatch& wait(int ticks) { return hold({}, ticks); }
    /// A tick down, and a tick up.
    NativeMatch& tap(const QString& key) { return hold(key, 1).wait(1); }
    qint64 operator[](const QString& variable) const { return world.variables[variable.toStdU16String()]; }
    /// The message's English, or empty.
    QString said() const;
    QString mapName() const { return QString::fromStdU16String(world.blueprint().mapNames.at(world.mapIndex)); }
    int countOf(const QString& kind) const;
    /// The slot of the oldest of that kind, or `core::kNoSlot`.
    int find(const QString& kind) const;
    core::Vec3 placeOf(const QString& kind = "hero") const;

    core::World world;
    /// Each that the game has made, in order.
    std::vector<core::SavedGame> saves;

private:
    /// As a host does, so that saves are heard of.
    void run(const std::function<core::Cue(core::Observer&)>& begin);

    core::InputEvents m_releases;
};

} // namespace tsumiki
