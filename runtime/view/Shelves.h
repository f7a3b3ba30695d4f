#pragma once

#include "Settings.h"
#include "Window.h"

namespace tsumiki {

/// What this computer keeps for a game. Choices and `g.saved` go by its title. A saved game goes by its id or, where it
/// has none, by its title and by `home`, the folder or the bundle that it is played from.
class Shelves {
public:
    Shelves(const Settings& game, const QString& home);

    /// Empty where there is nothing.
    QByteArray load(player::Shelf shelf) const;
    Result<> store(player::Shelf shelf, const QByteArray& json) const;

private:
    QString pathOf(player::Shelf shelf) const;

    QString m_title;
    QString m_identity;
};

} // namespace tsumiki
