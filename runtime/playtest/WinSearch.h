#pragma once

#include "playtest/Report.h"

#include <atomic>
#include <chrono>

namespace tsumiki::playtest {

class SearchArchive;
class GoalAnalysis;
class Rollout;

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

/// Looks for a way to win a self-contained game by playing it: docs/architecture.md says how.
class WinSearch {
public:
    enum class Stage { Exploring, Shortening, Checking };

    WinSearch(std::shared_ptr<const core::Blueprint> game, SearchOptions options);
    ~WinSearch();

    /// Call once. It returns when the time is up, or when it has a win and finds nothing more.
    Report run();

    // Any thread may call these meanwhile.
    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }
    bool isWon() const;
    Stage stage() const { return m_stage; }
    std::int64_t ticks() const;
    /// The cells that tries have stood on, for each map. Some may come twice.
    std::vector<std::vector<core::Cell>> trails() const;

private:
    void explore(std::uint64_t seed);
    bool isOver();
    int percentGone() const;

    std::shared_ptr<const core::Blueprint> m_game;
    SearchOptions m_options;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    std::unique_ptr<const GoalAnalysis> m_goals;
    std::unique_ptr<SearchArchive> m_archive;
    std::atomic<bool> m_isCancelled = false;
    std::atomic<Stage> m_stage = Stage::Exploring;
    std::atomic<int> m_percentAtWin = -1;
};

/// The match that a search with that seed begins with.
core::World startOf(std::shared_ptr<const core::Blueprint> game, std::uint32_t seed);

} // namespace tsumiki::playtest
