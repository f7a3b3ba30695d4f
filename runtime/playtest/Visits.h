#pragma once

#include "playtest/Rollout.h"

// Tries that go further than a survey's, each from where `origin` is.

namespace tsumiki::playtest {

/// Walks to each rim of its clearing that may lead somewhere new, and to whatever has strayed into it.
void crossClearing(const Rollout& origin);

/// While an event waits, there may be no time but for the shortest way to a thing.
void raceToThings(const Rollout& origin);

/// Stands still until the longest timer has run out, if that is longer than a survey waits.
void waitOutTimers(const Rollout& origin);

/// Buys, sells and uses what a careful player would not, only so that those steps are logged.
void wasteItems(const Rollout& origin, bool usesThem);

} // namespace tsumiki::playtest
