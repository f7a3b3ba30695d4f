#include "editor/playtesting/Playtest.h"
#include "tests/bench/Measure.h"
#include "tests/support/LongErrand.h"
#include "tests/support/Yard.h"

#include <QTemporaryDir>
#include <QtConcurrentRun>

namespace tsumiki {
namespace {

/// From reading the project until it says that it can be won. What it has learned by then is kept.
double millisecondsToWin(const Project& project, const QString& home, playtest::Route& win)
{
    std::optional<Playtest> playtest;
    QFuture<Playtest::Outcome> work;
    const double milliseconds = millisecondsOf([&] {
        playtest.emplace(project, playtest::SearchOptions{.time = std::chrono::minutes(2)}, PlaytestExtras{home});
        work = QtConcurrent::run([&] { return playtest->run(); });
        while (!playtest->isWon() && !work.isFinished())
            QThread::msleep(1);
    });
    playtest->cancel();
    if (!work.result().isWon())
        qFatal("The long errand was not won");
    win = *work.result().report.win;
    return milliseconds;
}

} // namespace

void benchPlaytestsAfterEdits()
{
    const QTemporaryDir home;
    Project project = longErrand(30, 100, 10).project;
    playtest::Route win;
    print("Playtest 30 maps, to a win", millisecondsToWin(project, home.path(), win), "ms");
    int map = 0;
    const auto afterWall = [&](bool isOnRun) {
        const QString name = fill("map-%1", map += 2);
        const core::Cell cell = isOnRun ? cellOnRun(project, win, name, 25) : core::Cell();
        project.maps.at(name).editHeights().set(cell, 5);
        return millisecondsToWin(project, home.path(), win);
    };
    report("The same after an edit of one cell", 0, 5, [&] { return afterWall(false); });
    report("The same after a wall is put on the winning run", 0, 5, [&] { return afterWall(true); });
}

void benchPlaytests()
{
    for (const char* name : {"village", "adventure"}) {
        const Project project = Game::fromTemplate(name).project;
        quint32 seed = 0;
        report(fill("Playtest %1, to its whole report", name), 0, 5, [&] {
            return millisecondsOf([&] {
                if (!Playtest(project, {.seed = seed++}).run().isWon())
                    qFatal("%s was not won", name);
            });
        });
    }

    const auto printRate = [](const QString& name, const Project& project) {
        constexpr std::chrono::seconds time(3);
        const auto rate = [&] {
            qint64 ticks = 0;
            const double milliseconds
                = millisecondsOf([&] { ticks = Playtest(project, {.time = time}).run().report.searched; });
            return static_cast<double>(ticks) / milliseconds;
        };
        print("Ticks a second on " + name, medianOf(0, 5, rate), "thousand");
    };
    printRate("adventure", Game::fromTemplate("adventure").project);

    // Coins, posts and four slimes that wander, under a goal that is out of reach.
    Json things{{{"kind", "goal"}, {"y", 9000}}};
    for (int thing = 0; thing < 28; ++thing)
        things.push_back({{"kind",
                           thing < 4        ? "slime"
                               : thing < 12 ? "wall"
                                            : "coin"},
                          {"x", thing * 7 % 11 * 1000 - 5000},
                          {"z", thing % 2 == 0 ? -2000 - thing * 100 : 2000 + thing * 100}});
    const Yard yard(toBytes(things), R"({"kinds": {"goal": {"touch": {"result": "win"}},
        "coin": {"touch": {"result": "collect"}}, "slime": {"moves": "wander", "speed": 40}}})");
    printRate("a level of 30 things", yard.project);
}

} // namespace tsumiki
