#include "playtest/Playthrough.h"

#include "playtest/Gains.h"
#include "playtest/Journey.h"
#include "playtest/TaskAttempt.h"
#include "playtest/TaskNotes.h"

#include <algorithm>
#include <unordered_set>

namespace tsumiki::playtest {
namespace {

constexpr int kMostSecondThoughts = 12;
/// With no feat in between.
constexpr int kMostDeedsWithoutFeat = 500;
constexpr int kMostAimlessRepeats = 24;

/// Where a playthrough has got to, with all that it knows.
struct Standing {
    core::World world;
    Route route = Route();
    TaskNotes notes = TaskNotes();
    /// The facts that have held, and the whole states of progress.
    std::unordered_set<Digest> feats = {};
    std::unordered_set<Digest> states = {};
    Digest state = 0;
    /// Since the last deed.
    int idleStops = 0;

    void take(const core::World& next, const Route& way, const GoalAnalysis& goals)
    {
        const ProgressKey progress(next, goals);
        world = next;
        route.append(way);
        feats.insert(progress.feats.begin(), progress.feats.end());
        states.insert(state = progress.whole);
        ++idleStops;
    }
};

/// What one way to end a task has brought.
struct Yield {
    Yield(const Standing& from, const core::World& ending, const GoalAnalysis& goals)
        : gains(from.world, ending, goals),
          isWin(isWon(ending)),
          isDeath(!isWin && hasDied(from.world, ending)),
          healing(from.world.fights.seatWounds[0] - ending.fights.seatWounds[0])
    {
        const ProgressKey progress(ending, goals);
        feats = static_cast<int>(
            std::ranges::count_if(progress.feats, [&](Digest feat) { return !from.feats.contains(feat); }));
        hasSpawned = ending.memory.of(from.world.mapIndex).spawnedCount
            > from.world.memory.of(from.world.mapIndex).spawnedCount;
        isChange = progress.whole != from.state || hasSpawned;
        isNewState = !from.states.contains(progress.whole);
    }

    int merit(bool wantsHealing) const
    {
        constexpr int decisive = 1'000'000;
        if (isWin || isDeath)
            return isWin ? decisive : -decisive;
        return 100 * std::min(feats, 5) + (gains.haveRisen ? 70 : 0) - (gains.haveFallen ? 20 : 0)
            + (wantsHealing && healing > 0 ? 60 : 0) + std::clamp(healing, -10, 10) + (isNewState ? 1 : 0);
    }

    Gains gains;
    bool isWin;
    bool isDeath;
    int healing;
    int feats = 0;
    bool hasSpawned = false;
    bool isChange = false;
    bool isNewState = false;
};

class Player {
public:
    Player(const core::World& from, const GoalAnalysis& goals, std::uint64_t seed)
        : m_goals(goals), m_random(seed), m_now{from}
    {
        m_now.take(from, {}, goals);
    }

    Route run(const std::function<bool(int ticks)>& mayGoOn)
    {
        Route furthest;
        std::size_t mostFeats = 0;
        for (int thoughts = 0;; ++thoughts) {
            bool hasTime = true;
            while (hasTime && !isWon(m_now.world) && goOn())
                hasTime = mayGoOn(static_cast<int>(std::exchange(m_ticks, 0)));
            hasTime = mayGoOn(static_cast<int>(std::exchange(m_ticks, 0))) && hasTime;
            if (isWon(m_now.world) || m_now.feats.size() > mostFeats) {
                furthest = m_now.route;
                mostFeats = m_now.feats.size();
            }
            if (!hasTime || isWon(m_now.world) || m_forks.empty() || thoughts == kMostSecondThoughts)
                return furthest;
            m_now = std::move(m_forks.back());
            m_forks.pop_back();
            m_repeats = std::max(m_repeats, kMostDeedsWithoutFeat * 4 / 5);
        }
    }

private:
    /// Tries one task. Returns false where there is none.
    bool goOn()
    {
        const Rollout rollout(m_goals, m_now.world, m_ticks);
        const int longestWander = 40 + 4 * static_cast<int>(m_now.world.blueprint().mapNames.size());
        if (!playerIn(m_now.world) || m_now.world.heights().isEmpty() || m_now.idleStops > longestWander
            || m_repeats > kMostDeedsWithoutFeat)
            return false;
        if (!rollout.canGoOn() || core::isInScene(m_now.world)
            || rollout.entities().at(core::Column::Grounded, rollout.slot()) == 0)
            return settle(rollout);

        const Footpaths paths(rollout);
        constexpr int ticksOfPlanning = 20;
        m_ticks += paths.effort() + ticksOfPlanning;
        m_now.notes.arrive(rollout, paths, m_finder.tasksOf(rollout, paths));
        const std::optional<TaskNotes::Choice> choice = m_now.notes.choose(rollout, m_random);
        if (!choice)
            return false;
        const Attempt attempt
            = attemptTask(choice->task, rollout, paths, hopesFor(choice->task, rollout), m_random, m_ticks);
        judge(*choice, rollout, paths, attempt);
        return true;
    }

