#include "playtest/Scheduler.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr std::array kSharesUntilWon{8, 12, 3, 2, 2, 3};
constexpr std::array kSharesOnceWon{16, 3, 6, 1, 3, 1};
constexpr int kRankOfAFeat = 1000;

int stepsBetween(const core::Vec3& a, const core::Vec3& b)
{
    return static_cast<int>((std::abs(std::int64_t{a.x} - b.x) + std::abs(std::int64_t{a.z} - b.z)) / 100);
}

/// Little is to be found by chance on open ground.
int effortOfATry(const SearchNode& node)
{
    return node.isAtBrink ? 1 : 6;
}

} // namespace

int Scheduler::addGroup(std::optional<int> parent, const SearchNode& first, const Achievements& achievements,
                        bool hasNews)
{
    const Achievements all = parent ? m_groups[*parent].achievements | achievements : achievements;
    const auto depth = static_cast<int>(all.count());
    const int steps = parent ? m_groups[*parent].steps + 1 : 0;
    // More health than at the start is no progress.
    const int vigour = parent ? std::min(first.vigour, m_nodes[0].vigour) : first.vigour;
    const bool isKey = (achievements & ~m_achieved).any() || depth > m_greatestDepth;
    m_achieved |= achievements;
    m_greatestDepth = std::max(m_greatestDepth, depth);
    m_groups.push_back({all, depth, steps, kRankOfAFeat * depth + 2 * steps + vigour, first.ticks, hasNews, isKey});
    return static_cast<int>(m_groups.size()) - 1;
}

void Scheduler::add(NodeId id, int distance)
{
    const SearchNode& node = m_nodes[id];
    NodeGroup& group = m_groups[node.group];
    group.unsurveyed.emplace(delayOf(node), id);
    m_open.emplace(group.rank, node.group);
    if (group.hasNews)
        m_openWithNews.insert(node.group);
    if (group.isKey)
        m_openKeys.insert(node.group);
    if (node.isPioneer)
        m_pioneers.emplace(distance, id);

    m_bestAtPlaces.resize(m_graph.count(), kNoNode);
    if (NodeId& best = m_bestAtPlaces[node.place];
        best == kNoNode || (rankOf(id) > rankOf(best) && node.isOnFoot) || node.isPioneer)
        best = id;
    if (group.rank > m_groups[m_nodes[m_best].group].rank)
        m_best = id;
}

std::optional<Scheduler::Errand> Scheduler::next()
{
    const auto& shares = m_isWon ? kSharesOnceWon : kSharesUntilWon;
    while (true) {
        std::optional<std::size_t> due;
        for (std::size_t strategy = 0; strategy < m_spent.size(); ++strategy) {
            if (!isEmpty(Strategy(strategy))
                && (!due || m_spent[strategy] * shares[*due] < m_spent[*due] * shares[strategy]))
                due = strategy;
        }
        if (!due)
            return std::nullopt;
        const Errand errand{Strategy(*due), take(Strategy(*due))};
        if (errand.node == kNoNode)
            continue;
        m_isPlayingOn = m_isPlayingOn || errand.strategy == Strategy::PlayOn;
        SearchNode& node = m_nodes[errand.node];
        if (!errand.isSurvey() || (!std::exchange(node.isSurveyed, true) && (node.isPioneer || !node.isOutdone)))
            return errand;
    }
}

void Scheduler::finish(const Errand& errand, std::int64_t ticks)
{
    // Taking up a match costs about this much.
    constexpr int settingOut = 10;
    m_spent[static_cast<std::size_t>(errand.strategy)] += ticks + settingOut;
    m_isPlayingOn = m_isPlayingOn && errand.strategy != Strategy::PlayOn;
    if (!errand.isSurvey())
        return;
    const SearchNode& node = m_nodes[errand.node];
    NodeGroup& group = m_groups[node.group];
    if (const auto lures = group.lures.find(m_graph[node.place].map); lures != group.lures.end()) {
        std::erase_if(lures->second, [&](const core::Vec3& lure) {
            return stepsBetween(lure, node.feet) <= 13 && std::abs(lure.y - node.feet.y) < 2 * core::kBlock;
        });
    }
    if (group.surveyed.empty())
        m_byDepth[group.depth].push_back(node.group);
    group.surveyed.emplace(effortOfATry(node), errand.node);
    if (node.isPioneer)
        m_placesByEffort.emplace(effortOfATry(node), node.place);
}

