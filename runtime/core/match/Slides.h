#pragma once

#include "core/base/Archive.h"

#include <algorithm>

namespace tsumiki::core {

/// A pushable thing on its way to the next block, and then down to whatever is under it.
struct Slide {
    int id = 0;
    /// Of its base.
    Vec3 goal = {};
    /// It stops short where something has got in its way for too long.
    int ticksLeft = 0;
};

struct Slides {
    std::map<int, Slide> bySlot = {};

    bool isValid() const
    {
        return std::all_of(bySlot.begin(), bySlot.end(), [](const std::pair<const int, Slide>& each) {
            const Slide& slide = each.second;
            return slide.id > 0 && isWithin(slide.goal, kMaxCoordinate) && isCount(slide.ticksLeft);
        });
    }
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"slide", bySlot); }
};

} // namespace tsumiki::core
