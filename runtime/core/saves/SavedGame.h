#pragma once

#include "core/match/World.h"
#include "core/saves/SavedNames.h"

// A player's progress: the map, the variables, the players and what the maps remember. `SavedEntities.h`,
// `SavedRuns.h` and `Saving.cpp` add the rest of the moment.

namespace tsumiki::core {

/// What a saved game comes to in the game as it is now.
struct Progress {
    struct Player {
        int seat = 0;
        Name kind = {};
        Name look = {};
        /// Of its base. With none, it is at its start.
        std::optional<Vec3> place = {};
        int facing = 0;
        /// The one that it stood nearest to.
        Subject thing = kMapItself;
    };

    /// Nothing where the game no longer has it.
    std::optional<int> map = {};
    std::vector<std::pair<Name, Value>> variables = {};
    std::optional<Name> music = {};
    std::vector<Player> players = {};
    MapMemories memory = {};
};

/// Whether a spawned thing of the present map is a script's, which makes it again in `init`, rather than an event's.
bool isSpawnedByScript(const World& world, Subject thing);

/// The match has a map.
void addFactsOfProgress(SavedGame& saved, const World& world, SubjectNamesByMap& names);
/// A fact that is not understood, or is about what the game no longer has, is passed over.
Progress progressIn(const SavedGame& saved, const Blueprint& game, SavedNames& names);

} // namespace tsumiki::core
