#include "playtest/Guide.h"

#include "core/base/Bearings.h"
#include "playtest/Detour.h"
#include "playtest/Tactics.h"

namespace tsumiki::playtest {
namespace {

constexpr int kTimesOverAtFirst = 6;
constexpr int kTicksForDetours = 200'000;
constexpr int kTicksEarnedByASurvey = 40;
constexpr std::size_t kMostVisitsToSkip = 12;
constexpr int kMostPlacesOfDetour = 1500;

bool beginsVisit(const Track& track, int tick)
{
    return tick == 0
        || (track[tick].isFree() && (!track[tick - 1].isFree() || track[tick - 1].place != track[tick].place));
}

/// Whether the track only walks or leaps from that tick to the next. Anything else that it does may be needed.
bool isOnFoot(const Track& track, int tick)
{
    const Footprint &before = track[tick], &after = track[tick + 1];
    const Gesture walk{.heading = before.gesture.heading, .jump = before.gesture.jump, .runs = before.gesture.runs};
    return before.gesture == walk && after.hold == Footprint::Hold::None && after.place.map == before.place.map
        && core::groundDistance(before.feet, after.feet) <= 2 * core::kBlock;
}

/// Those after `tick`, as far as the track goes on foot.
std::vector<int> nextVisits(const Track& track, int tick)
{
    std::vector<int> visits;
    for (; tick + 1 < std::ssize(track) && isOnFoot(track, tick) && visits.size() < kMostVisitsToSkip; ++tick) {
        if (beginsVisit(track, tick + 1))
            visits.push_back(tick + 1);
    }
    return visits;
}

std::optional<Rollout> leapAtTheBrink(Rollout rollout, const core::Vec3& top)
{
    make(rollout, {.sort = Move::Sort::Leap, .goal = top});
    return rollout;
}

} // namespace

Guide::Guide(std::vector<Track> tracks) : m_tracks(std::move(tracks)), m_ticksToSpend(kTicksForDetours)
{
    for (int index = 0; index < std::ssize(m_tracks); ++index) {
        const Track& track = m_tracks[index];
        m_ticksToSpend += kTimesOverAtFirst * std::ssize(track);
        for (int tick = 0; tick + 1 < std::ssize(track); ++tick) {
            if (beginsVisit(track, tick))
                m_visitsByPlace[track[tick].place.digest()].push_back({index, tick});
        }
    }
}

void Guide::lead(const Rollout& from)
{
    m_ticksToSpend += kTicksEarnedByASurvey;
    const auto visits = m_visitsByPlace.find(Place::of(from.world(), from.feet()).digest());
    if (visits == m_visitsByPlace.end())
        return;
    for (Visit visit : visits->second) {
        if (m_ticksToSpend <= 0 || !isFirstAt(visit, from))
            continue;
        std::optional<Rollout> lost = follow(from, visit);
        while (lost && !from.isAimMet() && m_ticksToSpend > 0 && goRound(*lost, visit))
            lost = follow(std::move(*lost), visit);
    }
}

std::optional<Rollout> Guide::follow(Rollout rollout, Visit& visit)
{
    const Track& track = m_tracks[visit.track];
    TrackFollower follower(track, visit.tick);
    Rollout atVisit = rollout;
    for (std::optional<Gesture> gesture; (gesture = follower.next(rollout.world())) && rollout.tick(*gesture);) {
        --m_ticksToSpend;
        const int tick = follower.tick();
        if (tick == visit.tick || !beginsVisit(track, tick) || !rollout.isGrounded()
            || Place::of(rollout.world(), rollout.feet()) != track[tick].place)
            continue;
        visit.tick = tick;
        if (!isFirstAt(visit, rollout))
            return std::nullopt;
        atVisit = rollout;
    }
    if (!isWon(rollout.world()))
        return atVisit;
    m_ticksToSpend = std::numeric_limits<int>::min();
    return std::nullopt;
}

bool Guide::goRound(Rollout& rollout, Visit& visit)
{
    const Track& track = m_tracks[visit.track];
    const std::vector<int> visits = nextVisits(track, visit.tick);
    if (visits.empty())
        return false;
    const auto visitAt = [&](const Rollout& walker) {
        const Place place = Place::of(walker.world(), walker.feet());
        return std::ranges::find(visits, place, [&](int tick) { return track[tick].place; });
    };
    const auto hasArrived
        = [&](const Rollout& walker) { return walker.isGrounded() && visitAt(walker) != visits.end(); };
    std::int64_t ticks = 0;
    const std::optional<Rollout> arrived
        = findDetour(Rollout(rollout.goals(), rollout.world(), ticks),
                     {track[visits[visits.size() / 3]].feet, kMostPlacesOfDetour, hasArrived, leapAtTheBrink});
    m_ticksToSpend -= ticks;
    if (!arrived)
        return false;
    rollout.follow(arrived->route());
    visit.tick = *visitAt(*arrived);
    // Not back to where the track enters this cell, which may be up against what is in the way.
    const auto distanceAt = [&](int tick) { return core::groundDistance(track[tick].feet, arrived->feet()); };
    while (visit.tick + 1 < std::ssize(track) && isOnFoot(track, visit.tick)
           && distanceAt(visit.tick + 1) < distanceAt(visit.tick))
        ++visit.tick;
    return true;
}

bool Guide::isFirstAt(const Visit& visit, const Rollout& rollout)
{
    const Digest key = digestOf({visit.track, visit.tick, static_cast<std::int64_t>(rollout.progress().whole)});
    const std::scoped_lock lock(m_mutex);
    return m_followed.insert(key).second;
}

} // namespace tsumiki::playtest
