#pragma once

#include "core/base/Archive.h"

#include <algorithm>

namespace tsumiki::core {

/// A number that goes evenly from one value to another, over some ticks.
struct Tween {
    int from = 0;
    int to = 0;
    int ticks = 0;
    int age = 0;

    static Tween restingAt(int value) { return {.from = value, .to = value}; }

    bool isUnderWay() const { return age < ticks; }
    int value() const { return isUnderWay() ? static_cast<int>(from + (std::int64_t{to} - from) * age / ticks) : to; }
    /// From wherever it is now.
    void moveTo(int target, int duration) { *this = {.from = value(), .to = target, .ticks = duration}; }
    void passTick() { age = std::min(age + 1, ticks); }
    /// Of one that has been read.
    bool staysWithin(int least, int most) const
    {
        return std::min(from, to) >= least && std::max(from, to) <= most && isCount(ticks) && isCount(age);
    }
};

} // namespace tsumiki::core
