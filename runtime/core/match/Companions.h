#pragma once

#include "core/events/Events.h"
#include "core/input/Input.h"

#include <algorithm>

namespace tsumiki::core {

/// A thing of the present map that follows a seat's player.
struct Companion {
    Subject thing = kMapItself;
    int seat = 0;
    /// Where the player was in the last tick, and where it last stood.
    Vec3 playerPlace = {};
    Vec3 playerFooting = {};
    /// After an event has sent it somewhere, it stays there until the player moves.
    bool isWaiting = false;
    /// In a row, in which it has wanted to go on and has got nowhere.
    int ticksStuck = 0;
    /// The places between it and the player where that has stood, oldest first.
    std::vector<Vec3> trail = {};
};

struct Companions {
    /// In the order of their line.
    std::vector<Companion> all = {};

    bool has(Subject thing) const
    {
        return std::any_of(all.begin(), all.end(), [thing](const Companion& each) { return each.thing == thing; });
    }

    bool isValid() const
    {
        const auto isOnMap = [](const Vec3& place) { return isWithin(place, kMaxCoordinate); };
        return std::all_of(all.begin(), all.end(), [&](const Companion& each) {
            return each.seat >= 0 && each.seat < kMaxSeats && isOnMap(each.playerPlace) && isOnMap(each.playerFooting)
                && isCount(each.ticksStuck) && std::all_of(each.trail.begin(), each.trail.end(), isOnMap);
        });
    }
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"companion", all); }
    template<typename Visit> void forEachSubject(Visit visit)
    {
        for (Companion& companion : all)
            visit(companion.thing);
        std::erase_if(all, [](const Companion& each) { return each.thing <= kMapItself; });
    }
};

} // namespace tsumiki::core
