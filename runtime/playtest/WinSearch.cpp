#include "playtest/WinSearch.h"

#include "core/tick/Tick.h"
#include "playtest/Rollout.h"
#include "playtest/Shortening.h"
#include "playtest/SoftLockSearch.h"
#include "playtest/TrapSearch.h"

#include <future>
#include <thread>

namespace tsumiki::playtest {
namespace {

/// Of the time that is left, for one round.
constexpr double kShareToExplore = 0.5;
constexpr double kShareForAnotherSeed = 0.3;
constexpr double kShareToCheck = 0.7;
/// Of all the time.
constexpr double kShareToShorten = 0.15;
/// For each check in the first round. Each later round allows more.
constexpr std::int64_t kTicksACheck = 1'000'000;
/// They are tried before anything is said to be out of reach.
constexpr int kOtherSeedsForMissed = 2;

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
    : m_options(std::move(options)),
      m_threads(m_options.threads > 0 ? m_options.threads
                                      : std::max<int>(1, static_cast<int>(std::thread::hardware_concurrency()))),
      m_context(std::make_unique<SearchContext>(game->hud.explores ? withoutExploring(*game) : std::move(game),
                                                m_options.time, m_options.ticks)),
      m_seed(m_options.seed),
      m_main(std::make_shared<Exploration>(*m_context, startOf(m_context->game, m_seed),
                                           SearchSetup{.seed = m_seed, .bytes = m_options.bytes / 3 * 2},
                                           m_options.guide))
{
}

WinSearch::~WinSearch() = default;

Report WinSearch::run()
{
    if (playtest::isWon(m_main->start()))
        return {.win = Route(), .seed = m_seed, .hasGoal = true};
    if (!playerIn(m_main->start()))
        return {.seed = m_seed, .hasGoal = m_context->goals.hasGoal(), .hasPlayer = false};

    const Allowance& allowance = m_context->allowance;
    std::optional<TrapSearch> traps;
    std::optional<SoftLockSearch> softLocks;
    std::future<Route> shortening;
    std::int64_t shorteningTicks = 0;
    CheckLimits limits{.threads = m_threads, .bytes = m_options.bytes / 3 / m_threads, .ticks = kTicksACheck};
    const auto uncheckedCount = [&] { return traps->uncheckedCount() + (softLocks ? softLocks->uncheckedCount() : 0); };
    for (int round = 0;; ++round, limits.ticks *= 2) {
        explore();
        const std::uint32_t seed = m_seed;
        if (needsAnotherSeed(round))
            tryAnotherSeed();
        if (!traps || m_seed != seed)
            traps.emplace(*m_context, *m_main);
        if (isWon() && !softLocks) {
            softLocks.emplace(*m_context, *m_main, m_options.doorsSave);
            shortening = std::async(m_threads > 1 ? std::launch::async : std::launch::deferred, &WinSearch::shorten,
                                    this, m_main->archive().win().value_or(Route()), std::ref(shorteningTicks));
        }
        m_stage = Stage::Checking;
        limits.until = allowance.after(kShareToCheck);
        traps->run(limits);
        if (softLocks)
            softLocks->run(limits);
        if (allowance.gone() >= 1 || (isSettled() && uncheckedCount() == 0 && !needsAnotherSeed(round)))
            break;
    }

    Report report = m_main->archive().report();
    report.traps = traps->found();
    report.unchecked = uncheckedCount();
    if (softLocks) {
        report.softLocks = softLocks->found();
        report.unchecked += m_main->archive().isExhausted() ? 0 : m_main->archive().stepLog().awaitedCount();
        m_stage = Stage::Shortening;
        if (Route win = shortening.get(); !report.win || win.ticks() < report.win->ticks())
            report.win = std::move(win);
    }
    report.seed = m_seed;
    report.searched = ticks() + shorteningTicks;
    return report;
}

void WinSearch::cancel()
{
    m_context->allowance.cancel();
}

bool WinSearch::isCancelled() const
{
    return m_context->allowance.isCancelled();
}

bool WinSearch::isWon() const
{
    return main()->archive().isWon();
}

std::int64_t WinSearch::ticks() const
{
    return m_context->allowance.ticks();
}

std::vector<std::vector<core::Cell>> WinSearch::trails() const
{
    return main()->archive().trails();
}

std::shared_ptr<Exploration> WinSearch::main() const
{
    const std::scoped_lock lock(m_mutex);
    return m_main;
}

bool WinSearch::isSettled() const
{
    const SearchArchive& archive = m_main->archive();
    return (archive.isWon() || !m_context->goals.hasGoal()) && archive.isSettled();
}

void WinSearch::explore()
{
    m_stage = Stage::Exploring;
    const Allowance& allowance = m_context->allowance;
    const double until = allowance.after(kShareToExplore);
    m_main->run(m_threads, [&] { return allowance.gone() >= until || isSettled(); });
}

bool WinSearch::needsAnotherSeed(int round) const
{
    const SearchArchive& archive = m_main->archive();
    const bool drewAtStart
        = core::Random(m_main->start().random).next() != core::World(m_context->game, {.seed = m_seed}).random.next();
    if ((!drewAtStart && !archive.hasSeen(SearchArchive::Incident::Chance)) || m_context->allowance.gone() >= 1)
        return false;
    if (!archive.isWon() && m_context->goals.hasGoal())
        return archive.isExhausted() || round == 1;
    return !archive.hasReachedAll() && archive.isExhausted() && m_otherSeeds < kOtherSeedsForMissed;
}

void WinSearch::tryAnotherSeed()
{
    const Allowance& allowance = m_context->allowance;
    const double until = allowance.after(kShareForAnotherSeed);
    const bool wantsWin = !isWon() && m_context->goals.hasGoal();
    // A small game has time for many.
    do {
        const std::uint32_t seed = m_options.seed + ++m_otherSeeds;
        const auto other = std::make_shared<Exploration>(*m_context, startOf(m_context->game, seed),
                                                         SearchSetup{.seed = seed, .bytes = m_options.bytes / 3});
        const SearchArchive& archive = other->archive();
        other->run(m_threads, [&] {
            return allowance.gone() >= until || archive.isExhausted()
                || (wantsWin ? archive.isWon() : archive.hasReachedAll());
        });
        m_main->archive().addReachedBy(archive);
        if (wantsWin && archive.isWon()) {
            other->archive().addReachedBy(m_main->archive());
            const std::scoped_lock lock(m_mutex);
            m_main = other;
            m_seed = seed;
            return;
        }
    } while (wantsWin && allowance.gone() < until);
}

Route WinSearch::shorten(const Route& win, std::int64_t& ran) const
{
    const Allowance& allowance = m_context->allowance;
    const std::int64_t most = std::clamp<std::int64_t>(std::int64_t{300} * win.ticks(), 100'000, 1'000'000);
    const double until = std::min(allowance.timeGone() + kShareToShorten, 1.0);
    return shortened(m_main->start(), win, [&](int ticks) {
        ran += ticks;
        return ran < most && allowance.timeGone() < until;
    });
}

} // namespace tsumiki::playtest
