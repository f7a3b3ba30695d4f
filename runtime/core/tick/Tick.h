#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"
#include "core/saves/Fact.h"

// The order in which the rules run.

namespace tsumiki::core {

/// Where the rules stop, for a game's script and its rigid bodies to do their part. They return rather than call out,
/// because a script's promise jobs run only once its engine is left.
enum class Cue {
    Done,
    Failed,
    /// A round's things are placed: `init(g)`.
    Init,
    Begun,
    /// Before input is read: `cpu(g, role)`, and where the script has the camera.
    Intent,
    /// The keys and behaviours have set the velocities: `tick(g)`.
    Tick,
    /// Events have run and bodies have moved, but for the rigid ones.
    Moved,
    /// An event calls the script: `EventQueue::call`. It comes between `Init` and `Begun`, or between `Tick` and
    /// `Moved`.
    Call,
};

/// For any game, these begin the first round, and a tick of play or of waiting. Answer each cue and `proceed`, until it
/// is `Done` or `Failed`.
Cue beginRound(World& world, Observer& observer, const SavedGame& saved = {});
Cue beginTick(World& world, Observer& observer);
Cue proceed(World& world, Cue answered, Observer& observer);

/// Begins the first round of a self-contained game, where `saved` left off. Returns false where that fails.
bool startMatch(World& world, const SavedGame& saved = {});
/// Runs one tick of such a game, after any countdown or break. Returns false once the match is over, or has failed.
bool playTick(World& world, std::span<const InputEvent> input = {});

} // namespace tsumiki::core
