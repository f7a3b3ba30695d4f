#include "playtest/WinSearch.h"

#include "core/match/WorldBytes.h"
#include "core/tick/Tick.h"
#include "playtest/RandomWalk.h"
#include "playtest/Shortening.h"
#include "playtest/Survey.h"

#include <thread>

namespace tsumiki::playtest {
namespace {

// Of the time that is allowed.
constexpr int kPercentToUse = 96;
constexpr int kPercentAfterWin = 25;
constexpr int kPercentToShorten = 12;

/// What only a map shows would make every kept match larger.
std::shared_ptr<const core::Blueprint> withoutExploring(const core::Blueprint& game)
{
    const auto copy = std::make_shared<core::Blueprint>(game);
    copy->hud.explores = false;
    return copy;
}

} // namespace

core::World startOf(std::shared_ptr<const core::Blueprint> game, std::uint32_t seed)
{
    core::World world(std::move(game), {.seed = seed, .hasCountdown = false});
    core::startMatch(world);
    return world;
}

WinSearch::WinSearch(std::shared_ptr<const core::Blueprint> game, SearchOptions options)
    : m_game(game->hud.explores ? withoutExploring(*game) : std::move(game)),
      m_options(std::move(options)),
      m_goals(std::make_unique<const GoalAnalysis>(*m_game)),
      m_archive(std::make_unique<SearchArchive>(*m_game, *m_goals, m_options.seed, m_options.bytes))
{
}

WinSearch::~WinSearch() = default;

Report WinSearch::run()
{
    const core::World start = startOf(m_game, m_options.seed);
    if (playtest::isWon(start))
        return {.win = Route(), .hasGoal = true};
    if (!playerIn(start))
        return {.hasGoal = m_goals->hasGoal(), .hasPlayer = false};

    std::int64_t hinted = 0;
    if (const Rollout first(*m_archive, start, {}, hinted); m_options.guide)
        m_options.guide(first);
    m_archive->countTicks(hinted);
    {
        const int count
            = m_options.threads > 0 ? m_options.threads : static_cast<int>(std::thread::hardware_concurrency());
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < count; ++helper)
            helpers.emplace_back([this, helper] { explore(digestOf({m_options.seed, helper})); });
        explore(digestOf({m_options.seed}));
    }

    Report report = m_archive->report();
    report.seed = m_options.seed;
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

bool WinSearch::isWon() const
{
    return m_archive->isWon();
}

std::int64_t WinSearch::ticks() const
{
    return m_archive->ticks();
}

std::vector<std::vector<core::Cell>> WinSearch::trails() const
{
    return m_archive->trails();
}

void WinSearch::explore(std::uint64_t seed)
{
    core::Random random(seed);
    while (!isOver()) {
        const std::optional<SearchArchive::Briefing> briefing = m_archive->brief();
        std::optional<core::World> world = briefing ? core::worldFrom(m_game, *briefing->recipe.match) : std::nullopt;
        if (!world) {
            std::this_thread::yield();
            continue;
        }
        std::int64_t ran = briefing->recipe.route.ticks();
        briefing->recipe.route.follow([&](const Gesture& gesture) { return perform(*world, gesture); });
        if (ran > 0)
            m_archive->keep(briefing->errand.node, *world);

        Rollout rollout(*m_archive, std::move(*world), briefing->bearing, ran);
        if (m_options.guide && briefing->errand.isSurvey() && !isWon())
            m_options.guide(rollout);
        bool isAtBrink = false;
        if (briefing->errand.isSurvey())
            isAtBrink = survey(rollout, *briefing);
        else if (const Moves moves = randomWalk(std::move(rollout), random); !moves.empty())
            m_archive->addKnack(briefing->bearing.place, moves);
        m_archive->debrief(briefing->errand, std::max<std::int64_t>(ran, 1), isAtBrink);
    }
}

bool WinSearch::isOver()
{
    if (m_isCancelled || ticks() >= m_options.ticks)
        return true;
    if (!isWon())
        return percentGone() >= kPercentToUse || (!m_goals->hasGoal() && m_archive->isSettled());
    if (m_percentAtWin < 0)
        m_percentAtWin = percentGone();
    return percentGone() >= std::min(m_percentAtWin + kPercentAfterWin, kPercentToUse - kPercentToShorten)
        || m_archive->isSettled();
}

int WinSearch::percentGone() const
{
    return static_cast<int>(100 * (std::chrono::steady_clock::now() - m_began) / m_options.time);
}

} // namespace tsumiki::playtest
