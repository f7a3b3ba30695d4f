#pragma once

#include "player/Window.h"
#include "project/model/Settings.h"

namespace tsumiki {

/// What this computer keeps for a game: under its id or, where it has none, under its title and `home`, the folder or
/// the bundle that it is played from. What it has not stored yet is taken from what it was known by before.
class GameStorage {
public:
    GameStorage(const Settings& game, const QString& home);

    /// Empty where there is nothing.
    QByteArray load(player::StorageKey storageKey) const;
    Result<> store(player::StorageKey storageKey, const QByteArray& text) const;

private:
    static QString pathOf(player::StorageKey storageKey, const QString& owner);

    /// The first is the game's own.
    QStringList m_owners;
};

} // namespace tsumiki
