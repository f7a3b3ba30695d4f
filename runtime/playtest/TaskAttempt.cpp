#include "playtest/TaskAttempt.h"

#include "core/physics/Nearness.h"
#include "core/rules/Encounters.h"
#include "playtest/BlockPuzzle.h"
#include "playtest/Duel.h"
#include "playtest/Gains.h"
#include "playtest/ItemMoves.h"
#include "playtest/Journey.h"
#include "playtest/Tactics.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// For what is left to chance.
constexpr int kMostThrows = 100;

/// Changes while a clock is still short of its bounds.
Digest clocksOf(const core::World& world, const GoalAnalysis& goals)
{
    Digest digest = 0;
    for (const Counter& counter : goals.counters().all())
        digest += counter.isClock ? digestOf({counter.keyOf(world.variables.valueOf(counter.name))}) : 0;
    return digest;
}

/// One go at a task.
class Attempter {
public:
    Attempter(const Task& task, Rollout from, const Hopes& hopes, core::Random& random, std::int64_t& ticks)
        : m_task(task),
          m_rollout(std::move(from)),
          m_hopes(hopes),
          m_random(random),
          m_ticks(ticks),
          m_journey(m_rollout, hopes, random, ticks),
          m_map(m_rollout.world().mapIndex),
          m_id(task.slot == core::kNoSlot ? 0 : m_rollout.entities().at(core::Column::Id, task.slot))
    {
    }

    /// `preparation` is what to do with the equipment, once it is there.
    Attempt run(const Footpaths& paths, const std::optional<Gesture>& preparation)
    {
        if (m_task.sort == Task::Sort::Push)
            return solve(paths);
        drinkIfWeak();
        const core::World start = m_rollout.world();
        if (!arrive(paths)) {
            // It may have been met, or beaten, on the way.
            const bool isGone = m_task.slot != core::kNoSlot && m_rollout.world().mapIndex == m_map && !isThingThere();
            const bool isHeldUp = m_rollout.world().dialogue.shown() != nullptr;
            return {{.all = {m_rollout}, .canKill = isHeldUp}, isGone && !isHeldUp};
        }
        // What it has gained on the way would make any answer look good, even running away.
        const bool mayAsk = m_task.sort == Task::Sort::Talk || m_task.sort == Task::Sort::Touch;
        if (mayAsk && isThingThere() && Gains(start, m_rollout.world(), m_rollout.goals()).haveRisen)
            return {{.all = {m_rollout}}};
        if (preparation)
            m_rollout.act(*preparation);
        Attempt attempt = actOnce();
        for (int throws = 1; throws < kMostThrows && mayGoOtherwise(attempt); ++throws) {
            m_rollout = std::move(attempt.endings.all.front());
            attempt = actOnce();
        }
        return attempt;
    }

private:
    Attempt actOnce()
    {
        Attempt attempt{.isDone = act()};
        attempt.endings.canKill = m_task.sort == Task::Sort::Fight && !attempt.isDone;
        if (m_rollout.world().dialogue.shown()) {
            attempt.endings = converse(m_rollout, m_hopes, m_random, m_ticks);
            attempt.isDone = !attempt.endings.all.empty();
        }
        if (attempt.endings.all.empty())
            attempt.endings.all.push_back(m_rollout);
        return attempt;
    }

    /// Whether nothing has come of it, but that was left to chance.
    bool mayGoOtherwise(const Attempt& attempt) const
    {
        const Rollout& after = attempt.endings.all.front();
        return m_task.profile->isChancy && m_task.sort != Task::Sort::Wait && m_task.sort != Task::Sort::Fight
            && attempt.isDone && !attempt.endings.canKill && after.canGoOn() && after.world().mapIndex == m_map
            && after.vigour() >= m_rollout.vigour() && m_hopes.meritOf(after.world()) < Hopes::kGoodEnough;
    }

    bool isThingThere() const
    {
        return m_rollout.world().mapIndex == m_map && m_rollout.entities().holds(m_task.slot, m_id);
    }

    void drinkIfWeak()
    {
        for (int vigour = 0; std::exchange(vigour, m_rollout.vigour()) != m_rollout.vigour() && isWeak(m_rollout);) {
            if (const std::vector<Gesture> ways = waysToUseItems(m_rollout, true); !ways.empty())
                m_rollout.act(ways.front());
        }
    }

    Attempt solve(const Footpaths& paths)
    {
        const std::optional<Rollout> solved = BlockPuzzle(m_rollout, paths).solved(m_ticks);
        return {{.all = {solved.value_or(m_rollout)}}, true};
    }

    bool arrive(const Footpaths& paths)
    {
        if (!m_task.stand || m_task.sort == Task::Sort::Tread)
            return true;
        const core::Vec3 feet = m_task.stand->feet;
        const auto choose = [&](const Footpaths& fresh) -> const Footpaths::Stand* {
            if (m_task.slot == core::kNoSlot)
                return fresh.at(feet);
            if (!isThingThere())
                return nullptr;
            const Footpaths::Stand* beside = fresh.beside(m_rollout.world(), m_task.slot, kGapToThing);
            return beside ? beside : fresh.at(feet);
        };
        if (!m_journey.goTo(choose, paths.movesTo(*m_task.stand), m_task.slot))
            return false;
        // It may have wandered off meanwhile.
        constexpr int mostChases = 4;
        for (int chase = 0; chase < mostChases && hasStrayed(); ++chase) {
            if (!m_journey.goTo(choose, std::nullopt, m_task.slot))
                return false;
        }
        return true;
    }

    bool hasStrayed() const
    {
        const core::Entities& entities = m_rollout.entities();
        return m_task.slot != core::kNoSlot && isThingThere()
            && entities.kindOf(m_task.slot).behaviour != core::Behaviour::None
            && !core::gapTo(entities, m_task.slot, core::hullOf(entities, m_rollout.slot()), 4 * core::kBlock);
    }

