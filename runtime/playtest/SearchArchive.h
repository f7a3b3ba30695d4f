#pragma once

#include "playtest/Clearings.h"
#include "playtest/Move.h"
#include "playtest/Scheduler.h"
#include "playtest/StepLog.h"

#include <atomic>
#include <mutex>
#include <unordered_set>

namespace tsumiki::playtest {

class SearchArchive;

struct SearchSetup {
    /// Of its own choices.
    std::uint64_t seed = 0;
    std::size_t bytes = 0;
    /// For one that only asks what can be done from some moment of another search. It begins with that one's knacks,
    /// logs no steps and seeks out no things.
    const SearchArchive* parent = nullptr;
    /// To get where this holds is as good as to win.
    std::function<bool(const core::World&, const ProgressKey&, const Place&)> aim = {};
};

/// All that the tries of one search have found. Any thread may call anything.
class SearchArchive {
public:
    /// Where a try stands, as the archive knows it.
    struct Bearing {
        /// The last that it made or set out from.
        NodeId node = kNoNode;
        PlaceId place = kNowhere;
        int group = 0;
        StepWatcher steps = {};
        /// Whether it has died or been moved since it was at `place`.
        bool hasDied = false;
        bool wasMoved = false;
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
        /// That which it is in, or over.
        const Clearing* clearing = nullptr;
    };
    /// What has happened in some try.
    enum class Incident { Harm, Loss, Save, NewMap, Chance, Count };
    enum class News { None, SearchNode, Discovery };
    struct Briefing {
        Scheduler::Errand errand;
        SearchNodes::Recipe recipe;
        Bearing bearing;
        bool isPioneer = false;
        bool opensGroup = false;
        bool isGroupKey = false;
        /// What has led somewhere new from this place before.
        std::vector<Moves> knacks = {};
    };

    SearchArchive(const core::Blueprint& game, const GoalAnalysis& goals, ClearingsCache& clearings, SearchSetup setup);

    const GoalAnalysis& goals() const { return m_goals; }
    ClearingsCache& clearings() const { return m_clearings; }
    const SearchSetup& setup() const { return m_setup; }

    /// Nothing while the others have all the work.
    std::optional<Briefing> brief();
    void debrief(const Scheduler::Errand& errand, std::int64_t ticks, bool isAtBrink);
    void keep(NodeId node, const core::World& world);
    void addKnack(PlaceId place, const Moves& moves);

    /// Moves `bearing` on. Where that makes a node, it takes `route`, which leads there from the last one.
    News note(const Sighting& sighting, Bearing& bearing, Route& route);
    /// Whether a try that got there on foot would make a node.
    bool wants(int group, const Place& place, int vigour, int ticks) const;
    void noteHarm(PlaceId place);
    void noteWin(const Bearing& bearing, const Route& route);
    /// The last of `bearing`.
    void noteStep(const Bearing& bearing, const Route& route);
    void noteIncident(Incident incident) { m_incidents[static_cast<std::size_t>(incident)] = true; }
    bool hasSeen(Incident incident) const { return m_incidents[static_cast<std::size_t>(incident)]; }
    void noteReached(int map, core::Subject thing);
    bool isReached(int map, core::Subject thing) const { return m_reached[map + 1][thing - 1]; }

    std::int64_t ticks() const { return m_ticks; }
    bool isWon() const { return m_isWon; }
    std::int64_t ticksToWin() const { return m_ticksToWin; }
    /// Whether nothing is left to try but chance, and that has found nothing for a while, and for `patience` ticks.
    bool isExhausted(std::int64_t patience = 0) const;
    /// Whether more searching is unlikely to change what it has to report, but for a win.
    bool isSettled() const;
    std::vector<std::vector<core::Cell>> trails() const;

    // Call these while no try is under way.
    const ReachabilityGraph& graph() const { return m_graph; }
    const SearchNodes& nodes() const { return m_nodes; }
    const StepLog& stepLog() const { return *m_stepLog; }
    const std::optional<Route>& win() const { return m_win; }
    NodeId pioneerAt(PlaceId place) const { return m_pioneers[place]; }
    int cellCountOf(const std::vector<PlaceId>& places) const;
    Trip tripTo(NodeId node) const;
    /// What the other has reached is not missed.
    void addReachedBy(const SearchArchive& other);
    bool hasReachedAll() const { return m_unreached == 0; }
    /// With no traps or soft locks.
    Report report() const;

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
    /// Moves `bearing` to `place`. Returns whether that is new.
    bool arrive(const Place& place, const Clearing* clearing, Bearing& bearing);
    bool hasSurveyedEveryPlace() const;
    bool hasSurveyedEveryNode() const;
    bool isExhaustedWith(std::int64_t patience) const;
    int distanceToUnreached(const core::World& world, const core::Vec3& feet) const;
    /// Where the things are that may be worth going to.
    std::vector<core::Vec3> luresIn(const core::World& world) const;
    std::vector<Missed> missed() const;
    std::vector<Obstacle> obstacles() const;

    const core::Blueprint& m_game;
    const GoalAnalysis& m_goals;
    ClearingsCache& m_clearings;
    SearchSetup m_setup;
    int m_mostNodes;
    std::atomic<std::int64_t> m_ticks = 0;
    std::atomic<bool> m_isWon = false;
    std::atomic<std::int64_t> m_ticksToWin = 0;
    std::array<std::atomic<bool>, static_cast<std::size_t>(Incident::Count)> m_incidents{};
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
    std::map<PlaceId, const Clearing*> m_clearingsByPlace;
    /// The places of those clearings' rims at which no try has stood.
    std::unordered_set<Digest> m_unseenRims;
    /// By place.
    std::unordered_map<Digest, std::vector<Moves>> m_knacks;
    std::optional<StepLog> m_stepLog;
    std::vector<Tally> m_tallies;
    std::vector<bool> m_haveCompoundsHeld;
    std::optional<Route> m_win;
    std::atomic<int> m_unreached = 0;
    int m_surveysUnderWay = 0;
    /// Whether it has seen a progress key that may stand for matches that differ.
    bool m_isRough = false;
    /// A find is a thing reached or a step taken for the first time. A discovery is that, a new fact, or some new
    /// places.
    std::int64_t m_ticksAtFind = 0;
    std::int64_t m_ticksAtDiscovery = 0;
    int m_placesAtDiscovery = 0;
};

} // namespace tsumiki::playtest
