#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

struct QuestGameOptions {
    /// Of the scenery, the prices and the foes' strength.
    quint32 seed = 0;
    /// Of a field, in cells. It is odd, and at least 17.
    int side = 31;
    /// Errands for coins that have nothing to do with one another.
    int sideQuests = 6;
    /// Without the cat, nobody gets the rope that the tower needs.
    bool hasCat = true;
};

/// A role-playing game of 17 maps with no code: a town with insides, four joined fields and two dungeons. To win it
/// takes cutscenes, a shop, equipment, levels, a companion, three quests, a block puzzle, a password, keys, a timed
/// gate, a battle by menu, a boss with a sword, and one by menu whose heavy blow has to be blocked. It has no soft
/// lock.
Game questGame(const QuestGameOptions& options = {});

} // namespace tsumiki
