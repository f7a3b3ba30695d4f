#pragma once

#include "playtest/SearchNodes.h"

#include <queue>

namespace tsumiki::playtest {

/// Says which node to set out from next. Each way of choosing is a strategy with a share of the ticks, so that a level
/// which misleads one is still won by another.
class Scheduler {
public:
    /// The first three survey a node, which is done once. Two try something at random from one, and the last plays
    /// on from one as far as it can.
    enum class Strategy { NewPlace, DeepGroup, AnyGroup, DeepTry, PlaceTry, PlayOn, Count };
    struct Errand {
        Strategy strategy;
        NodeId node;

        bool isSurvey() const { return strategy <= Strategy::AnyGroup; }
    };

    Scheduler(SearchNodes& nodes, const ReachabilityGraph& graph, std::uint64_t seed)
        : m_nodes(nodes), m_graph(graph), m_random(seed)
    {
    }

    /// A group is a progress key, or progress keys that are much alike, in which every place is worth a node of its
    /// own. `parent` is the group that it was reached from.
    int addGroup(std::optional<int> parent, const SearchNode& first, const Achievements& achievements, bool hasNews);
    int ticksAtStartOf(int group) const { return m_groups[group].firstTicks; }
    /// Those nodes of a group come first that are nearest to a place where none of its nodes has been surveyed yet.
    void setLures(int group, int map, std::vector<core::Vec3> lures) { m_groups[group].lures[map] = std::move(lures); }
    bool hasLures(int group, int map) const { return m_groups[group].lures.contains(map); }
    /// `distance` is to the nearest thing that has not been reached.
    void add(NodeId id, int distance);
    std::optional<Errand> next();
    void finish(const Errand& errand, std::int64_t ticks);

    /// From now on breadth matters more than depth.
    void noteWin();

    bool isEmpty(Strategy strategy) const;
    /// A key group is the first with some achievement, or has more of them than any before it.
    bool isKey(int group) const { return m_groups[group].isKey; }
    bool hasOpenKeyGroup() const { return !m_openKeys.empty(); }
    /// The node that has come furthest, of those at a place or of all.
    NodeId bestAt(PlaceId place) const { return place < std::ssize(m_bestAtPlaces) ? m_bestAtPlaces[place] : kNoNode; }
    NodeId best() const { return m_best; }

private:
    /// The least number comes first, with what it is the number of.
    using Queue = std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;
    struct NodeGroup {
        /// Its own and those of the groups that led to it. The more, the deeper it is.
        Achievements achievements;
        int depth = 0;
        /// How many groups led to it.
        int steps = 0;
        int rank = 0;
        int firstTicks = 0;
        bool hasNews = false;
        bool isKey = false;
        /// By map.
        std::map<int, std::vector<core::Vec3>> lures = {};
        /// By `delayOf`, and by the effort that they have had.
        Queue unsurveyed = {};
        Queue surveyed = {};
    };

    NodeId take(Strategy strategy);
    NodeId takeToSurvey(int group);
    NodeId takeToTry();
    /// Its ticks within its group count a little, and its distance from a lure a lot.
    int delayOf(const SearchNode& node) const;
    int rankOf(NodeId id) const { return m_groups[m_nodes[id].group].rank + m_nodes[id].vigour; }

    SearchNodes& m_nodes;
    const ReachabilityGraph& m_graph;
    core::Random m_random;
    std::array<std::int64_t, static_cast<std::size_t>(Strategy::Count)> m_spent{};

    std::deque<NodeGroup> m_groups;
    /// Of those that have nodes to survey: all by rank, and those that began with something never seen before.
    std::set<std::pair<int, int>> m_open;
    std::set<int> m_openWithNews;
    std::set<int> m_openKeys;
    Achievements m_achieved;
    int m_greatestDepth = -1;
    /// Those that have surveyed nodes.
    std::map<int, std::vector<int>> m_byDepth;

    Queue m_pioneers;
    Queue m_placesByEffort;
    std::vector<NodeId> m_bestAtPlaces;
    NodeId m_best = 0;
    bool m_isWon = false;
    /// That takes long, so only one thread does it at a time.
    bool m_isPlayingOn = false;
};

} // namespace tsumiki::playtest
