// What a search has to tell, once it is over.

#include "playtest/SearchArchive.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::playtest {
namespace {

/// A route takes room, and nobody watches so many.
constexpr std::size_t kMostTrips = 50;

} // namespace

Report SearchArchive::report() const
{
    Report report{.win = m_win, .hasGoal = m_goals.hasGoal()};
    if (m_nodes.count() == 0)
        return report;
    report.missed = missed();
    if (!m_win) {
        report.obstacles = obstacles();
        const auto goal = std::find_if(report.missed.begin(), report.missed.end(),
                                       [](const Missed& each) { return each.leadsOn && each.nearest; });
        report.furthest = goal != report.missed.end()
            ? goal->nearest
            : tripTo(m_scheduler.best() > 0 ? m_scheduler.best() : m_pioneers.back());
    }
    if (!isExhausted())
        report.untried = static_cast<int>(std::exchange(report.missed, {}).size());
    return report;
}

Trip SearchArchive::tripTo(NodeId node) const
{
    return {m_graph[m_nodes[node].place].map, m_nodes[node].cell, m_nodes[node].feet, m_nodes.routeTo(node)};
}

int SearchArchive::cellCountOf(const std::vector<PlaceId>& places) const
{
    std::set<std::tuple<int, int, int>> cells;
    std::size_t cleared = 0;
    for (const PlaceId place : places) {
        if (const auto clearing = m_clearingsByPlace.find(place); clearing != m_clearingsByPlace.end())
            cleared += clearing->second->cells.size();
        else
            cells.emplace(m_graph[place].map, m_graph[place].cell.row, m_graph[place].cell.column);
    }
    return static_cast<int>(cells.size() + cleared);
}

void SearchArchive::addReachedBy(const SearchArchive& other)
{
    for (int map = 0; map < std::ssize(m_game.mapNames); ++map) {
        for (core::Subject thing = 1; thing <= std::ssize(m_goals.rolesOn(map)); ++thing) {
            if (other.isReached(map, thing) && !m_reached[map + 1][thing - 1].exchange(true))
                --m_unreached;
        }
    }
}

std::vector<Missed> SearchArchive::missed() const
{
    std::vector<Missed> all;
    for (int map = 0; map < std::ssize(m_game.mapNames); ++map) {
        const std::vector<Role>& roles = m_goals.rolesOn(map);
        for (int index = 0; index < std::ssize(roles); ++index) {
            if (roles[index].isTarget() && !roles[index].isVisitor && !isReached(map, index + 1))
                all.push_back({map, index, roles[index].leadsOn});
        }
    }
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&Missed::leadsOn));
    for (Missed& each : std::span(all).first(std::min(all.size(), kMostTrips))) {
        const std::shared_ptr<const core::Map> map = m_game.map(each.map);
        const core::Spot& spot = map->things[each.thing].spot;
        each.level = spot.y.value_or(map->layers.heights().floorUnder(spot.x, spot.z, 1));
        std::optional<std::pair<double, NodeId>> nearest;
        for (const NodeId node : m_pioneers) {
            const core::Vec3& feet = m_nodes[node].feet;
            const double distance = std::hypot(feet.x - spot.x, feet.y - each.level, feet.z - spot.z);
            if (m_graph[m_nodes[node].place].map == each.map && (!nearest || distance < nearest->first))
                nearest = {distance, node};
        }
        if (nearest)
            each.nearest = tripTo(nearest->second);
    }
    return all;
}

std::vector<Obstacle> SearchArchive::obstacles() const
{
    std::set<int> visited;
    for (PlaceId place = 0; place < m_graph.count(); ++place)
        visited.insert(m_graph[place].map);
    std::set<std::tuple<int, core::Subject, std::optional<int>, int>> listed;
    std::vector<Obstacle> all;
    for (const Gate& gate : m_goals.gates()) {
        const bool hasHeld
            = gate.counter ? m_tallies[*gate.counter].haveHeld[gate.condition] : m_haveCompoundsHeld[gate.condition];
        const bool isMet = gate.subject <= 0 || !m_goals.rolesOn(gate.map)[gate.subject - 1].isTarget()
            || isReached(gate.map, gate.subject);
        if (hasHeld || !visited.contains(gate.map) || !isMet
            || !listed.emplace(gate.map, gate.subject, gate.counter, gate.condition).second)
            continue;
        Obstacle& obstacle = all.emplace_back(
            Obstacle{.map = gate.map, .thing = gate.subject > 0 ? std::optional(gate.subject - 1) : std::nullopt});
        if (gate.counter) {
            obstacle.condition = m_goals.counters().all()[*gate.counter].conditions[gate.condition];
            obstacle.least = m_tallies[*gate.counter].least;
            obstacle.most = m_tallies[*gate.counter].most;
        } else {
            obstacle.expression = m_goals.counters().compound()[gate.condition].source();
        }
    }
    return all;
}

} // namespace tsumiki::playtest
