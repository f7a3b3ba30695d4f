#pragma once

#include "playtest/Exploration.h"
#include "playtest/Track.h"
#include "playtest/WinningRun.h"

namespace tsumiki::playtest {

/// Searches on from after the steps that a search with a win has logged, for those after which there is none.
class SoftLockSearch {
public:
    SoftLockSearch(SearchContext& context, const Exploration& main, bool doorsSave);

    /// Checks what has not been checked yet, while the main search rests.
    void run(const CheckLimits& limits);

    /// Those that are saved come first.
    std::vector<SoftLock> found() const;
    int uncheckedCount() const { return m_unchecked; }

private:
    struct Outlook {
        enum class Verdict { Won, Lost, Unknown };

        Verdict verdict = Verdict::Unknown;
        std::int64_t ticks = 0;
        /// Whether any try saved the game, or lost it.
        bool saves = false;
        bool ends = false;
    };
    struct Job {
        Suspect suspect;
        /// The others are checked only while that takes little time.
        bool isRequired = false;
        /// Whether its step is first to be taken again, for as long as there is something to spend.
        bool repeats = false;
    };

    std::vector<Job> jobs();
    /// Drops share one where they lead from and to the same parts of the game.
    Digest jobKeyOf(const TakenStep& taken) const;
    bool isOneWay(const TakenStep& taken) const;
    bool leadsIntoDeadEnd(const TakenStep& taken) const;
    Suspect repeated(Suspect suspect) const;
    /// Returns whether it could tell.
    bool check(const Suspect& suspect);
    /// For the first step on the way to `lead` after which there is no win.
    bool blame(const Lead& lead, const std::shared_ptr<const TakenStep>& taken, Outlook after);
    Outlook outlookAfter(const Lead& lead, const std::shared_ptr<const TakenStep>& taken);
    Outlook outlookAt(const Lead& lead, int tick, std::int64_t patience);
    bool isOutOfTime() const;
    /// A long game has too many states to exhaust. Where a playthrough wins it from the start, those stand in for that.
    bool isPlayedThrough();
    /// It is lost where each of several runs out of things to do.
    Outlook::Verdict playThroughFrom(const core::World& from);

    SearchContext& m_context;
    const Exploration& m_main;
    bool m_doorsSave;
    bool m_isLongGame;
    WinningRun m_run;
    Track m_track;
    CheckLimits m_limits;
    /// By the main search's places.
    std::vector<int> m_components;
    std::vector<bool> m_leadsOut;
    int m_unchecked = 0;
    std::atomic<std::int64_t> m_ticks = 0;
    std::int64_t m_optionalTicks = 0;

    std::mutex m_playthroughMutex;
    Outlook::Verdict m_playthroughOfStart = Outlook::Verdict::Unknown;

    mutable std::mutex m_mutex;
    std::map<std::shared_ptr<const TakenStep>, Outlook> m_outlooks;
    /// Each is a step, and whether it was repeated.
    std::set<std::pair<std::shared_ptr<const TakenStep>, bool>> m_checked;
    /// One for each step.
    std::map<Digest, SoftLock> m_found;
    /// The steps that some win is known to take.
    std::set<Digest> m_harmless;
};

} // namespace tsumiki::playtest
