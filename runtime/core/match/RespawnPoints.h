#pragma once

#include "core/events/Events.h"

#include <algorithm>

namespace tsumiki::core {

/// Where a player comes back to when it loses a life.
struct RespawnPoint {
    /// Of the player.
    int id = 0;
    /// The `MatchFlow::age` until which it cannot be hurt again.
    int safeUntil = 0;
    /// The last such place that had land under it.
    Vec3 home = {};
    /// The lift or ferry that it comes back on instead, while that is there, and how far from its base.
    Subject carrier = kMapItself;
    Vec3 offset = {};
    /// A checkpoint that is touched over a pit is set where the player lands.
    bool awaitsGround = false;
    /// Those whose events have saved the game. Coming back on one does not touch it, or it would save the lost life.
    std::vector<Subject> savePoints = {};
};

struct RespawnPoints {
    std::map<int, RespawnPoint> bySlot = {};

    int safeUntil(int player) const { return bySlot.contains(player) ? bySlot.at(player).safeUntil : 0; }

    bool isValid() const
    {
        return std::all_of(bySlot.begin(), bySlot.end(), [](const std::pair<const int, RespawnPoint>& each) {
            return isWithin(each.second.home, kMaxCoordinate) && isWithin(each.second.offset, kMaxSpeed);
        });
    }
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"footing", bySlot); }
    template<typename Visit> void forEachSubject(Visit visit)
    {
        for (auto& [slot, point] : bySlot) {
            visit(point.carrier);
            for (Subject& savePoint : point.savePoints)
                visit(savePoint);
        }
    }
};

} // namespace tsumiki::core
