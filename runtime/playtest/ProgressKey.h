#pragma once

#include "core/match/World.h"
#include "playtest/GoalAnalysis.h"

namespace tsumiki::playtest {

using Digest = std::uint64_t;

Digest digestOf(std::initializer_list<std::int64_t> values);

/// A set of facts, a bit for each. Two may share one, which costs the search a little time.
using Achievements = std::bitset<512>;

/// The progress that a match has made, apart from where its player is.
struct ProgressKey {
    ProgressKey() = default;
    ProgressKey(const core::World& world, const GoalAnalysis& goals);

    /// Each is one thing that holds, such as a variable's value or a coin that has gone.
    std::vector<Digest> facts;
    Digest whole = 0;
    /// Of the facts that change what a player can do: which conditions hold, and what is in the way.
    Digest gist = 0;
    /// Those facts.
    Achievements achievements;
    /// The facts that lead toward another gist, such as a count of coins or a boss's wounds.
    std::vector<Digest> steps;
    /// The facts that are worth bringing about: no amounts, and no places of blocks, companions or the checkpoint.
    std::vector<Digest> feats;
    /// Whether an event that a player has set off is still waiting to go on.
    bool isUnderWay = false;
    /// Whether a value is past a bound that was only guessed, or is a clock's. Matches that differ may then share it.
    bool isRough = false;
};

/// Quick to tell. While it stays the same and no event runs, so does the progress key.
Digest pulseOf(const core::World& world);

} // namespace tsumiki::playtest
