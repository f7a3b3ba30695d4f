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

bool ReachabilityGraph::link(PlaceId from, PlaceId to)
{
    if (from == kNowhere || from == to || hasWayOut(from))
        return false;
    if (hasWayOut(to))
        return markWayOut(from);
    if (std::vector<PlaceId>& all = m_entries[to].entrances; std::find(all.begin(), all.end(), from) == all.end())
        all.push_back(from);
    return false;
}

bool ReachabilityGraph::markWayOut(PlaceId from)
{
    if (from == kNowhere || hasWayOut(from))
        return false;
    for (std::vector<PlaceId> left{from}; !left.empty();) {
        Entry& entry = m_entries[left.back()];
        left.pop_back();
        entry.hasWayOut = true;
        const std::vector<PlaceId> entrances = std::exchange(entry.entrances, {});
        left.insert(left.end(), entrances.begin(), entrances.end());
    }
    return true;
}

std::vector<std::vector<PlaceId>> ReachabilityGraph::deadEnds() const
{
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
            if (!hasWayOut(entrance))
                leaders[std::max(one, other)] = std::min(one, other);
        }
    }
    std::map<PlaceId, std::vector<PlaceId>> byLeader;
    for (PlaceId id = 0; id < count(); ++id) {
        if (!hasWayOut(id))
            byLeader[leaderOf(id)].push_back(id);
    }
    std::vector<std::vector<PlaceId>> groups;
    groups.reserve(byLeader.size());
    for (auto& [leader, places] : byLeader)
        groups.push_back(std::move(places));
    return groups;
}

} // namespace tsumiki::playtest
