#include "playtest/Tactics.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/Encounters.h"
#include "core/rules/Things.h"
#include "playtest/ItemMoves.h"

namespace tsumiki::playtest {
namespace {

using core::Column;
using core::Vec3;

constexpr int kLongestFlight = 5 * core::kTicksPerSecond;
constexpr int kLongestFight = 10 * core::kTicksPerSecond;
constexpr int kLongestRide = 60 * core::kTicksPerSecond;

class Tactic {
public:
    Tactic(Rollout& rollout, const Move& move)
        : m_rollout(rollout),
          m_move(move),
          m_runs(move.runs && rollout.kind().feel.run > 100),
          m_speed(static_cast<int>(std::clamp<std::int64_t>(
              std::int64_t{rollout.kind().speed} * (m_runs ? rollout.kind().feel.run : 100) / 100, 1, core::kMaxSpeed)))
    {
    }

    Outcome make()
    {
        if (m_move.sort >= Move::Sort::Approach && !chooseThing())
            return Outcome::Done;
        switch (m_move.sort) {
        case Move::Sort::Wait:
            return wait(m_move.ticks);
        case Move::Sort::Press:
            return m_rollout.act({.key = static_cast<std::int16_t>(m_move.key)}) ? Outcome::Done : Outcome::Stopped;
        case Move::Sort::UseItem:
            return useItem(false);
        case Move::Sort::Dash:
            return dash();
        case Move::Sort::Walk:
            return walk();
        case Move::Sort::Hop:
            return leapAfter(0);
        case Move::Sort::Leap:
            return leapAfter(ticksToBrink() + m_move.ticks);
        case Move::Sort::Approach:
            return approach();
        case Move::Sort::Pounce:
            return leapAfter(std::min(ticksToBrink(), ticksAway() - m_move.ticks));
        case Move::Sort::Fight:
            return fight();
        default:
            return board();
        }
    }

private:
    const core::Entities& entities() const { return m_rollout.entities(); }
    bool isThingThere() const { return entities().holds(m_thing, m_thingId); }
    Vec3 goalIn(const core::Entities& all) const
    {
        return all.holds(m_thing, m_thingId) ? all.vector(Column::X, m_thing) : m_move.goal;
    }
    Vec3 goal() const { return goalIn(entities()); }
    int ticksAway() const
    {
        return static_cast<int>(
            std::min<std::int64_t>(core::groundDistance(m_rollout.feet(), goal()) / m_speed, kLongestRide));
    }

    bool chooseThing()
    {
        std::int64_t nearest = core::kEndless;
        entities().forEach([&](int slot) {
            const Vec3 place = entities().vector(Column::X, slot);
            const std::int64_t distance = std::abs(std::int64_t{place.x} - m_move.goal.x)
                + std::abs(std::int64_t{place.y} - m_move.goal.y) + std::abs(std::int64_t{place.z} - m_move.goal.z);
            if (distance < nearest && !entities().isPlayed(slot)
                && (m_move.sort != Move::Sort::Board || isLift(entities(), slot))) {
                nearest = distance;
                m_thing = slot;
                m_thingId = entities().at(Column::Id, slot);
            }
        });
        return m_thingId != 0;
    }

    /// The mouse gives a leap any heading.
    Gesture toward(const Vec3& from, const Vec3& to, bool leaps = false) const
    {
        Gesture gesture{.heading = headingToward(from, to, m_speed), .runs = m_runs, .attacks = m_move.attacks};
        if (leaps && gesture.heading != Gesture::kStill
            && core::turnsWithSeat(m_rollout.world().blueprint().meta.camera)
            && std::min(std::abs(to.x - from.x), std::abs(to.z - from.z)) > core::kBlock / 2)
            gesture.heading = static_cast<std::int16_t>(core::wrap(core::bearingBetween(from, to), core::kFullTurn));
        return gesture;
    }

    Outcome wait(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            if (!m_rollout.act({.attacks = m_move.attacks}))
                return Outcome::Stopped;
        }
        return Outcome::Done;
    }

    Outcome useItem(bool healsOnly)
    {
        const std::vector<Gesture> ways = waysToUseItems(m_rollout, healsOnly);
        return ways.empty() || m_rollout.act(ways[m_move.item % ways.size()]) ? Outcome::Done : Outcome::Stopped;
    }

