#include "playtest/Journey.h"

#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "playtest/Duel.h"
#include "playtest/Gains.h"
#include "playtest/Tactics.h"

namespace tsumiki::playtest {

Journey::Journey(Rollout& rollout, const Hopes& hopes, core::Random& random, std::int64_t& ticks)
    : m_rollout(rollout),
      m_hopes(hopes),
      m_random(random),
      m_ticks(ticks),
      m_map(rollout.world().mapIndex),
      m_lives(rollout.world().variables[core::kLives])
{
}

bool Journey::goTo(const Chooser& choose, std::optional<Moves> moves, int quarry)
{
    constexpr int mostPlans = 30;
    constexpr std::size_t mostShut = 6;
    for (int plan = 0; plan < mostPlans && m_shut.size() <= mostShut && resume(); ++plan) {
        if (!moves) {
            const Footpaths paths(m_rollout, m_shut);
            m_ticks += paths.effort();
            const Footpaths::Stand* end = choose(paths);
            if (!end)
                return false;
            moves = paths.movesTo(*end);
        }
        const Moves legs = *std::exchange(moves, std::nullopt);
        const bool leavesMap
            = !legs.empty() && !m_rollout.world().heights().cellAt(legs.back().goal.x, legs.back().goal.z);
        const bool isThere = std::ranges::all_of(legs, [&](const Move& move) { return makeLeg(move, quarry); });
        if (isThere || m_rollout.world().mapIndex != m_map)
            return leavesMap == (m_rollout.world().mapIndex != m_map);
    }
    return false;
}

bool Journey::resume()
{
    constexpr int mostTalks = 4;
    constexpr int longestFall = 5 * core::kTicksPerSecond;
    for (int talks = 0, ticks = 0; talks < mostTalks && ticks < longestFall; ++ticks) {
        const core::World& world = m_rollout.world();
        if (world.flow.phase() == core::Phase::Over || world.variables[core::kLives] < m_lives)
            return false;
        if (m_rollout.canGoOn() && m_rollout.isGrounded() && !core::isInScene(world))
            return world.mapIndex == m_map;
        m_rollout.act({});
        if (!world.dialogue.shown())
            continue;
        ++talks;
        Endings endings = converse(m_rollout, m_hopes, m_random, m_ticks);
        if (endings.all.empty())
            return false;
        m_rollout = std::move(endings.all.front());
    }
    return false;
}

bool Journey::makeLeg(const Move& move, int quarry)
{
    if (fightOff(quarry))
        return false;
    const auto isThere = [&] {
        const core::Vec3& feet = m_rollout.feet();
        return core::groundDistance(feet, move.goal) < core::kBlock / 2
            && std::abs(feet.y - move.goal.y) < core::kBlock;
    };
    Outcome outcome = make(m_rollout, move);
    if (outcome != Outcome::Stopped && move.sort != Move::Sort::Walk)
        outcome = make(m_rollout, {.sort = Move::Sort::Walk, .goal = move.goal});
    if (outcome == Outcome::Stopped)
        return false;
    if (isThere())
        return true;
    const core::Vec3& feet = m_rollout.feet();
    const core::Vec3 ahead = core::stepToward(core::bearingBetween(feet, move.goal), core::kBlock * 3 / 4);
    const core::Vec3 blocked
        = move.sort == Move::Sort::Walk ? core::Vec3{feet.x + ahead.x, 0, feet.z + ahead.z} : move.goal;
    m_shut.push_back(Place::of(m_rollout.world(), blocked).cell);
    return false;
}

bool Journey::fightOff(int quarry)
{
    constexpr int tooNear = 3 * core::kBlock;
    const core::Entities& entities = m_rollout.entities();
    const core::Hull hull = core::hullOf(entities, m_rollout.slot());
    std::optional<int> foe;
    entities.forEach([&](int slot) {
        const core::Kind& kind = entities.kindOf(slot);
        const bool isThreat = kind.attack.weapon != core::Weapon::None
            || (kind.behaviour != core::Behaviour::None && m_rollout.roleOf(slot).harms);
        if (!foe && isThreat && slot != quarry && !entities.isPlayed(slot) && core::gapTo(entities, slot, hull, tooNear)
            && core::isInSight(m_rollout.world().land(), entities, m_rollout.slot(), hull, slot)
            && m_fought.insert(entities.at(core::Column::Id, slot)).second && canFight(m_rollout, slot))
            foe = slot;
    });
    if (!foe)
        return false;
    Rollout after = m_rollout;
    if (!duel(after, *foe, m_random) || hasDied(m_rollout.world(), after.world()))
        return false;
    m_rollout = std::move(after);
    return true;
}

} // namespace tsumiki::playtest
