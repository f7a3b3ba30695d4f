#pragma once

#include "playtest/GoalAnalysis.h"
#include "playtest/Route.h"

namespace tsumiki::playtest {

/// Plays on from `from` as a thorough person would: it walks to whatever has something new to offer, on any map. It
/// leaps only short, straight gaps, and rides no lifts or springs. Returns the route that wins, or else as far as it
/// got. `seed` varies its order and its answers. `mayGoOn` is told of the ticks that it has run since it last asked.
Route playThrough(const core::World& from, const GoalAnalysis& goals, std::uint64_t seed,
                  const std::function<bool(int ticks)>& mayGoOn);

} // namespace tsumiki::playtest
