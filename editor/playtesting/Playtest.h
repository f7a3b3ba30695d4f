#pragma once

#include "editor/playtesting/Findings.h"
#include "playtest/KnownTracks.h"
#include "playtest/WinSearch.h"

#include <mutex>

namespace tsumiki {

/// What a playtest does besides searching.
struct PlaytestExtras {
    /// The folder or the bundle that the game came from. With one, it goes on from what earlier playtests have learned.
    QString home = {};
    bool estimatesDifficulty = false;
};

/// One search for a way to win a project, and what it found in words.
class Playtest {
public:
    struct Outcome {
        bool isWon() const { return report.win.has_value(); }

        playtest::Report report = {};
        /// Nothing unless it was asked for, there is a win, and it was not cut short.
        std::optional<std::vector<playtest::HardSpot>> hard = {};
        /// In a sentence.
        QString verdict = {};
        std::vector<Finding> findings = {};
    };

    Playtest(Project project, playtest::SearchOptions options, PlaytestExtras extras = PlaytestExtras());

    /// Call once, on any thread.
    Outcome run();
    /// Of a route of its outcome.
    Replay replayOf(const playtest::Route& route) const;
    /// As `tsumiki playtest` prints it.
    Json jsonOf(const Outcome& outcome) const;

    // Any thread may call these meanwhile, and afterwards.
    void cancel();
    bool isWon() const;
    /// What it is doing, in a sentence.
    QString activity() const;
    /// 1 for each cell that a try has stood on.
    core::Grid trailOn(const QString& mapName) const;

private:
    std::shared_ptr<playtest::WinSearch> search() const;
    playtest::Report searchWith(const playtest::KnownTracks& known);
    void remember(const playtest::Report& report, playtest::KnownTracks known) const;
    QString verdictOf(const playtest::Report& report) const;

    Project m_project;
    playtest::SearchOptions m_options;
    PlaytestExtras m_extras;
    std::shared_ptr<const core::Blueprint> m_game;
    /// Of the match that its outcome's routes are played in.
    std::uint32_t m_seed = 0;
    std::atomic<bool> m_isWon = false;
    std::atomic<bool> m_isCancelled = false;

    mutable std::mutex m_mutex;
    /// It is large, so only its trails are kept once it is over.
    std::shared_ptr<playtest::WinSearch> m_search;
    std::vector<std::vector<core::Cell>> m_trails;
};

} // namespace tsumiki
