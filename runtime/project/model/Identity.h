#pragma once

#include "project/model/Settings.h"

// A game's `id`, under which players' computers keep its saved games, best scores and choices. A game with none is
// known by its title and the place that it is played from.

namespace tsumiki {

/// For a game that nobody has played yet.
Json newGameId();
/// For one that may have been played with no id. It is the same each time, so undoing and giving it again loses no
/// player's records. One that has an id keeps it.
void giveId(Settings& settings, const QString& folder);
/// Whether players may have records of it under its title. Format 2 kept best scores and choices there.
bool mayHaveRecordsByTitle(const Settings& settings);

} // namespace tsumiki
