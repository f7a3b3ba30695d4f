#pragma once

#include "playtest/Move.h"
#include "playtest/Report.h"
#include "playtest/Scheduler.h"

#include <atomic>
#include <mutex>
#include <unordered_set>

namespace tsumiki::playtest {

/// All that the tries of one search have found. Any thread may call anything.
class SearchArchive {
public:
    /// Where a try stands, as the archive knows it.
    struct Bearing {
        /// The last that it made or set out from.
        NodeId node = kNoNode;
        PlaceId place = kNowhere;
        int group = 0;
    };
    struct Sighting {
        const core::World& world;
        const ProgressKey& progress;
        /// Since its last sighting.
        bool isProgressNew = false;
        bool isGistNew = false;
        core::Vec3 feet = {};
        /// Tells apart the nodes of one place, such as those in the air. 0 is on foot.
        Digest variant = 0;
        bool isGrounded = false;
        int vigour = 0;
    };
    enum class News { None, SearchNode, Discovery };
    struct Briefing {
        Scheduler::Errand errand;
        SearchNodes::Recipe recipe;
        Bearing bearing;
        bool isPioneer = false;
        bool opensGroup = false;
        /// What has led somewhere new from this place before.
        std::vector<Moves> knacks = {};
    };

    SearchArchive(const core::Blueprint& game, const GoalAnalysis& goals, std::uint64_t seed, std::size_t mostBytes);

    const GoalAnalysis& goals() const { return m_goals; }

    /// Nothing while the others have all the work.
    std::optional<Briefing> brief();
    void debrief(const Scheduler::Errand& errand, std::int64_t ticks, bool isAtBrink);
    void keep(NodeId node, const core::World& world);
    void addKnack(PlaceId place, const Moves& moves);

    /// Moves `bearing` on. Where that makes a node, it takes `route`, which leads there from the last one.
    News note(const Sighting& sighting, Bearing& bearing, Route& route);
    /// Whether a try that got there on foot would make a node.
    bool wants(int group, const Place& place, int vigour, int ticks) const;
    void noteWayOut(PlaceId place);
    void noteWin(NodeId node, const Route& route);
    void noteReached(int map, core::Subject thing);
    bool isReached(int map, core::Subject thing) const { return m_reached[map + 1][thing - 1]; }

    void countTicks(std::int64_t ticks) { m_ticks += ticks; }
    std::int64_t ticks() const { return m_ticks; }
    bool isWon() const { return m_isWon; }
    /// Whether it is long since anything new was found.
    bool isSettled() const;
    std::vector<std::vector<core::Cell>> trails() const;
    /// Call once no try is under way.
    Report report();

private:
    /// The values that a counter has had, and which of its conditions have held.
    struct Tally {
        std::int64_t least = core::kGreatestNumber;
        std::int64_t most = -core::kGreatestNumber;
        std::vector<bool> haveHeld;
    };
    /// A progress key that shares a group, and can be given its own when there is nothing better to do.
    struct Dormant {
        Digest progress = 0;
        NodeId node = kNoNode;
    };

    /// Each of these is called with the lock held.
    int groupFor(const Sighting& sighting, const Bearing& bearing, bool& isProgressUnseen);
    void tally(const core::Variables& variables);
    bool wantsKey(Digest key, int vigour, int ticks) const;
    void wakeDormant();
    void noteDiscovery() { m_ticksAtDiscovery = m_ticks; }
    int distanceToUnreached(const core::World& world, const core::Vec3& feet) const;
    /// Where the things are that may be worth going to.
    std::vector<core::Vec3> luresIn(const core::World& world) const;
    Trip tripTo(NodeId node) const;
    std::vector<Missed> missed() const;
    std::vector<Obstacle> obstacles() const;

    const core::Blueprint& m_game;
    const GoalAnalysis& m_goals;
    int m_mostNodes;
    std::atomic<std::int64_t> m_ticks = 0;
    std::atomic<bool> m_isWon = false;
    std::vector<std::vector<std::atomic<bool>>> m_reached;

    mutable std::mutex m_mutex;
    ReachabilityGraph m_graph;
    SearchNodes m_nodes;
    Scheduler m_scheduler;
    core::Random m_random;
    /// By group, place and variant.
    std::unordered_map<Digest, NodeId> m_nodesByKey;
    std::unordered_map<Digest, int> m_groupsByProgress;
    std::unordered_map<Digest, int> m_groupsByGist;
    std::unordered_set<Digest> m_facts;
    /// Each with the gist that it was taken in.
    std::unordered_set<Digest> m_steps;
    std::vector<NodeId> m_openers;
    std::vector<Dormant> m_dormant;
    /// The first at each place.
    std::vector<NodeId> m_pioneers;
    std::unordered_map<PlaceId, std::vector<Moves>> m_knacks;
    std::vector<Tally> m_tallies;
    std::vector<bool> m_haveCompoundsHeld;
    std::optional<Route> m_win;
    int m_unreached = 0;
    std::int64_t m_ticksAtDiscovery = 0;
};

} // namespace tsumiki::playtest
