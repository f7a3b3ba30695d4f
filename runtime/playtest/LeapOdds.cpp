#include "playtest/LeapOdds.h"

#include "core/base/Bearings.h"
#include "playtest/Detour.h"
#include "playtest/Difficulty.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

#include <cmath>

namespace tsumiki::playtest {
namespace {

/// The standard deviation of a person's timing, in ticks: 83 ms.
constexpr double kTimingError = 2.5;
constexpr int kMostPlacesToLookAt = 400;

/// In percent, given whether a jump works at each tick in a row.
int oddsOf(const std::vector<bool>& works)
{
    const auto shareBefore = [](double ticks) { return std::erfc(-ticks / kTimingError / std::sqrt(2.0)) / 2; };
    double best = 0;
    for (int halves = 0; halves < 2 * std::ssize(works); ++halves) {
        const double meant = halves / 2.0;
        double odds = 0;
        for (int tick = 0; tick < std::ssize(works); ++tick)
            odds += works[tick] ? shareBefore(tick + 0.5 - meant) - shareBefore(tick - 0.5 - meant) : 0;
        best = std::max(best, odds);
    }
    return static_cast<int>(std::lround(100 * best));
}

void followTrack(Rollout& rollout, const Track& track, int from, int to)
{
    for (int tick = from; tick < to; ++tick)
        rollout.tick(track[tick].gesture);
}

/// A walker that is slow to get going is as slow to stop. Returns whether it stands then.
bool comeToRest(Rollout& rollout)
{
    for (int tick = 1; tick < rollout.kind().feel.accelerate && rollout.canGoOn(); ++tick)
        rollout.act({});
    return rollout.isGrounded();
}

/// Where a leap is meant to end.
class Destination {
public:
    /// On the ground there.
    Destination(const Rollout& from, const core::Vec3& point)
        : m_point(point), m_map(from.world().mapIndex), m_vigour(from.vigour())
    {
    }

    Destination(Rollout runUp, const Track& track, const Flight& flight)
        : Destination(runUp, track[flight.landing].feet)
    {
        const core::Vec3& takeOff = track[flight.jump].feet;
        followTrack(runUp, track, flight.runUp, flight.landing);
        if (isWon(runUp.world()) || runUp.world().mapIndex != m_map) {
            m_isExit = true;
            m_point = nudged(track[flight.landing - 1].feet, takeOff, -core::kBlock / 2);
            return;
        }
        m_lift = runUp.canGoOn() ? runUp.lift() : std::nullopt;
        // A person makes for the middle of the cell, and not for its very edge.
        const core::Cell edge = Place::of(runUp.world(), m_point).cell;
        const core::Cell cell = Place::of(runUp.world(), nudged(m_point, takeOff, -runUp.kind().radius)).cell;
        const core::Vec3 middle = Surroundings(runUp).middleOf({cell.column - edge.column, cell.row - edge.row});
        if (!m_lift && make(runUp, {.sort = Move::Sort::Walk, .goal = middle}) == Outcome::Done)
            m_point = runUp.feet();
    }

    const core::Vec3& point() const { return m_point; }
    bool isOnLift() const { return m_lift.has_value(); }

    /// Jumps now, and steers for it.
    Move jump(const Rollout& rollout) const
    {
        if (m_lift && rollout.world().mapIndex == m_map)
            return {.sort = Move::Sort::Pounce,
                    .goal = rollout.entities().vector(core::Column::X, *m_lift),
                    .ticks = core::kMaxCoordinate};
        return {.sort = Move::Sort::Hop, .goal = m_point};
    }

    /// Has it walk the rest of the way. Returns whether it gets there unhurt.
    bool finish(Rollout& rollout) const
    {
        if (rollout.world().mapIndex == m_map && !(m_lift && rollout.isGrounded())) {
            make(rollout, {.sort = Move::Sort::Walk, .goal = m_point});
            comeToRest(rollout);
        }
        return isReachedBy(rollout);
    }

