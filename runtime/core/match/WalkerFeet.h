#pragma once

#include "core/match/Observer.h"
#include "core/physics/Jumping.h"

namespace tsumiki::core {

/// What the feet of the played walkers do from tick to tick: their jumps, and the landings, steps and splashes that are
/// to be seen and heard.
struct WalkerFeet {
    struct Feet {
        int id = 0;
        Jumping jumping = {};
        int ticksAloft = 0;
        /// How far it has walked since its last step was heard.
        int walked = 0;
        bool isWet = false;
    };

    std::map<int, Feet> bySlot = {};

    /// Adds them if need be.
    Feet& of(const Entities& entities, int slot);
    /// After the moves of a tick.
    void notice(const Entities& entities, const Land& land, Observer& observer);

    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"feet", bySlot); }
};

} // namespace tsumiki::core