void Scheduler::noteWin()
{
    if (!std::exchange(m_isWon, true))
        m_spent = {};
}

bool Scheduler::isEmpty(Strategy strategy) const
{
    switch (strategy) {
    case Strategy::NewPlace:
        return m_pioneers.empty();
    case Strategy::DeepGroup:
    case Strategy::AnyGroup:
        return m_open.empty();
    case Strategy::DeepTry:
        return m_byDepth.empty();
    case Strategy::PlaceTry:
        return m_placesByEffort.empty();
    default:
        return m_isWon || m_isPlayingOn || m_byDepth.empty();
    }
}

NodeId Scheduler::take(Strategy strategy)
{
    if (strategy == Strategy::NewPlace) {
        const NodeId id = m_pioneers.top().second;
        m_pioneers.pop();
        return id;
    }
    if (strategy == Strategy::DeepGroup)
        return takeToSurvey(m_open.rbegin()->second);
    if (strategy == Strategy::AnyGroup) {
        if (!m_openKeys.empty() && m_random.below(3) > 0)
            return takeToSurvey(*m_openKeys.begin());
        if (!m_openWithNews.empty() && m_random.below(2) == 0)
            return takeToSurvey(*m_openWithNews.begin());
        const int lowest = m_open.begin()->first;
        const int rank = lowest + m_random.below(m_open.rbegin()->first - lowest + 1);
        return takeToSurvey(m_open.lower_bound({rank, 0})->second);
    }
    if (strategy == Strategy::DeepTry)
        return takeToTry();
    if (strategy == Strategy::PlaceTry) {
        const auto [effort, place] = m_placesByEffort.top();
        m_placesByEffort.pop();
        m_placesByEffort.emplace(effort + effortOfATry(m_nodes[bestAt(place)]), place);
        return bestAt(place);
    }
    // Where it is stuck, it may be for want of a leap that some other try has made.
    return m_random.below(2) == 0 ? m_best
                                  : bestAt(m_graph.count() - 1 - m_random.below(m_random.below(m_graph.count()) + 1));
}

NodeId Scheduler::takeToSurvey(int group)
{
    Queue& queue = m_groups[group].unsurveyed;
    const auto [delay, id] = queue.top();
    queue.pop();
    // The lure that it was near may have gone.
    if (const int now = delayOf(m_nodes[id]); now > delay && !m_nodes[id].isSurveyed) {
        queue.emplace(now, id);
        return kNoNode;
    }
    if (queue.empty()) {
        queue = {};
        m_open.erase({m_groups[group].rank, group});
        m_openWithNews.erase(group);
        m_openKeys.erase(group);
    }
    return id;
}

int Scheduler::delayOf(const SearchNode& node) const
{
    constexpr int farthest = 1 << 14;
    const NodeGroup& group = m_groups[node.group];
    int nearest = farthest;
    if (const auto lures = group.lures.find(m_graph[node.place].map); lures != group.lures.end()) {
        for (const core::Vec3& lure : lures->second)
            nearest = std::min(nearest, stepsBetween(lure, node.feet));
    }
    return (node.isInClearing ? 0 : nearest) + (node.ticks - group.firstTicks) / 4;
}

NodeId Scheduler::takeToTry()
{
    // Mostly one of the deepest.
    const auto anyQueue = [this] {
        const int deepest = m_byDepth.rbegin()->first;
        const int back = m_random.below(m_random.below(m_random.below(deepest - m_byDepth.begin()->first + 2) + 1) + 1);
        const std::vector<int>& groups = m_byDepth.lower_bound(deepest - back)->second;
        return &m_groups[groups[m_random.below(static_cast<int>(groups.size()))]].surveyed;
    };
    Queue* const one = anyQueue();
    Queue* const other = anyQueue();
    Queue& queue = one->top() < other->top() ? *one : *other;
    const auto [effort, id] = queue.top();
    queue.pop();
    const bool isDropped = m_nodes[id].isOutdone && !queue.empty();
    if (!isDropped)
        queue.emplace(effort + effortOfATry(m_nodes[id]), id);
    return isDropped ? kNoNode : id;
}

} // namespace tsumiki::playtest