    bool isReachedBy(Rollout& rollout) const
    {
        if (isWon(rollout.world()))
            return true;
        if (rollout.vigour() < m_vigour || rollout.world().flow.phase() == core::Phase::Over)
            return false;
        if (m_isExit || rollout.world().mapIndex != m_map)
            return m_isExit && rollout.world().mapIndex != m_map;
        if (m_lift)
            return rollout.lift() == m_lift;
        return rollout.isGrounded() && std::abs(rollout.feet().y - m_point.y) <= core::kBlock / 4
            && core::groundDistance(rollout.feet(), m_point) < 3 * core::kBlock / 4;
    }

private:
    core::Vec3 m_point;
    int m_map;
    int m_vigour;
    /// It wins, or leaves the map, before it lands.
    bool m_isExit = false;
    std::optional<int> m_lift;
};

/// Takes a run-up, and leaps to `top`. Returns it there, if that has fair odds.
std::optional<Rollout> leapFairly(Rollout rollout, const core::Vec3& top)
{
    const Destination destination(rollout, top);
    const auto stepOf = [&](std::int16_t heading) { return Gesture{.heading = heading, .runs = true}; };
    const Gesture back = stepOf(headingToward(top, rollout.feet(), core::kBlock));
    const Gesture forth = stepOf(headingToward(rollout.feet(), top, core::kBlock));
    comeToRest(rollout);
    Rollout backing = rollout;
    for (int ticksLeft = kMostTicksOff / 2 + rollout.kind().feel.accelerate; ticksLeft > 0 && backing.act(back);
         --ticksLeft) {
        Rollout standing = backing;
        if (!comeToRest(standing) || standing.feet().y != rollout.feet().y || standing.vigour() < rollout.vigour())
            break;
        rollout = std::move(standing);
    }
    std::vector<bool> works;
    for (bool goesOn = true; goesOn && std::ssize(works) <= 2 * kMostTicksOff + rollout.kind().feel.accelerate;
         goesOn = rollout.act(forth)) {
        Rollout leaper = rollout;
        make(leaper, destination.jump(leaper));
        works.push_back(destination.finish(leaper));
        if (works.back() && oddsOf(works) >= kFairOdds)
            return leaper;
    }
    return std::nullopt;
}

} // namespace

int oddsOfLeap(const Rollout& runUp, const Track& track, const Flight& flight)
{
    const Destination destination(runUp, track, flight);
    // Whoever is late runs on, unless they stand and wait for a lift.
    const Gesture& before = track[destination.isOnLift() ? std::max(flight.jump - 1, 0) : flight.jump].gesture;
    const Gesture late{.heading = before.heading, .runs = before.runs};
    std::vector<bool> works;
    Rollout runner = runUp;
    for (int tick = flight.runUp; tick <= flight.jump + kMostTicksOff; ++tick) {
        Rollout steered = runner;
        make(steered, destination.jump(steered));
        works.push_back(destination.finish(steered));
        // The way through the air may matter, as it does with a spring or a foe to bounce on.
        if (!works.back()) {
            Rollout asBefore = runner;
            followTrack(asBefore, track, flight.jump, flight.landing);
            works.back() = destination.finish(asBefore);
        }
        // The run itself got hurt, or was sent elsewhere: this is no leap to anywhere.
        if (tick == flight.jump && !works.back())
            return 100;
        runner.tick(tick < flight.jump ? track[tick].gesture : late);
    }
    return oddsOf(works);
}

bool hasFairWay(const Rollout& runUp, const Track& track, const Flight& flight)
{
    const Destination destination(runUp, track, flight);
    const auto hasArrived = [&](Rollout rollout) {
        const bool isNear = core::groundDistance(rollout.feet(), destination.point()) < 2 * core::kBlock;
        return isNear ? destination.finish(rollout) : destination.isReachedBy(rollout);
    };
    // The run may come in too fast to stop, where a person would have taken their time.
    core::World atRest = runUp.world();
    for (const core::Column speed : {core::Column::Vx, core::Column::Vz})
        atRest.entities.at(speed, runUp.slot()) = 0;
    std::int64_t ticks = 0;
    return findDetour(Rollout(runUp.goals(), std::move(atRest), ticks),
                      {destination.point(), kMostPlacesToLookAt, hasArrived, leapFairly})
        .has_value();
}

core::Vec3 nudged(core::Vec3 point, const core::Vec3& goal, int distance)
{
    const auto along = [distance](int at, int to) {
        return std::abs(to - at) <= core::kBlock / 2 ? at : to > at ? at + distance : at - distance;
    };
    point.x = along(point.x, goal.x);
    point.z = along(point.z, goal.z);
    return point;
}

} // namespace tsumiki::playtest
