#pragma once

#include "playtest/Clearings.h"
#include "playtest/Route.h"

namespace tsumiki::playtest {

/// Says whether a match has come to where a known win passes, with all that the rest of that win makes use of. A search
/// that gets there need go no further. It may be wrong in that, which hides a soft lock and never makes one up.
class WinningRun {
public:
    WinningRun(const core::World& start, const Route& win, const GoalAnalysis& goals, ClearingsCache& clearings);

    /// `place` is as the archive knows it.
    bool isJoinedBy(const core::World& world, const ProgressKey& progress, const Place& place) const;

private:
    /// A stretch of the run, on one map and with one progress key. The run is known by its stretches' indices.
    struct Stretch {
        int map = core::kNoMap;
        Digest whole = 0;
        /// Of the counters.
        std::vector<core::Value> values = {};
        core::MapMemories memory = {};
        core::Equipment equipment = {};
        std::size_t companions = 0;
        core::Vec3 home = {};
        /// The map and the place among its things of the one that the player dealt with last in it.
        std::optional<std::pair<int, int>> thing = {};
    };
    /// The last stretch in which something matters.
    using LastUse = int;
    static constexpr LastUse kNever = -1;

    int latest() const { return static_cast<int>(m_stretches.size()) - 1; }
    void noteRest(const core::World& world, int player, bool mayHaveChanged, ClearingsCache& clearings);
    void noteReads(const core::World& world, const Gesture& gesture);
    void noteRead(const core::Name& variable, LastUse use);
    void noteRead(const core::Expression& expression, LastUse use);
    /// These two are for once the whole run is known.
    void findSpendings();
    void findNeeds();
    bool hasValuesOf(int stretch, const core::World& world) const;
    bool hasMapOf(int stretch, int map, const core::MapMemory& memory) const;

    const GoalAnalysis& m_goals;
    std::vector<Stretch> m_stretches;
    std::unordered_map<Digest, std::vector<int>> m_stretchesByPlace;
    /// By counter.
    std::vector<LastUse> m_lastReads;
    std::vector<LastUse> m_lastSpendings;
    /// By map, and by map and place among its things.
    std::map<int, LastUse> m_lastVisits;
    std::map<std::pair<int, int>, LastUse> m_lastNeeds;
    LastUse m_lastDeath = kNever;
};

} // namespace tsumiki::playtest
