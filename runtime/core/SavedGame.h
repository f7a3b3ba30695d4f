#pragma once

#include "Memory.h"

// A player's progress in a form that outlasts the author's edits and our releases. docs/formats.md lists the facts.

namespace tsumiki::core {

class World;

/// A word that says what it is about, and then names and numerals.
using Fact = std::vector<Name>;
using SavedGame = std::vector<Fact>;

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

    int map = 0;
    std::vector<std::pair<Name, std::int64_t>> variables = {};
    std::optional<Name> music = {};
    std::vector<Player> players = {};
    Memory memory = {};
};

SavedGame savedGameOf(const World& world);
/// A fact that is not understood, or is about what the game no longer has, is passed over. The game has a map.
Progress progressIn(const SavedGame& saved, const World& world);

} // namespace tsumiki::core
