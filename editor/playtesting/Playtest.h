#pragma once

#include "editor/playtesting/Findings.h"
#include "playtest/WinSearch.h"

#include <mutex>

namespace tsumiki {

/// One search for a way to win a project, and what it found in words.
class Playtest {
public:
    struct Outcome {
        bool isWon() const { return report.win.has_value(); }

        playtest::Report report = {};
        /// In a sentence.
        QString verdict = {};
        std::vector<Finding> findings = {};
        /// Whether it searched, and was not cut short. If not, it has no findings.
        bool isWhole = false;
    };

    Playtest(Project project, playtest::SearchOptions options);

    /// Call once, on any thread.
    Outcome run();
    /// Of a route of its outcome.
    Replay replayOf(const playtest::Route& route) const;
    /// As `tsumiki playtest` prints it.
    Json jsonOf(const Outcome& outcome) const;

    // Any thread may call these meanwhile, and afterwards.
    void cancel();
    bool isWon() const;
    qint64 ticks() const;
    /// 1 for each cell that a try has stood on.
    core::Grid trailOn(const QString& mapName) const;

private:
    std::shared_ptr<playtest::WinSearch> search() const;
    QString verdictOf(const playtest::Report& report, bool isCancelled) const;

    Project m_project;
    playtest::SearchOptions m_options;
    std::shared_ptr<const core::Blueprint> m_game;

    mutable std::mutex m_mutex;
    /// It is large, so only its trails are kept once it is over.
    std::shared_ptr<playtest::WinSearch> m_search;
    std::vector<std::vector<core::Cell>> m_trails;
    bool m_isCancelled = false;
};

} // namespace tsumiki
