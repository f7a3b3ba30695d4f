#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// Winning and losing.

namespace tsumiki::core {

/// A seat wins or loses: the match where it is alone, and else the round.
void decide(World& world, int seat, bool wins, Observer& observer);
/// Returns whether the seat plays on.
bool takeLife(World& world, int seat, Observer& observer);
/// The match is lost where that leaves no lives.
void setVariable(World& world, std::u16string_view name, const Value& value, Observer& observer);

} // namespace tsumiki::core
