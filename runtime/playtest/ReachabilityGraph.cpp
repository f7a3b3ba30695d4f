#include "playtest/ReachabilityGraph.h"

#include "core/base/IntegerMath.h"

#include <algorithm>
#include <numeric>

namespace tsumiki::playtest {

Place Place::of(const core::World& world, const core::Vec3& feet)
{
    const auto along = [](int at, int edge) { return static_cast<int>(core::floorDiv(at - edge, core::kBlock)); };
    return {world.mapIndex,
            {along(feet.x, world.heights().minX()), along(feet.z, world.heights().minZ())},
            static_cast<int>(core::roundDiv(feet.y, core::kBlock / 2))};
}

std::pair<PlaceId, bool> ReachabilityGraph::add(const Place& place)
{
    const auto [entry, isNew] = m_ids.try_emplace(place.digest(), count());
    if (isNew)
        m_entries.push_back({place});
    return {entry->second, isNew};
}

std::optional<PlaceId> ReachabilityGraph::find(const Place& place) const
{
    const auto found = m_ids.find(place.digest());
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

void ReachabilityGraph::link(PlaceId from, PlaceId to)
{
    std::vector<PlaceId>& all = m_entries[to].entrances;
    if (from != kNowhere && from != to && std::find(all.begin(), all.end(), from) == all.end())
        all.push_back(from);
}

void ReachabilityGraph::markExit(PlaceId id)
{
    if (id != kNowhere)
        m_entries[id].isExit = true;
}

void ReachabilityGraph::markHarm(PlaceId id)
{
    if (id != kNowhere)
        m_entries[id].harms = true;
}

std::vector<bool> ReachabilityGraph::leadingOut(bool harmCounts) const
{
    std::vector<PlaceId> left;
    for (PlaceId id = 0; id < count(); ++id) {
        if (m_entries[id].isExit || (harmCounts && m_entries[id].harms))
            left.push_back(id);
    }
    std::vector<bool> leadsOut(m_entries.size());
    while (!left.empty()) {
        const PlaceId id = left.back();
        left.pop_back();
        if (!leadsOut[id])
            left.insert(left.end(), m_entries[id].entrances.begin(), m_entries[id].entrances.end());
        leadsOut[id] = true;
    }
    return leadsOut;
}

std::vector<std::vector<PlaceId>> ReachabilityGraph::deadEnds() const
{
    const std::vector<bool> leadsOut = leadingOut(true);
    std::vector<PlaceId> leaders(m_entries.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](PlaceId id) {
        while (leaders[id] != id)
            id = leaders[id] = leaders[leaders[id]];
        return id;
    };
    for (PlaceId id = 0; id < count(); ++id) {
        for (const PlaceId entrance : m_entries[id].entrances) {
            const PlaceId one = leaderOf(id);
            const PlaceId other = leaderOf(entrance);
            if (!leadsOut[entrance])
                leaders[std::max(one, other)] = std::min(one, other);
        }
    }
    std::map<PlaceId, std::vector<PlaceId>> byLeader;
    for (PlaceId id = 0; id < count(); ++id) {
        if (!leadsOut[id])
            byLeader[leaderOf(id)].push_back(id);
    }
    std::vector<std::vector<PlaceId>> groups;
    groups.reserve(byLeader.size());
    for (auto& [leader, places] : byLeader)
        groups.push_back(std::move(places));
    return groups;
}

// Tarjan's algorithm, with a stack of its own in place of recursion.
std::vector<int> ReachabilityGraph::components() const
{
    constexpr int none = -1;
    std::vector<int> components(m_entries.size(), none);
    std::vector<int> order(m_entries.size(), none);
    std::vector<int> lowest(m_entries.size());
    std::vector<PlaceId> unplaced;
    // Each with how many of its entrances have been followed.
    std::vector<std::pair<PlaceId, std::size_t>> path;
    int visited = 0;
    const auto enter = [&](PlaceId id) {
        order[id] = lowest[id] = visited++;
        unplaced.push_back(id);
        path.emplace_back(id, 0);
    };
    for (PlaceId root = 0; root < count(); ++root) {
        if (order[root] == none)
            enter(root);
        while (!path.empty()) {
            const auto [id, followed] = path.back();
            if (followed < m_entries[id].entrances.size()) {
                const PlaceId next = m_entries[id].entrances[path.back().second++];
                if (order[next] == none)
                    enter(next);
                else if (components[next] == none)
                    lowest[id] = std::min(lowest[id], order[next]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back().first] = std::min(lowest[path.back().first], lowest[id]);
            for (; lowest[id] == order[id] && components[id] == none; unplaced.pop_back())
                components[unplaced.back()] = id;
        }
    }
    return components;
}

} // namespace tsumiki::playtest