    /// For a player that is in the air, or is being spoken to.
    bool settle(Rollout rollout)
    {
        const Hopes hopes = hopesFor({}, rollout);
        Journey(rollout, hopes, m_random, m_ticks).resume();
        if (hasDied(m_now.world, rollout.world()) || !(isWon(rollout.world()) || rollout.isGrounded()))
            return false;
        m_now.take(rollout.world(), rollout.route(), m_goals);
        return true;
    }

    Hopes hopesFor(const Task& task, const Rollout& rollout)
    {
        constexpr int ofArrival = 1000;
        const auto meritOf = [this, destination = task.destination,
                              wantsHealing = m_now.notes.wantsHealing(rollout)](const core::World& ending) {
            const int arrival = ending.mapIndex == destination ? ofArrival : 0;
            return Yield(m_now, ending, m_goals).merit(wantsHealing) + arrival + m_random.below(4);
        };
        return {meritOf, task.isPurchase() ? task.item : std::nullopt};
    }

    void judge(const TaskNotes::Choice& choice, const Rollout& before, const Footpaths& paths, const Attempt& attempt)
    {
        const Task& task = choice.task;
        TaskNotes& notes = m_now.notes;
        const Rollout& after = attempt.endings.all.front();
        const Yield yield(m_now, after.world(), m_goals);
        if (yield.isWin)
            return m_now.take(after.world(), after.route(), m_goals);

        const bool isElsewhere = after.world().mapIndex != m_now.world.mapIndex
            || ((task.destination || task.profile->warps) && !paths.at(after.feet()));
        const bool isPassage
            = isElsewhere && (task.destination ? after.world().mapIndex == task.destination : attempt.isDone);
        const bool hasPushed = task.sort == Task::Sort::Push && after.route().ticks() > 0;
        const bool isOfUse = yield.feats > 0 || yield.gains.haveRisen || hasPushed
            || (task.sort == Task::Sort::Equip && yield.isChange) || (yield.healing > 0 && task.profile->heals);
        const bool isBeaten
            = yield.isDeath || (attempt.endings.canKill && (!attempt.isDone || (!isOfUse && !isPassage)));
        if (isBeaten || (!attempt.isDone && !isPassage && (!isOfUse || after.world().mapIndex != m_now.world.mapIndex)))
            return notes.noteFailure(task, before, isBeaten);
        if (yield.gains.haveFallen && choice.urgency == Urgency::Fresh && !choice.isOnTheWay && (isOfUse || isPassage))
            return notes.postpone(task, before, Urgency::Costly);
        if (!isPassage && !isOfUse)
            return judgeAimless(choice, before, after, yield);

        const bool hasRivals = addForks(choice, before, attempt, yield);
        // What it has done on the way says nothing of the task itself.
        if ((attempt.isDone || isPassage) && !hasRivals)
            notes.noteTried(task, before, urgencyAfter(choice, yield, isPassage));
        if (isPassage)
            notes.notePassage(task, after);
        m_now.take(after.world(), after.route(), m_goals);
        // What is bought or worn opens a way only by a condition, which its task will show, or by a higher jump.
        const bool isGear = task.isPurchase() || task.sort == Task::Sort::Equip;
        if (isOfUse)
            countDeed(task, isGear ? after.kind().jump > before.kind().jump : yield.feats > 0 || hasPushed);
    }

