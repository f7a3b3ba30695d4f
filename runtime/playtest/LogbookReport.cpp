// What a search has to tell, once it is over.

#include "playtest/Logbook.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::playtest {
namespace {

/// A route takes room, and nobody watches so many.
constexpr std::size_t kMostTrips = 50;

} // namespace

Report Logbook::report()
{
    const std::scoped_lock lock(m_mutex);
    Report report{.win = m_win, .searched = m_ticks, .hasGoal = m_stakes.hasGoal(), .missed = missed()};
    if (m_camps.count() == 0)
        return report;
    for (PlaceId place = 0; place < m_atlas.count(); ++place) {
        if (!m_camps[m_pioneers[place]].isSurveyed)
            m_atlas.markWayOut(place);
    }
    for (const std::vector<PlaceId>& places : m_atlas.deadEnds()) {
        std::set<std::tuple<int, int, int>> cells;
        for (const PlaceId place : places)
            cells.emplace(m_atlas[place].map, m_atlas[place].cell.row, m_atlas[place].cell.column);
        if (report.traps.size() < kMostTrips)
            report.traps.push_back({tripTo(m_pioneers[places.front()]), static_cast<int>(cells.size())});
    }
    if (m_win)
        return report;

    report.obstacles = obstacles();
    const auto goal = std::find_if(report.missed.begin(), report.missed.end(),
                                   [](const Missed& each) { return each.leadsOn && each.nearest; });
    report.furthest = goal != report.missed.end() ? goal->nearest
                                                  : tripTo(m_agenda.best() > 0 ? m_agenda.best() : m_pioneers.back());
    return report;
}

Trip Logbook::tripTo(CampId camp) const
{
    const Place& place = m_atlas[m_camps[camp].place];
    return {place.map, place.cell, m_camps[camp].feet, m_camps.routeTo(camp)};
}

std::vector<Missed> Logbook::missed() const
{
    std::vector<Missed> all;
    for (int map = 0; map < std::ssize(m_game.mapNames); ++map) {
        const std::vector<Role>& roles = m_stakes.rolesOn(map);
        for (int index = 0; index < std::ssize(roles); ++index) {
            if (roles[index].isTarget() && !isReached(map, index + 1))
                all.push_back({map, index, roles[index].leadsOn});
        }
    }
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&Missed::leadsOn));
    for (Missed& each : std::span(all).first(std::min(all.size(), kMostTrips))) {
        const std::shared_ptr<const core::Map> map = m_game.map(each.map);
        const core::Spot& spot = map->things[each.thing].spot;
        each.level = spot.y.value_or(map->layers.heights().floorUnder(spot.x, spot.z, 1));
        std::optional<std::pair<double, CampId>> nearest;
        for (const CampId camp : m_pioneers) {
            const core::Vec3& feet = m_camps[camp].feet;
            const double distance = std::hypot(feet.x - spot.x, feet.y - each.level, feet.z - spot.z);
            if (m_atlas[m_camps[camp].place].map == each.map && (!nearest || distance < nearest->first))
                nearest = {distance, camp};
        }
        if (nearest)
            each.nearest = tripTo(nearest->second);
    }
    return all;
}

std::vector<Obstacle> Logbook::obstacles() const
{
    std::set<int> visited;
    for (PlaceId place = 0; place < m_atlas.count(); ++place)
        visited.insert(m_atlas[place].map);
    std::set<std::tuple<int, core::Subject, int, int>> listed;
    std::vector<Obstacle> all;
    for (const Gate& gate : m_stakes.gates()) {
        const Tally& tally = m_tallies[gate.counter];
        const bool isMet = gate.subject <= 0 || !m_stakes.rolesOn(gate.map)[gate.subject - 1].isTarget()
            || isReached(gate.map, gate.subject);
        if (!tally.haveHeld[gate.condition] && visited.contains(gate.map) && isMet
            && listed.emplace(gate.map, gate.subject, gate.counter, gate.condition).second)
            all.push_back({gate.map, gate.subject > 0 ? std::optional(gate.subject - 1) : std::nullopt,
                           m_stakes.counters()[gate.counter].conditions[gate.condition], tally.least, tally.most});
    }
    return all;
}

} // namespace tsumiki::playtest
