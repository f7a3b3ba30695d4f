#pragma once

#include "playtest/Conversation.h"
#include "playtest/Footpaths.h"

namespace tsumiki::playtest {

/// Takes a rollout along footpaths on one map. It answers whoever stops it and fights whatever comes too near, and then
/// finds its way again.
class Journey {
public:
    /// Picks the end of the way among new paths. Null for none.
    using Chooser = std::function<const Footpaths::Stand*(const Footpaths&)>;

    /// All of these outlast it. What looking ahead costs is added to `ticks`.
    Journey(Rollout& rollout, const Hopes& hopes, core::Random& random, std::int64_t& ticks);

    /// `moves` are the way as it is known, if it is. `quarry` is the slot of a foe that is not to be fought on the way.
    /// Returns whether it has got there, which is on the next map for an end past the edge.
    bool goTo(const Chooser& choose, std::optional<Moves> moves = {}, int quarry = core::kNoSlot);
    /// Sees any message through, and comes down. Returns whether it is still alive, and on its map.
    bool resume();

private:
    /// Returns false where the rest of the way has to be found again.
    bool makeLeg(const Move& move, int quarry);
    /// Returns whether it has fought.
    bool fightOff(int quarry);

    Rollout& m_rollout;
    const Hopes& m_hopes;
    core::Random& m_random;
    std::int64_t& m_ticks;
    int m_map;
    std::int64_t m_lives;
    /// The cells that it has failed to get into, and the ids of the foes that it has taken on.
    std::vector<core::Cell> m_shut;
    std::set<int> m_fought;
};

} // namespace tsumiki::playtest
