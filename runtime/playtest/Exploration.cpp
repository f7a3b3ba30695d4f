#include "playtest/Exploration.h"

#include "core/match/WorldBytes.h"
#include "playtest/Playthrough.h"
#include "playtest/RandomWalk.h"
#include "playtest/Survey.h"
#include "playtest/Visits.h"

#include <thread>

namespace tsumiki::playtest {
namespace {

constexpr std::int64_t kTicksOfFirstPlaythrough = 2'000'000;
/// Later ones may take as many as the search has so far.
constexpr std::int64_t kLeastTicksOfPlaythrough = 10'000;

/// A check of a long game needs time to play the rest of it, with its lost battles. A short game is sooner searched.
std::int64_t ticksOfFirstPlaythrough(const SearchSetup& setup)
{
    constexpr std::int64_t ticksForEachOfWin = 20;
    if (!setup.parent)
        return kTicksOfFirstPlaythrough;
    const std::optional<Route>& win = setup.parent->win();
    return win && isLongGame(*win) ? ticksForEachOfWin * win->ticks() : kLeastTicksOfPlaythrough;
}

std::uint32_t nextDrawOf(core::Random random)
{
    return random.next();
}

} // namespace

bool isLongGame(const Route& win)
{
    return win.ticks() > 5 * 60 * core::kTicksPerSecond;
}

void runOnThreads(int threads, const std::function<void(int)>& work)
{
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < threads; ++helper)
        helpers.emplace_back(work, helper);
    work(0);
}

Exploration::Exploration(SearchContext& context, const core::World& start, SearchSetup setup, Guide guide)
    : m_context(context),
      m_start(start),
      m_archive(*context.game, context.goals, context.clearings, std::move(setup)),
      m_guide(std::move(guide)),
      m_firstDraw(nextDrawOf(start.random))
{
}

void Exploration::run(int threads, const std::function<bool()>& isDone)
{
    if (m_runs++ == 0)
        begin(isDone);
    if (m_archive.nodes().count() == 0)
        return;
    runOnThreads(threads, [&](int thread) {
        core::Random random(digestOf({static_cast<std::int64_t>(m_archive.setup().seed), m_runs, thread}));
        while (!isDone()) {
            if (const std::optional<SearchArchive::Briefing> briefing = m_archive.brief())
                runErrand(*briefing, random, isDone);
            else
                std::this_thread::yield();
        }
    });
}

std::optional<core::World> Exploration::matchAt(const Lead& lead, int tick) const
{
    const SearchNodes::Recipe recipe = m_archive.nodes().recipeFor(lead, tick);
    std::optional<core::World> world = core::worldFrom(m_context.game, *recipe.match);
    m_context.allowance.spend(recipe.route.ticks());
    const bool goesOn = world && recipe.route.follow([&](const Gesture& gesture) { return perform(*world, gesture); });
    return goesOn ? world : std::nullopt;
}

void Exploration::begin(const std::function<bool()>& isDone)
{
    std::int64_t ran = 0;
    const Rollout first(m_archive, m_start, {}, ran);
    if (m_guide && !m_archive.isWon())
        m_guide(first);
    if (!m_archive.isWon())
        playOn(first, m_archive.setup().seed, ticksOfFirstPlaythrough(m_archive.setup()), ran, isDone);
    if (m_archive.nodes().count() > 0)
        m_archive.debrief({Scheduler::Strategy::PlayOn, 0}, ran, false);
    m_context.allowance.spend(std::max<std::int64_t>(ran, 1));
}

void Exploration::runErrand(const SearchArchive::Briefing& briefing, core::Random& random,
                            const std::function<bool()>& isDone)
{
    const Scheduler::Errand& errand = briefing.errand;
    std::int64_t ran = briefing.recipe.route.ticks();
    bool isAtBrink = false;
    if (std::optional<core::World> world = core::worldFrom(m_context.game, *briefing.recipe.match)) {
        briefing.recipe.route.follow([&](const Gesture& gesture) { return perform(*world, gesture); });
        if (ran > 0)
            m_archive.keep(errand.node, *world);
        if (nextDrawOf(world->random) != m_firstDraw)
            m_archive.noteIncident(SearchArchive::Incident::Chance);

        constexpr int triesToACrossing = 20;
        Rollout rollout(m_archive, std::move(*world), briefing.bearing, ran);
        if (errand.isSurvey())
            isAtBrink = survey(rollout, briefing);
        else if (errand.strategy == Scheduler::Strategy::PlayOn)
            playOn(std::move(rollout), random.next(), std::max(m_archive.ticks(), kLeastTicksOfPlaythrough), ran,
                   isDone);
        else if (rollout.clearing() && rollout.canGoOn() && random.below(triesToACrossing) == 0)
            crossClearing(rollout);
        else if (const Moves moves = randomWalk(std::move(rollout), random); !moves.empty())
            m_archive.addKnack(briefing.bearing.place, moves);
    }
    ran = std::max<std::int64_t>(ran, 1);
    m_archive.debrief(errand, ran, isAtBrink);
    m_context.allowance.spend(ran);
}

bool Exploration::survey(const Rollout& rollout, const SearchArchive::Briefing& briefing)
{
    if (m_guide && !m_archive.isWon())
        m_guide(rollout);
    const bool opensKeyGroup = briefing.opensGroup && briefing.isGroupKey;
    if (rollout.canGoOn()) {
        if (opensKeyGroup && rollout.progress().isUnderWay)
            raceToThings(rollout);
        if (opensKeyGroup)
            waitOutTimers(rollout);
        if (rollout.clearing())
            crossClearing(rollout);
    }
    if (!m_archive.setup().parent)
        wasteItems(rollout, opensKeyGroup);
    return playtest::survey(rollout, briefing);
}

void Exploration::playOn(Rollout rollout, std::uint64_t seed, std::int64_t mostTicks, std::int64_t& ran,
                         const std::function<bool()>& isDone)
{
    // The allowance is told as it goes, so that `isDone` knows, and the errand tells it again.
    std::int64_t played = 0;
    const Route route = playThrough(rollout.world(), m_context.goals, seed, [&](int ticks) {
        played += ticks;
        m_context.allowance.spend(ticks);
        return played < mostTicks && !isDone();
    });
    m_context.allowance.spend(-played);
    ran += played;
    rollout.follow(route);
}

} // namespace tsumiki::playtest
