#pragma once

#include "core/match/Observer.h"
#include "core/physics/Jumping.h"

namespace tsumiki::core {

/// What the feet of the played walkers do from tick to tick: their jumps, and the landings, steps and splashes that are
/// to be seen and heard.
class WalkerFeet {
public:
    Jumping& jumpingOf(const Entities& entities, int slot) { return feetOf(entities, slot).jumping; }
    /// After the moves of a tick.
    void notice(const Entities& entities, const Land& land, Observer& observer);

    void addTo(Hasher& hasher) const;
    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"feet", m_feet); }
    friend auto fieldsOf(WalkerFeet& feet) { return std::tie(feet.m_feet); }

private:
    struct Feet {
        int id = 0;
        Jumping jumping = {};
        int ticksAloft = 0;
        /// How far it has walked since its last step was heard.
        int walked = 0;
        bool isWet = false;
    };

    Feet& feetOf(const Entities& entities, int slot);

    /// By slot.
    std::map<int, Feet> m_feet;
};

} // namespace tsumiki::core
