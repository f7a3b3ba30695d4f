#include "playtest/Difficulty.h"

#include "playtest/FightOdds.h"
#include "playtest/LeapOdds.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// A foe that the run goes on to defeat.
struct Duel {
    /// A little before its first wound.
    int tick = 0;
    int slot = 0;
    int id = 0;
};

std::vector<Flight> flightsOf(const Track& track)
{
    std::vector<Flight> flights;
    const int last = static_cast<int>(track.size()) - 1;
    for (int tick = 0, landed = 0; tick < last; ++tick) {
        if (track[tick].gesture.jump != Gesture::Jump::Press || track[tick + 1].isGrounded)
            continue;
        Flight flight{.runUp = std::max(tick - kMostTicksOff, landed), .jump = tick, .landing = tick + 1};
        for (int before = flight.runUp; before < tick; ++before) {
            if (track[before].place.map != track[tick].place.map || track[before].hold != Footprint::Hold::None)
                flight.runUp = before + 1;
        }
        while (flight.landing < last && !track[flight.landing].isGrounded
               && track[flight.landing].place.map == track[tick].place.map)
            ++flight.landing;
        flights.push_back(flight);
        landed = flight.landing;
        tick = landed - 1;
    }
    return flights;
}

std::vector<Duel> duelsOf(core::World world, const Track& track)
{
    constexpr int approach = core::kTicksPerSecond / 2;
    std::vector<Duel> won;
    std::map<int, Duel> underWay;
    for (int tick = 0; tick + 1 < std::ssize(track); ++tick) {
        perform(world, track[tick].gesture);
        if (world.mapIndex != track[tick].place.map)
            underWay.clear();
        for (const auto& [slot, fighter] : world.fights.fighters) {
            if (fighter.wounds > 0 && world.entities.holds(slot, fighter.id) && !world.entities.isPlayed(slot))
                underWay.try_emplace(fighter.id, Duel{std::max(tick - approach, 0), slot, fighter.id});
        }
        std::erase_if(underWay, [&](const auto& each) {
            const bool isDefeated = !world.entities.holds(each.second.slot, each.second.id);
            if (isDefeated)
                won.push_back(each.second);
            return isDefeated;
        });
    }
    std::ranges::sort(won, {}, &Duel::tick);
    return won;
}

/// The match of a track, at later and later ticks.
class Playback {
public:
    Playback(core::World start, const Track& track) : m_world(std::move(start)), m_track(track) {}

    const core::World& at(int tick)
    {
        for (; m_tick < tick; ++m_tick)
            perform(m_world, m_track[m_tick].gesture);
        return m_world;
    }

private:
    core::World m_world;
    const Track& m_track;
    int m_tick = 0;
};

/// A player can stand with its middle beyond the edge, but the mark belongs on the ground that it leaps from.
core::Cell takeOffOf(const Rollout& runUp, const Track& track, const Flight& flight)
{
    int tick = flight.jump;
    while (tick > flight.runUp && !track[tick].isGrounded)
        --tick;
    return Place::of(runUp.world(), nudged(track[tick].feet, track[flight.landing - 1].feet, -runUp.kind().radius))
        .cell;
}

} // namespace

std::vector<HardSpot> hardSpotsOf(const core::World& start, const Route& win, const std::function<bool()>& mayGoOn)
{
    const GoalAnalysis goals(start.blueprint());
    const Track track = trackOf(start, win);
    std::int64_t ticks = 0;
    std::vector<HardSpot> spots;
    const auto note = [&](HardSpot spot) {
        const auto isThere = [&](const HardSpot& other) { return other.map == spot.map && other.cell == spot.cell; };
        if (spot.success < kFairOdds && std::ranges::none_of(spots, isThere))
            spots.push_back(std::move(spot));
    };

    Playback leaps(start, track);
    for (const Flight& flight : flightsOf(track)) {
        if (!mayGoOn())
            break;
        const Rollout runUp(goals, leaps.at(flight.runUp), ticks);
        if (const int odds = oddsOfLeap(runUp, track, flight); odds < kFairOdds && !hasFairWay(runUp, track, flight))
            note({runUp.world().mapIndex, takeOffOf(runUp, track, flight), flight.jump, odds});
    }
    Playback fights(start, track);
    for (const auto& [tick, slot, id] : duelsOf(start, track)) {
        const core::World& world = fights.at(tick);
        if (mayGoOn() && world.entities.holds(slot, id))
            note({world.mapIndex, Place::of(world, world.entities.vector(core::Column::X, slot)).cell, tick,
                  oddsOfFight(world, slot, goals), world.entities.kindOf(slot).name});
    }
    std::ranges::stable_sort(spots, {}, &HardSpot::success);
    return spots;
}

} // namespace tsumiki::playtest
