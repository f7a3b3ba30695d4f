#include "playtest/Survey.h"

#include "core/physics/Nearness.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "playtest/BlockPushes.h"
#include "playtest/Conversation.h"
#include "playtest/ItemMoves.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr int kLongestRun = 8;
constexpr int kTalksForLuck = 40;
constexpr std::size_t kMostThingsAtHand = 6;

class Surveyor {
public:
    Surveyor(const Rollout& origin, const SearchArchive::Briefing& briefing)
        : m_origin(origin), m_briefing(briefing), m_around(origin)
    {
    }

    bool run()
    {
        if (const core::Dialogue::Message* message = m_origin.world().dialogue.shown()) {
            for (const Gesture& gesture :
                 message->isShop ? waysToShop(m_origin) : answersTo(m_origin.world(), m_origin.goals()))
                answer(gesture);
            return true;
        }
        if (m_briefing.opensGroup && (m_origin.progress().isUnderWay || m_origin.goals().hasClock()))
            attempt({.sort = Move::Sort::Wait, .ticks = 20 * core::kTicksPerSecond});
        if (m_briefing.opensGroup)
            tryPushes(m_origin);
        if (!m_origin.isGrounded())
            steerInTheAir();
        meetThings();
        pressKeys();
        useItems();
        for (const core::Cell way : {core::Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            go(way);
        boardLifts();
        for (const Moves& moves : m_briefing.knacks) {
            Rollout rollout = m_origin;
            for (const Move& move : moves)
                make(rollout, move);
        }
        return m_isAtBrink;
    }

private:
    /// The first at a place tries every way out of it, so that a dead end can be told.
    bool isWorthTrying(const core::Vec3& feet) const { return m_briefing.isPioneer || m_origin.wants(feet); }

    /// Up to so many times in a row, until the progress key changes.
    void attempt(const Move& move, int times = 1)
    {
        Rollout rollout = m_origin;
        for (; times > 0 && rollout.progress().whole == m_origin.progress().whole; --times)
            make(rollout, move);
        m_isAtBrink = true;
    }

    void answer(const Gesture& gesture) const
    {
        Rollout rollout = m_origin;
        Route route;
        route.add({}, kTicksToThink);
        rollout.follow(route);
        rollout.act(gesture);
        // The start may be in a message, and have no node beside it yet.
        if (m_briefing.isPioneer && rollout.canGoOn())
            Surveyor(rollout, m_briefing).run();
    }

    void steerInTheAir()
    {
        attempt({.sort = Move::Sort::Walk, .goal = m_origin.feet()});
        if (m_origin.rise() <= 0)
            return;
        constexpr int reach = 3;
        core::forEachCell(core::CellRect{0, 0, 1, 1}.grown(reach), [&](core::Cell step) {
            for (const core::Vec3& top : m_around.landingsAt(step)) {
                if (top.y > m_origin.feet().y && m_origin.wants(top))
                    attempt({.sort = Move::Sort::Walk, .goal = top});
            }
        });
    }

    void meetThings()
    {
        const core::Entities& entities = m_origin.entities();
        const bool isArmed = m_origin.kind().attack.weapon != core::Weapon::None;
        const std::vector<int> atHand = m_around.thingsWithin(core::kBlock);
        std::size_t met = 0;
        for (const int slot : m_around.thingsWithin(isArmed ? 2 * core::kBlock : core::kBlock)) {
            const Role& role = m_origin.roleOf(slot);
            const core::Vec3 place = entities.vector(core::Column::X, slot);
            const bool isDrawn = (role.hasConsequences || role.leadsOn || !m_origin.isReached(slot))
                && std::binary_search(atHand.begin(), atHand.end(), slot);
            if ((!isDrawn && !(isArmed && role.isStruck)) || ++met > kMostThingsAtHand)
                continue;
            if (isArmed && role.isStruck)
                attempt({.sort = Move::Sort::Fight, .goal = place});
            if (isDrawn && role.isTarget())
                attempt({.sort = Move::Sort::Approach, .goal = place}, role.isChancy ? kTalksForLuck : 1);
            if (isDrawn
                && core::answers(m_origin.world(), entities.at(core::Column::Thing, slot), slot,
                                 core::trigger::Stomp()))
                attempt({.sort = Move::Sort::Pounce, .goal = place, .ticks = kLongestRun});
        }
    }

    /// What a key does may depend on the progress made, or on what is at hand.
    void pressKeys()
    {
        const std::map<core::Name, core::Key>& keys = m_origin.world().queue.triggers->pressKeys();
        if (keys.empty() || (!m_briefing.opensGroup && m_around.thingsWithin(2 * core::kBlock).empty()))
            return;
        for (const auto& each : keys)
            attempt({.sort = Move::Sort::Press, .key = each.second});
    }

    /// Likewise. A potion may be needed wherever the player is hurt.
    void useItems()
    {
        if (m_origin.world().blueprint().items.empty())
            return;
        const bool triesAll = m_briefing.opensGroup || !m_around.thingsWithin(2 * core::kBlock).empty();
        for (const Gesture& gesture : waysToUseItems(m_origin, !triesAll))
            Rollout(m_origin).act(gesture);
    }

    void go(core::Cell way)
    {
        if (!isWorthTrying(m_around.middleOf(way)))
            return;
        Rollout rollout = m_origin;
        const Outcome outcome = make(rollout, {.sort = Move::Sort::Walk, .goal = m_around.middleOf(way)});
        if (outcome != Outcome::Done)
            return leap(way, outcome == Outcome::Blocked);
        // Going on spares taking the match up again.
        core::Cell step = way;
        for (int nodes = 0; nodes < rollout.nodes() && nodes < kLongestRun;) {
            nodes = rollout.nodes();
            step = step + way;
            if (!rollout.wants(m_around.middleOf(step))
                || make(rollout, {.sort = Move::Sort::Walk, .goal = m_around.middleOf(step)}) != Outcome::Done)
                break;
        }
    }

    void leap(core::Cell way, bool isBlocked)
    {
        m_isAtBrink = true;
        core::Cell step;
        for (int cells = 1; cells <= (isBlocked ? 2 : m_origin.leapCells()) && m_origin.isGrounded(); ++cells) {
            step = step + way;
            for (const core::Vec3& top : m_around.landingsAt(step)) {
                const bool isUp = top.y > m_origin.feet().y;
                // Behind a wall there is nothing to aim for, unless it can be climbed.
                if ((cells > 1 || isUp) && (cells == 1 || !isBlocked || !m_around.landingsAt(way).empty())
                    && (isUp || !isBlocked ? isWorthTrying(top) : m_origin.wants(top)))
                    attempt({.sort = isBlocked ? Move::Sort::Hop : Move::Sort::Leap, .goal = top});
            }
        }
    }

    void boardLifts()
    {
        const core::Entities& entities = m_origin.entities();
        for (const int slot : m_origin.isGrounded() ? m_around.liftsWithin(3 * core::kBlock / 2) : std::vector<int>()) {
            std::vector<core::Vec3> stops = core::stopsOf(m_origin.world(), slot);
            const auto isNew = [&](core::Vec3 stop) {
                stop.y += core::statureOf(entities, slot);
                return m_origin.wants(stop);
            };
            m_isAtBrink = true;
            if (stops.empty() || m_briefing.isPioneer || std::any_of(stops.begin(), stops.end(), isNew))
                attempt({.sort = Move::Sort::Board, .goal = entities.vector(core::Column::X, slot)});
        }
    }

    const Rollout& m_origin;
    const SearchArchive::Briefing& m_briefing;
    Surroundings m_around;
    bool m_isAtBrink = false;
};

} // namespace

bool survey(const Rollout& origin, const SearchArchive::Briefing& briefing)
{
    return Surveyor(origin, briefing).run();
}

} // namespace tsumiki::playtest
