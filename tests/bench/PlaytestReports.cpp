#include "editor/playtesting/Playtest.h"
#include "platform/Process.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/LongErrand.h"
#include "tests/support/QuestGame.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QtConcurrentRun>

#include <ctime>

namespace tsumiki {
namespace {

/// Processor time is that of all threads, and is what to go by on a busy machine.
void benchWholeReport(const QString& name, const Project& project)
{
    const auto processorSeconds
        = [began = std::clock()] { return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC; };
    QElapsedTimer timer;
    timer.start();
    Playtest playtest(project, {.time = std::chrono::minutes(2)});
    const QFuture<Playtest::Outcome> work = QtConcurrent::run([&] { return playtest.run(); });
    long long mostBytes = 0;
    for (bool isWon = false; !work.isFinished(); QThread::msleep(5)) {
        mostBytes = std::max(mostBytes, residentBytes(QCoreApplication::applicationPid()));
        if (isWon || !playtest.isWon())
            continue;
        isWon = true;
        print(fill("Playtest %1, to a win", name), static_cast<double>(timer.elapsed()) / 1000, "s");
        print("Its processor time", processorSeconds(), "s");
    }
    const playtest::Report found = work.result().report;
    if (!found.win || found.untried + found.unchecked > 0)
        qFatal("The report on %s is not whole", qPrintable(name));
    print(fill("Playtest %1, to its whole report", name), static_cast<double>(timer.elapsed()) / 1000, "s");
    print("Its processor time", processorSeconds(), "s");
    print("The peak memory so far", static_cast<double>(mostBytes) / 1e6, "MB");
}

} // namespace

void benchPlaytestReports()
{
    benchWholeReport("adventure", Game::fromTemplate("adventure").project);
    benchWholeReport("30 level maps with 630 villagers", longErrand(30, 100, 20).project);
    benchWholeReport("30 maps of hills with 600 villagers", largeGame(LargeGameSize().tenth()).project);
    benchWholeReport("a quest of 17 maps", questGame({.side = 21, .sideQuests = 4}).project);
}

} // namespace tsumiki
