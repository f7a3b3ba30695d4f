#include "playtest/WinSearch.h"

#include "playtest/Ramble.h"
#include "playtest/Shortening.h"
#include "playtest/Survey.h"

#include <thread>

namespace tsumiki::playtest {
namespace {

// Of the time that is allowed.
constexpr int kPercentToUse = 96;
constexpr int kPercentAfterWin = 25;
constexpr int kPercentToShorten = 12;

} // namespace

core::World startOf(std::shared_ptr<const core::Blueprint> game, std::uint32_t seed)
{
    core::World world(std::move(game), {.seed = seed, .hasCountdown = false});
    world.start();
    return world;
}

Search::Search(std::shared_ptr<const core::Blueprint> game, Wishes wishes)
    : m_game(std::move(game)),
      m_wishes(std::move(wishes)),
      m_stakes(std::make_unique<const Stakes>(*m_game)),
      m_logbook(std::make_unique<Logbook>(*m_game, *m_stakes, m_wishes.seed, m_wishes.bytes))
{
}

Search::~Search() = default;

Report Search::run()
{
    const core::World start = startOf(m_game, m_wishes.seed);
    if (playtest::isWon(start))
        return {.win = Route(), .hasGoal = true};
    if (!playerIn(start))
        return {.hasGoal = m_stakes->hasGoal(), .hasPlayer = false};

    std::int64_t hinted = 0;
    Scout(*m_logbook, start, {}, hinted).follow(m_wishes.hint);
    m_logbook->countTicks(hinted);
    {
        const int count
            = m_wishes.threads > 0 ? m_wishes.threads : static_cast<int>(std::thread::hardware_concurrency());
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < count; ++helper)
            helpers.emplace_back([this, helper] { explore(digestOf({m_wishes.seed, helper})); });
        explore(digestOf({m_wishes.seed}));
    }

    Report report = m_logbook->report();
    if (!report.win)
        return report;
    const std::int64_t ticks = std::clamp<std::int64_t>(std::int64_t{300} * report.win->ticks(), 100'000, 1'000'000);
    const int percent = std::min(percentGone() + kPercentToShorten, kPercentToUse);
    report.win = shortened(start, *report.win, [&, end = report.searched + ticks](int ran) {
        report.searched += ran;
        return report.searched < end && !m_isCancelled && percentGone() < percent;
    });
    return report;
}

bool Search::isWon() const
{
    return m_logbook->isWon();
}

std::int64_t Search::ticks() const
{
    return m_logbook->ticks();
}

std::vector<std::vector<core::Cell>> Search::trails() const
{
    return m_logbook->trails();
}

void Search::explore(std::uint64_t seed)
{
    core::Random random(seed);
    while (!isOver()) {
        const std::optional<Logbook::Briefing> briefing = m_logbook->brief();
        std::optional<core::World> world = briefing ? core::World::read(m_game, *briefing->recipe.match) : std::nullopt;
        if (!world) {
            std::this_thread::yield();
            continue;
        }
        std::int64_t ran = briefing->recipe.route.ticks();
        briefing->recipe.route.follow([&](const Gesture& gesture) { return perform(*world, gesture); });
        if (ran > 0)
            m_logbook->keep(briefing->errand.camp, *world);

        Scout scout(*m_logbook, std::move(*world), briefing->bearing, ran);
        bool isAtBrink = false;
        if (briefing->errand.isSurvey())
            isAtBrink = survey(scout, *briefing);
        else if (const Moves moves = ramble(std::move(scout), random); !moves.empty())
            m_logbook->addKnack(briefing->bearing.place, moves);
        m_logbook->debrief(briefing->errand, std::max<std::int64_t>(ran, 1), isAtBrink);
    }
}

bool Search::isOver()
{
    if (m_isCancelled || ticks() >= m_wishes.ticks)
        return true;
    if (!isWon())
        return percentGone() >= kPercentToUse || (!m_stakes->hasGoal() && m_logbook->isSettled());
    if (m_percentAtWin < 0)
        m_percentAtWin = percentGone();
    return percentGone() >= std::min(m_percentAtWin + kPercentAfterWin, kPercentToUse - kPercentToShorten)
        || m_logbook->isSettled();
}

int Search::percentGone() const
{
    return static_cast<int>(100 * (std::chrono::steady_clock::now() - m_began) / m_wishes.time);
}

} // namespace tsumiki::playtest
