#pragma once

#include "playtest/Route.h"

namespace tsumiki::playtest {

/// A route from `start` that wins as `win` does, with as many of its detours cut as will still win. It goes on for as
/// long as `mayGoOn` allows, which is told of the ticks run since it was last asked.
Route shortened(const core::World& start, const Route& win, const std::function<bool(int ticks)>& mayGoOn);

} // namespace tsumiki::playtest