    Outcome dash()
    {
        Gesture gesture{.heading = static_cast<std::int16_t>(m_move.heading),
                        .jump = m_move.jumps ? Gesture::Jump::Press : Gesture::Jump::None,
                        .runs = m_runs,
                        .attacks = m_move.attacks};
        for (int tick = 0; tick < m_move.ticks; ++tick) {
            if (!m_rollout.act(gesture))
                return Outcome::Stopped;
            gesture.jump = m_move.jumps && m_rollout.rise() > 0 ? Gesture::Jump::Hold : Gesture::Jump::None;
        }
        return Outcome::Done;
    }

    /// Until it stands again. It jumps in the air, as often as it may, rather than sink below `level`.
    Outcome fly(std::optional<int> level)
    {
        int airJumps = level ? m_rollout.kind().feel.airJumps : 0;
        for (int tick = 0; tick < kLongestFlight && !m_rollout.isGrounded(); ++tick) {
            Gesture gesture = toward(m_rollout.feet(), goal(), true);
            const bool isLow = level && (goal().y > *level || m_rollout.feet().y + m_rollout.rise() <= *level);
            if (m_rollout.rise() > 0) {
                gesture.jump = level ? Gesture::Jump::Hold : Gesture::Jump::None;
            } else if (airJumps > 0 && isLow && (gesture.heading != Gesture::kStill || goal().y > m_rollout.feet().y)) {
                gesture.jump = Gesture::Jump::Press;
                --airJumps;
            }
            if (!m_rollout.act(gesture))
                return Outcome::Stopped;
        }
        return Outcome::Done;
    }

    Outcome walk()
    {
        bool hasFallen = false;
        for (int ticksLeft = 2 * ticksAway() + m_rollout.kind().feel.accelerate + 4; ticksLeft > 0; --ticksLeft) {
            const Vec3 before = m_rollout.feet();
            const Gesture gesture = toward(before, goal());
            if (gesture.heading == Gesture::kStill && m_rollout.isGrounded())
                return hasFallen ? Outcome::Fell : Outcome::Done;
            if (!m_rollout.act(gesture))
                return Outcome::Stopped;
            hasFallen = hasFallen || !m_rollout.isGrounded();
            if (fly(std::nullopt) == Outcome::Stopped)
                return Outcome::Stopped;
            if (m_rollout.feet() == before)
                break;
        }
        return Outcome::Blocked;
    }

    /// How long it can walk on and still jump.
    int ticksToBrink() const
    {
        // Whatever hurts, or is in the way, has some height to clear.
        constexpr int runUp = 3;
        core::World world = m_rollout.world();
        const int slot = m_rollout.slot();
        const int most = ticksAway() - core::kBlock / 2 / m_speed;
        for (int tick = 0; tick < most && m_rollout.isGrounded(); ++tick) {
            const Vec3 before = world.entities.vector(Column::X, slot);
            if (!m_rollout.probe(world, toward(before, goalIn(world.entities), true))
                || vigourOf(world, slot) < m_rollout.vigour() || world.entities.vector(Column::X, slot) == before)
                return tick - runUp - 1;
            if (world.entities.at(Column::Grounded, slot) == 0)
                return tick + m_rollout.kind().feel.coyote * (m_move.sort == Move::Sort::Leap ? 1 : 0);
        }
        return most - runUp;
    }

    Outcome leapAfter(int ticks)
    {
        const int level = m_rollout.feet().y;
        for (int tick = 0; tick <= std::max(ticks, 0); ++tick) {
            Gesture gesture = toward(m_rollout.feet(), goal(), true);
            gesture.jump = tick >= ticks ? Gesture::Jump::Press : Gesture::Jump::None;
            if (!m_rollout.act(gesture))
                return Outcome::Stopped;
        }
        return fly(level);
    }

    Outcome approach()
    {
        const bool talks = m_rollout.roleOf(m_thing).isTalkedTo && !m_move.jumps;
        bool hasJumped = false;
        for (int ticksLeft = 3 * ticksAway() + 10; ticksLeft > 0 && isThingThere(); --ticksLeft) {
            if (talks && core::whoWouldTalkTo(m_rollout.world(), m_rollout.slot()) == m_thing)
                return m_rollout.act({.talks = true}) ? Outcome::Done : Outcome::Stopped;
            const Vec3 before = m_rollout.feet();
            if (!m_rollout.act(toward(before, goal())))
                return Outcome::Stopped;
            if (m_rollout.feet() != before)
                continue;
            // A touch takes effect a tick late.
            if (!m_rollout.act({}))
                return Outcome::Stopped;
            if (!isThingThere() || std::exchange(hasJumped, true))
                break;
            if (leapAfter(0) == Outcome::Stopped)
                return Outcome::Stopped;
        }
        return fly(std::nullopt);
    }