    /// Returns whether it could.
    bool act()
    {
        switch (m_task.sort) {
        case Task::Sort::Talk:
        case Task::Sort::Touch:
        case Task::Sort::GoNear:
            return meet();
        case Task::Sort::Fight:
            return !isThingThere() || duel(m_rollout, m_task.slot, m_random);
        case Task::Sort::Press:
            return actNear({.key = static_cast<std::int16_t>(m_task.detail)});
        case Task::Sort::Use:
            return actNear({.handling = Gesture::Handling::Use, .item = m_task.item.value_or(0)});
        case Task::Sort::Equip:
            return actNear({.handling = Gesture::Handling::Equip, .item = m_task.item.value_or(0)});
        case Task::Sort::Tread:
            return tread();
        case Task::Sort::Wait:
            return wait();
        default:
            m_rollout.act({});
            return true;
        }
    }

    bool actNear(const Gesture& gesture)
    {
        if (m_task.slot != core::kNoSlot)
            meet();
        m_rollout.act(gesture);
        return true;
    }

    bool isTouching(core::Subject subject) const
    {
        return m_rollout.world().contacts.find(m_rollout.entities().at(core::Column::Id, m_rollout.slot()), subject);
    }

    /// A touch that has begun already sets nothing off.
    bool stepOff(const std::function<bool(const Footpaths::Stand&)>& isOff)
    {
        constexpr int farthest = 12 * Footpaths::kCellCost;
        const Footpaths paths(m_rollout, {}, farthest);
        m_ticks += paths.effort();
        const auto choose = [&](const Footpaths& fresh) {
            return fresh.nearest([&](const Footpaths::Stand& stand) {
                return stand.parent >= 0 && m_rollout.world().heights().bounds().contains(stand.cell) && isOff(stand);
            });
        };
        const Footpaths::Stand* stand = choose(paths);
        return m_journey.goTo(choose, stand ? std::optional(paths.movesTo(*stand)) : std::nullopt, m_task.slot);
    }

    bool meet()
    {
        const core::Entities& entities = m_rollout.entities();
        const auto isOff = [&](const Footpaths::Stand& stand) {
            const core::Hull hull = core::hullOf(entities, m_rollout.slot()).at(stand.feet);
            return !isThingThere() || !core::gapTo(entities, m_task.slot, hull, hull.radius * 3 / 2);
        };
        if (m_task.sort == Task::Sort::Touch && isThingThere()
            && isTouching(entities.at(core::Column::Thing, m_task.slot)) && !stepOff(isOff))
            return false;
        if (isThingThere()) {
            make(m_rollout,
                 {.sort = Move::Sort::Approach,
                  .goal = entities.vector(core::Column::X, m_task.slot),
                  .jumps = m_task.sort != Task::Sort::Talk});
        }
        return true;
    }

    bool tread()
    {
        const auto isOff = [this](const Footpaths::Stand& stand) { return stand.material != m_task.detail; };
        const auto isOn = [&](const Footpaths::Stand& stand) { return !isOff(stand); };
        const auto choose = [&](const Footpaths& paths) { return paths.nearest(isOn); };
        if (isTouching(-m_task.detail) && !stepOff(isOff))
            return false;
        // It may lead to another map. A touch takes effect a tick late.
        const bool isThere = m_journey.goTo(choose);
        if (isThere)
            m_rollout.act({});
        return isThere || m_rollout.world().mapIndex == m_task.destination;
    }

    /// Until something comes of it, or it is clear that nothing will.
    bool wait()
    {
        constexpr int longest = 600 * core::kTicksPerSecond;
        constexpr int stride = 10;
        const core::World& world = m_rollout.world();
        const GoalAnalysis& goals = m_rollout.goals();
        const Digest whole = ProgressKey(world, goals).whole;
        const int spawned = world.memory.of(world.mapIndex).spawnedCount;
        const int patience = m_task.profile->period * (m_task.profile->isChancy ? kMostThrows : 1) + stride;
        Digest clocks = clocksOf(world, goals);
        for (int ticks = 0, quiet = 0; ticks < longest && quiet <= patience; ticks += stride) {
            if (make(m_rollout, {.sort = Move::Sort::Wait, .ticks = stride}) == Outcome::Stopped)
                break;
            const ProgressKey progress(world, goals);
            if (progress.whole != whole || world.memory.of(world.mapIndex).spawnedCount > spawned)
                break;
            const Digest now = clocksOf(world, goals);
            quiet = std::exchange(clocks, now) != now || progress.isUnderWay ? 0 : quiet + stride;
        }
        return true;
    }

    const Task& m_task;
    Rollout m_rollout;
    const Hopes& m_hopes;
    core::Random& m_random;
    std::int64_t& m_ticks;
    Journey m_journey;
    int m_map;
    /// Of the task's thing.
    int m_id;
};

} // namespace

Attempt attemptTask(const Task& task, const Rollout& from, const Footpaths& paths, const Hopes& hopes,
                    core::Random& random, std::int64_t& ticks)
{
    const auto isGood = [&](const Attempt& attempt) {
        return hopes.meritOf(attempt.endings.all.front().world()) >= Hopes::kGoodEnough;
    };
    Attempt first = Attempter(task, from, hopes, random, ticks).run(paths, std::nullopt);
    if (!task.profile->readsEquipment || !first.isDone || first.endings.canKill || isGood(first))
        return first;
    for (const Gesture& change : waysToDress(from)) {
        if (Attempt other = Attempter(task, from, hopes, random, ticks).run(paths, change); isGood(other))
            return other;
    }
    return first;
}

} // namespace tsumiki::playtest
