#include "playtest/RandomWalk.h"

#include "playtest/ItemMoves.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

namespace tsumiki::playtest {
namespace {

class Whims {
public:
    Whims(const Rollout& rollout, core::Random& random) : m_rollout(rollout), m_around(rollout), m_random(random) {}

    /// A step aside moves the take-off by less than a tick's walk, which the longest leaps need.
    Move shuffle() { return {.sort = Move::Sort::Dash, .ticks = 1 + below(below(6) + 1), .heading = 45 * below(8)}; }

    Move any()
    {
        const int roll = below(100);
        std::optional<Move> move;
        if (roll < 45)
            move = toLanding();
        else if (roll < 70)
            move = toThing();
        else if (roll < 76)
            move = toLift();
        else if (roll < 84)
            move = pause();
        else if (roll < 88)
            move = press();
        else if (roll < 92 && !waysToUseItems(m_rollout, false).empty())
            move = Move{.sort = Move::Sort::UseItem, .item = below(core::kMaxCoordinate)};
        if (!move)
            move = Move{
                .sort = Move::Sort::Dash, .ticks = 2 + below(24), .heading = 45 * below(8), .jumps = below(2) == 0};
        move->runs = below(8) > 0;
        move->attacks = m_rollout.kind().attack.weapon != core::Weapon::None && below(4) == 0;
        return *move;
    }

private:
    int below(int count) { return m_random.below(count); }
    template<typename Item> Item oneOf(const std::vector<Item>& items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

    Move pause()
    {
        const bool isLong = below(m_rollout.goals().hasClock() || m_rollout.progress().isUnderWay ? 30 : 600) == 0;
        return {.sort = Move::Sort::Wait, .ticks = 1 + below((isLong ? 120 : 3) * core::kTicksPerSecond)};
    }

    std::optional<Move> press()
    {
        const std::map<core::Name, core::Key>& keys = m_rollout.world().queue.triggers->pressKeys();
        if (keys.empty())
            return std::nullopt;
        return Move{.sort = Move::Sort::Press,
                    .key = std::next(keys.begin(), below(static_cast<int>(keys.size())))->second};
    }

    std::optional<Move> toLanding()
    {
        constexpr int looks = 12;
        const int reach = m_rollout.leapCells() * (m_rollout.rise() > 0 ? 2 : 1);
        for (int look = 0; look < looks; ++look) {
            core::Cell step{below(2 * reach + 1) - reach, below(2 * reach + 1) - reach};
            // Most leaps are built along a row or a column.
            if (below(3) == 0)
                (below(2) == 0 ? step.row : step.column) = 0;
            const std::vector<core::Vec3> landings = m_around.landingsAt(step);
            if (landings.empty())
                continue;
            const core::Vec3 top = oneOf(landings);
            if (!m_rollout.wants(top))
                continue;
            const Move::Sort sort = below(6) == 0 ? Move::Sort::Hop
                : below(8) == 0                   ? Move::Sort::Walk
                                                  : Move::Sort::Leap;
            return Move{.sort = sort, .goal = top, .ticks = below(2) == 0 ? 0 : 1 - below(below(10) + 3)};
        }
        return std::nullopt;
    }

    std::optional<Move> toThing()
    {
        std::vector<int> things = m_around.thingsWithin((m_rollout.leapCells() + below(6)) * core::kBlock);
        std::erase_if(things, [this](int slot) {
            const Role& role = m_rollout.roleOf(slot);
            return !role.hasConsequences && !role.leadsOn && !role.isStruck && m_rollout.isReached(slot);
        });
        if (things.empty())
            return std::nullopt;
        const int slot = oneOf(things);
        const bool fights = m_rollout.roleOf(slot).isStruck && m_rollout.kind().attack.weapon != core::Weapon::None;
        const Move::Sort sort = fights && below(3) > 0 ? Move::Sort::Fight
            : below(2) == 0                            ? Move::Sort::Pounce
                                                       : Move::Sort::Approach;
        return Move{.sort = sort,
                    .goal = m_rollout.entities().vector(core::Column::X, slot),
                    .ticks = sort == Move::Sort::Fight ? 0 : below(24),
                    .jumps = below(4) == 0};
    }

    std::optional<Move> toLift()
    {
        const std::vector<int> lifts = m_around.liftsWithin(m_rollout.leapCells() * core::kBlock);
        if (lifts.empty())
            return std::nullopt;
        return Move{.sort = Move::Sort::Board,
                    .goal = m_rollout.entities().vector(core::Column::X, oneOf(lifts)),
                    .ticks = below(30) - 15};
    }

    const Rollout& m_rollout;
    Surroundings m_around;
    core::Random& m_random;
};

} // namespace

Moves randomWalk(Rollout rollout, core::Random& random)
{
    Moves moves;
    const auto add = [&](const Move& move) {
        moves.push_back(move);
        make(rollout, move);
    };
    while (rollout.canGoOn() && moves.size() < 3 && random.below(5) < 2)
        add(Whims(rollout, random).shuffle());
    for (int left = 1 + random.below(3); left > 0 && rollout.canGoOn() && rollout.discoveries() == 0; --left)
        add(Whims(rollout, random).any());
    // Wherever it comes down.
    if (rollout.canGoOn() && !rollout.isGrounded())
        add({.sort = Move::Sort::Walk, .goal = rollout.feet()});
    return rollout.discoveries() > 0 ? moves : Moves();
}

} // namespace tsumiki::playtest