    static Urgency urgencyAfter(const TaskNotes::Choice& choice, const Yield& yield, bool isPassage)
    {
        if (choice.task.isPurchase() || (isPassage && !yield.gains.haveRisen))
            return Urgency::Never;
        if (choice.task.sort == Task::Sort::Wait)
            return Urgency::Repeat;
        // A dial rises too, but it goes round.
        if (!yield.gains.haveRisen || choice.urgency == Urgency::Last)
            return Urgency::Last;
        return yield.gains.haveFallen ? Urgency::Trade : Urgency::Repeat;
    }

    /// For a task that has changed nothing, or nothing that is known to be of use.
    void judgeAimless(const TaskNotes::Choice& choice, const Rollout& before, const Rollout& after, const Yield& yield)
    {
        const Task& task = choice.task;
        TaskNotes& notes = m_now.notes;
        const bool isWait = task.sort == Task::Sort::Wait;
        // Time may have run out on the way.
        if (!isWait && !yield.gains.haveFallen && task.signatureIn(after.world()) != task.signatureIn(m_now.world)
            && after.goals().hasClock())
            return notes.noteFailure(task, before, false);
        const bool isItsTurn = (choice.urgency == Urgency::Last || isWait) && !choice.isOnTheWay;
        const bool goesOn = yield.isChange
            && (yield.isNewState || yield.hasSpawned || notes.repeatsOf(task) < kMostAimlessRepeats || !isItsTurn);
        notes.noteShut(task, before);
        notes.noteTried(task, before, !goesOn ? Urgency::Never : isWait ? Urgency::Repeat : Urgency::Last);
        if (goesOn && isItsTurn) {
            m_now.take(after.world(), after.route(), m_goals);
            countDeed(task, false);
        }
    }

    void countDeed(const Task& task, bool isFeat)
    {
        m_now.notes.noteDeed(task, isFeat);
        m_now.idleStops = 0;
        m_repeats = isFeat ? 0 : m_repeats + 1;
    }

    /// Keeps what it could have done instead, for when it gets stuck. Returns whether another ending had a feat.
    bool addForks(const TaskNotes::Choice& choice, const Rollout& before, const Attempt& attempt, const Yield& yield)
    {
        const bool isRisk = choice.urgency == Urgency::OneWay || (yield.gains.haveFallen && yield.feats > 0);
        if (isRisk && choice.urgency < Urgency::Repeat && !choice.isOnTheWay)
            m_forks.emplace_back(m_now).notes.postpone(choice.task, before, Urgency::Last);

        const std::vector<Digest> taken = ProgressKey(attempt.endings.all.front().world(), m_goals).feats;
        const auto isRival
            = [&](Digest feat) { return !m_now.feats.contains(feat) && std::ranges::count(taken, feat) == 0; };
        bool hasRivals = false;
        for (const Rollout& other : std::span(attempt.endings.all).subspan(1)) {
            if (attempt.endings.canKill || std::ranges::none_of(ProgressKey(other.world(), m_goals).feats, isRival))
                continue;
            m_forks.emplace_back(m_now).take(other.world(), other.route(), m_goals);
            hasRivals = yield.feats > 0;
        }
        return hasRivals;
    }

    const GoalAnalysis& m_goals;
    core::Random m_random;
    std::int64_t m_ticks = 0;
    TaskFinder m_finder;
    Standing m_now;
    /// The latest last.
    std::vector<Standing> m_forks;
    int m_repeats = 0;
};

} // namespace

Route playThrough(const core::World& from, const GoalAnalysis& goals, std::uint64_t seed,
                  const std::function<bool(int ticks)>& mayGoOn)
{
    return Player(from, goals, seed).run(mayGoOn);
}

} // namespace tsumiki::playtest
