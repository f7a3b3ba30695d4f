#pragma once

#include "playtest/Allowance.h"
#include "playtest/SearchArchive.h"

namespace tsumiki::playtest {

class Rollout;

/// What all the searches of one report share.
struct SearchContext {
    SearchContext(std::shared_ptr<const core::Blueprint> blueprint, std::chrono::milliseconds time, std::int64_t ticks)
        : allowance(time, ticks), game(std::move(blueprint)), goals(*game), clearings(goals)
    {
    }

    Allowance allowance;
    std::shared_ptr<const core::Blueprint> game;
    const GoalAnalysis goals;
    ClearingsCache clearings;
};

/// How much each search on from some moment of another may take.
struct CheckLimits {
    int threads = 1;
    std::size_t bytes = 0;
    std::int64_t ticks = 0;
    /// Of the allowance.
    double until = 1;
};

/// Whether the game that this wins is sooner played through than searched.
bool isLongGame(const Route& win);

/// Calls `work` with each number below `threads`, all at once, and waits for them.
void runOnThreads(int threads, const std::function<void(int)>& work);

/// One search, from one moment of a match. It can be stopped and run on.
class Exploration {
public:
    using Guide = std::function<void(const Rollout&)>;

    /// Until there is a win, `guide` is called with the start, and with each node before that is surveyed.
    Exploration(SearchContext& context, const core::World& start, SearchSetup setup, Guide guide = {});

    /// Until `isDone`, which any thread may call.
    void run(int threads, const std::function<bool()>& isDone);

    const core::World& start() const { return m_start; }
    SearchArchive& archive() { return m_archive; }
    const SearchArchive& archive() const { return m_archive; }
    /// The match at that tick on the way to `lead`.
    std::optional<core::World> matchAt(const Lead& lead, int tick) const;

private:
    void begin(const std::function<bool()>& isDone);
    void runErrand(const SearchArchive::Briefing& briefing, core::Random& random, const std::function<bool()>& isDone);
    bool survey(const Rollout& rollout, const SearchArchive::Briefing& briefing);
    void playOn(Rollout rollout, std::uint64_t seed, std::int64_t mostTicks, std::int64_t& ran,
                const std::function<bool()>& isDone);

    SearchContext& m_context;
    core::World m_start;
    SearchArchive m_archive;
    Guide m_guide;
    /// The first random number of a match that has drawn none since this search's start.
    std::uint32_t m_firstDraw;
    int m_runs = 0;
};

} // namespace tsumiki::playtest
