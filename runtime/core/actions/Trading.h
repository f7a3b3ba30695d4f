#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// The shop that an event has opened. What is not possible does nothing.

namespace tsumiki::core {

/// Null while none is.
const action::Shop* openShop(const World& world);
/// What the players have to pay with there. A shop is open.
std::int64_t moneyInShop(const World& world);

void buy(World& world, const Buy& order, Observer& observer);
void sell(World& world, const Sell& order, Observer& observer);

} // namespace tsumiki::core