    Outcome fight()
    {
        const core::Attack& attack = m_rollout.kind().attack;
        const int map = m_rollout.world().mapIndex;
        // What has no health is only to be hit.
        const int most = entities().kindOf(m_thing).health > 0 ? (m_move.ticks > 0 ? m_move.ticks : kLongestFight)
                                                               : ticksAway() + 2 * attack.ticks;
        for (int tick = 0, stuck = 0; tick < most && stuck < core::kTicksPerSecond && isThingThere(); ++tick) {
            const Vec3 before = m_rollout.feet();
            const int radius = entities().at(Column::Radius, m_thing);
            const std::int64_t distance = core::groundDistance(before, goal());
            const int turn = core::wrap(core::bearingBetween(before, goal())
                                            - entities().at(Column::Facing, m_rollout.slot()) + 180,
                                        core::kFullTurn)
                - 180;
            constexpr int degreesARadian = 57;
            const bool facesIt = attack.weapon == core::Weapon::Swing
                ? std::abs(turn) <= 60
                : std::abs(turn) * distance <= std::int64_t{degreesARadian} * radius;
            const bool isInReach = distance - radius <= attack.reach * std::int64_t{9} / 10;
            Gesture gesture = isInReach && facesIt ? Gesture() : toward(before, goal());
            gesture.attacks = isInReach;
            const bool isUnhurt = m_rollout.act(gesture);
            if (!isUnhurt && m_rollout.canGoOn() && isWeak(m_rollout))
                useItem(true);
            if (!m_rollout.canGoOn() || m_rollout.world().mapIndex != map)
                return Outcome::Stopped;
            const auto fighter = m_rollout.world().fights.fighters.find(m_thing);
            const bool isHit = fighter != m_rollout.world().fights.fighters.end() && fighter->second.flinch > 0;
            stuck = m_rollout.feet() == before && !isHit ? stuck + 1 : 0;
        }
        return Outcome::Done;
    }

    /// There and back.
    int ticksOfRound() const
    {
        const core::Kind& kind = entities().kindOf(m_thing);
        const std::vector<Vec3> stops = core::stopsOf(m_rollout.world(), m_thing);
        std::int64_t length = stops.empty() ? kind.range : 0;
        for (std::size_t stop = 1; stop < stops.size(); ++stop)
            length += core::groundDistance(stops[stop - 1], stops[stop]) + std::abs(stops[stop].y - stops[stop - 1].y);
        return static_cast<int>(
            std::min<std::int64_t>(2 * length / std::max(kind.speed, 1) + 2 * kind.pause + 2, kLongestRide));
    }

    Outcome board()
    {
        const int round = ticksOfRound();
        core::World world = m_rollout.world();
        std::pair<std::int64_t, int> nearest(core::kEndless, 0);
        for (int tick = 0; tick < round && world.entities.holds(m_thing, m_thingId); ++tick) {
            const Vec3 feet = world.entities.vector(Column::X, m_rollout.slot());
            const Vec3 top = topOf(world.entities, m_thing);
            nearest = std::min(nearest, {core::groundDistance(feet, top) + std::abs(top.y - feet.y), tick});
            if (!m_rollout.probe(world, {}))
                break;
        }
        const int lead = static_cast<int>(std::min<std::int64_t>(nearest.first / m_speed, round)) + m_move.ticks;
        if (wait(core::wrap(nearest.second - lead, round)) == Outcome::Stopped
            || leapAfter(ticksToBrink()) == Outcome::Stopped)
            return Outcome::Stopped;
        return m_rollout.lift() == m_thing ? wait(round) : Outcome::Blocked;
    }

    Rollout& m_rollout;
    const Move& m_move;
    bool m_runs;
    int m_speed;
    int m_thing = core::kNoSlot;
    int m_thingId = 0;
};

} // namespace

Outcome make(Rollout& rollout, const Move& move)
{
    return rollout.canGoOn() ? Tactic(rollout, move).make() : Outcome::Stopped;
}

bool isLift(const core::Entities& entities, int slot)
{
    const core::Kind& kind = entities.kindOf(slot);
    return kind.isSolid() && (kind.behaviour == core::Behaviour::Route || kind.behaviour == core::Behaviour::Patrol);
}

core::Vec3 topOf(const core::Entities& entities, int slot)
{
    core::Vec3 top = core::basePointOf(entities, slot);
    top.y += core::statureOf(entities, slot);
    return top;
}

} // namespace tsumiki::playtest
