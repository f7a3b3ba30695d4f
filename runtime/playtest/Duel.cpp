#include "playtest/Duel.h"

#include "core/rules/Triggering.h"
#include "playtest/Gains.h"
#include "playtest/Tactics.h"

namespace tsumiki::playtest {
namespace {

constexpr int kMostBouts = 200;
/// A boss may be out of reach, or proof against blows, for this many seconds.
constexpr int kMostIdleBouts = 15;
constexpr int kDodgesABout = 6;

bool canStomp(const Rollout& rollout, int slot)
{
    return rollout.kind().jump > 0
        && core::answers(rollout.world(), rollout.entities().at(core::Column::Thing, slot), slot,
                         core::trigger::Stomp());
}

bool canStrike(const Rollout& rollout, int slot)
{
    return rollout.kind().attack.weapon != core::Weapon::None
        && (rollout.roleOf(slot).isStruck || core::maxHealthOf(rollout.world(), slot) > 0);
}

class Duellist {
public:
    Duellist(const Rollout& rollout, int slot, core::Random& random)
        : m_slot(slot),
          m_id(rollout.entities().at(core::Column::Id, slot)),
          m_map(rollout.world().mapIndex),
          m_random(random)
    {
    }

    bool run(Rollout& rollout)
    {
        if (core::maxHealthOf(rollout.world(), m_slot) == 0) {
            rollout = bestBout(rollout);
            return true;
        }
        int least = healthLeft(rollout);
        for (int bout = 0, idle = 0; bout < kMostBouts && idle < kMostIdleBouts && rollout.canGoOn(); ++bout) {
            Rollout next = bestBout(rollout);
            const bool isDead = hasDied(rollout.world(), next.world());
            rollout = std::move(next);
            if (isDead || healthLeft(rollout) == 0)
                return !isDead;
            idle = healthLeft(rollout) < least ? 0 : idle + 1;
            least = std::min(least, healthLeft(rollout));
        }
        return rollout.world().dialogue.shown() != nullptr;
    }

private:
    /// The foe's. It is 1 for one that has none, and 0 once it is gone.
    int healthLeft(const Rollout& rollout) const
    {
        const bool isThere = rollout.world().mapIndex == m_map && rollout.entities().holds(m_slot, m_id);
        return isThere && !isWon(rollout.world()) ? std::max(core::healthOf(rollout.world(), m_slot), 1) : 0;
    }

    void attack(Rollout& rollout, bool prefersStomp)
    {
        if (healthLeft(rollout) == 0)
            return;
        const core::Vec3 goal = rollout.entities().vector(core::Column::X, m_slot);
        if (canStrike(rollout, m_slot) && !(prefersStomp && canStomp(rollout, m_slot)))
            make(rollout, {.sort = Move::Sort::Fight, .goal = goal, .ticks = core::kTicksPerSecond});
        else
            make(rollout, {.sort = Move::Sort::Pounce, .goal = goal, .ticks = 6 + m_random.below(12)});
    }

    void dodge(Rollout& rollout)
    {
        const int ticks = 3 + m_random.below(20);
        const int heading = 45 * m_random.below(8);
        if (m_random.below(5) == 0)
            make(rollout, {.sort = Move::Sort::Wait, .ticks = ticks});
        else
            make(rollout,
                 {.sort = Move::Sort::Dash, .ticks = ticks, .heading = heading, .jumps = m_random.below(4) == 0});
    }

    /// The share of the foe's health that it has taken, less that of its own that it has lost.
    std::int64_t scoreOf(const Rollout& before, const Rollout& after) const
    {
        constexpr std::int64_t whole = 1000;
        if (hasDied(before.world(), after.world()))
            return -10 * whole;
        const int own = std::max(core::healthOf(before.world(), before.slot()), 1);
        const int hits = std::max(before.vigour() - after.vigour(), 0);
        return whole * (healthLeft(before) - healthLeft(after)) / healthLeft(before) - whole * hits / (own + 1);
    }

    Rollout bestBout(const Rollout& from)
    {
        Rollout best = from;
        attack(best, false);
        const bool staysWhenStruck = core::maxHealthOf(from.world(), m_slot) == 0 && !canStomp(from, m_slot);
        for (int count = 0; count < kDodgesABout; ++count) {
            if (best.vigour() >= from.vigour() && (staysWhenStruck || scoreOf(from, best) > 0))
                break;
            Rollout other = from;
            dodge(other);
            // The last is a retreat, for when any attack would hurt.
            if (count + 1 < kDodgesABout)
                attack(other, count % 2 == 0);
            if (scoreOf(from, other) > scoreOf(from, best))
                best = std::move(other);
        }
        return best;
    }

    int m_slot;
    int m_id;
    int m_map;
    core::Random& m_random;
};

} // namespace

bool canFight(const Rollout& rollout, int slot)
{
    return canStrike(rollout, slot) || canStomp(rollout, slot);
}

bool duel(Rollout& rollout, int slot, core::Random& random)
{
    return Duellist(rollout, slot, random).run(rollout);
}

} // namespace tsumiki::playtest
