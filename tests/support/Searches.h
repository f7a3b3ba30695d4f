#pragma once

#include "editor/playtesting/Playtest.h"
#include "tests/support/Games.h"

namespace tsumiki {

/// A finished search. It has one thread and a count of ticks, so that it never depends on speed.
struct Tested {
    explicit Tested(const Game& game, qint64 ticks = 400'000, playtest::SearchOptions options = {},
                    PlaytestExtras extras = PlaytestExtras());

    int ticks() const { return outcome.report.win.value_or(playtest::Route()).ticks(); }
    QStringList said(Finding::Sort sort) const;

    Project project;
    Playtest playtest;
    Playtest::Outcome outcome;
};

inline constexpr auto kGoal
    = R"({"kinds": {"goal": {"touch": {"result": "win"}}, "coin": {"touch": {"result": "collect"}}}})";

/// The hero is at the left end of the rows, and the goal at the right.
Game strip(const QString& row, const char* settings = "{}", const char* things = "[]");

/// A hundred random courses, or ten in a quick run, each searched for up to `ticks`.
QList<std::shared_ptr<Tested>> testCourses(bool canBeWon, qint64 ticks);

} // namespace tsumiki
