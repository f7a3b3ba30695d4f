#pragma once

#include "core/match/World.h"

// The bars of events and of bosses.

namespace tsumiki::core {

/// A bar as it is to be drawn now. `value` is from 0 to `max`, which is at least 1.
struct BarReading {
    Words label = {};
    int value = 0;
    int max = 1;
    action::Bar::Colour colour = action::Bar::Colour::Red;
};

/// The action that a run has just done, if that is a `bar`.
const action::Bar* barOf(const Blueprint& game, const Run& run);
/// Does that action. Returns false where there is no room for one more bar.
bool changeBars(World& world, const Run& run, const action::Bar& bar);

/// All but those whose `max` is 0 or less for now. No random number is used up.
std::vector<BarReading> barReadingsOf(const World& world);
/// That of the nearest boss that is close to the seat's player, or wounded.
std::optional<BarReading> bossReadingOf(const World& world, int seat);

} // namespace tsumiki::core
