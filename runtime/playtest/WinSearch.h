#pragma once

#include "playtest/Report.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace tsumiki::playtest {

class Exploration;
class Rollout;
struct SearchContext;

struct SearchOptions {
    /// Of the match, and of the search's own choices.
    std::uint32_t seed = 0;
    std::chrono::milliseconds time = std::chrono::seconds(30);
    /// With one thread, a search that this ends comes out the same every time.
    std::int64_t ticks = std::numeric_limits<std::int64_t>::max();
    /// 0 is one for each core.
    int threads = 0;
    /// For what it keeps.
    std::size_t bytes = std::size_t{330} << 20;
    /// Whether arriving on another map writes the autosave.
    bool doorsSave = false;
    /// Until there is a win, any thread calls it with the start, and with each node before that is surveyed.
    std::function<void(const Rollout&)> guide = {};
};

/// Looks for a way to win a self-contained game, and for ways to get stuck in it, by playing it:
/// docs/architecture.md says how.
class WinSearch {
public:
    enum class Stage { Exploring, Shortening, Checking };

    WinSearch(std::shared_ptr<const core::Blueprint> game, SearchOptions options);
    ~WinSearch();

    /// Call once. It returns when the time is up, or when it has a win and nothing is left to look into.
    Report run();

    // Any thread may call these meanwhile.
    void cancel();
    bool isCancelled() const;
    bool isWon() const;
    Stage stage() const { return m_stage; }
    std::int64_t ticks() const;
    /// The cells that tries have stood on, for each map. Some may come twice.
    std::vector<std::vector<core::Cell>> trails() const;

private:
    std::shared_ptr<Exploration> main() const;
    /// Whether the main search has done all that it can for the report.
    bool isSettled() const;
    void explore();
    bool needsAnotherSeed(int round) const;
    /// It becomes the main search if it wins where that has not.
    void tryAnotherSeed();
    /// Adds the ticks that it runs to `ran`.
    Route shorten(const Route& win, std::int64_t& ran) const;

    SearchOptions m_options;
    int m_threads;
    std::unique_ptr<SearchContext> m_context;
    std::uint32_t m_seed;
    int m_otherSeeds = 0;
    std::atomic<Stage> m_stage = Stage::Exploring;
    /// Only the thread that runs it changes this, and holds the lock for that.
    std::shared_ptr<Exploration> m_main;
    mutable std::mutex m_mutex;
};

/// The match that a search with that seed begins with.
core::World startOf(std::shared_ptr<const core::Blueprint> game, std::uint32_t seed);

} // namespace tsumiki::playtest
