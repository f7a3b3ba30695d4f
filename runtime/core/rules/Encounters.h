#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// What the players touch, land on and talk to.

namespace tsumiki::core {

/// The nearest thing that would answer `player`, if one is near enough and in sight.
std::optional<int> whoWouldTalkTo(const World& world, int player);
/// Fires `talk` for each seat that presses its key. Returns whether any has spoken to anything.
bool hearTalk(World& world, Observer& observer);
/// For the last move: hurts players who have fallen, and fires `touch` and `stomp` where a contact begins.
void meetThings(World& world, Observer& observer);

} // namespace tsumiki::core
