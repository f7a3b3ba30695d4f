#include "tests/bench/Launch.h"
#include "tests/bench/PlayerParts.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Processes.h"
#include "tests/support/editor/Studio.h"

#include <QSignalSpy>

namespace tsumiki {

namespace {

/// A paused game is stepped as each frame starts to draw. So the host and the renderer overlap as they do in play, and
/// neither the display's pace nor a lowered quality comes into it.
double timeFrame(Player& player, GameView& view)
{
    player.setPaused(true);
    QTest::qWait(1000);
    static_cast<void>(player.session().wait());
    const QObject stepper;
    QObject::connect(&view, &QQuickWindow::afterAnimating, &stepper, [&] { player.step(); });
    player.step();
    runFor(1500);
    const QSignalSpy frames(&player.timeMachine(), &TimeMachine::frameReady);
    const double milliseconds = millisecondsOf([] { runFor(3000); });
    return milliseconds / static_cast<double>(frames.size());
}

void compareStudioFrame(const QString& name, const Project& project)
{
    const double inPlayer = reportPlayerFrame(name, project);
    Studio studio(project);
    static_cast<void>(studio.play());
    for (int round = 0; round < 3; ++round) {
        QTest::qWait(300);
        studio.window.resize(studio.window.size() + kBenchSize - studio.view().size());
    }
    print("  in the studio, against that", timeFrame(*studio.player(), studio.view()) / inPlayer, "times");
}

void benchIdle(const Project& project)
{
    constexpr int seconds = 10;
    {
        const OurCommand command("tsumiki", project);
        const Launch studio(command);
        QTest::qWait(5000);
        const double before = familyCpuSeconds(studio.processId());
        QTest::qWait(seconds * 1000);
        print("Studio idle, with its hosts", 100 * (familyCpuSeconds(studio.processId()) - before) / seconds,
              "% of a core");
    }
    const Studio studio(project);
    QTest::qWait(3000);
    const QSignalSpy redraws(&studio.view(), &QQuickWindow::afterAnimating);
    QTest::qWait(5000);
    print("Studio idle, redraws in five seconds", static_cast<double>(redraws.size()), "");
}

} // namespace

double timePlayerFrame(const QString& name, const Project& project)
{
    PlayerParts parts(project);
    const double milliseconds = timeFrame(parts.player, parts.view);
    parts.view.grabWindow().save(picturePath(name + "-tsumiki"));
    return milliseconds;
}

double reportPlayerFrame(const QString& name, const Project& project)
{
    return report("A frame of " + name, 0, 1, [&] { return timePlayerFrame(name, project); });
}

void benchFrames()
{
    const double above = reportPlayerFrame("hills", hills(256));
    // Each stands on the near edge, the first in a valley and the second on a crest.
    for (const auto& [place, column] : {std::pair("valley", 42), {"crest", 14}}) {
        const QByteArray camera
            = fill("view.position.set(%1 + 9 * 18 * Math.PI - 512, %2, -511); view.lookAt(view.position.x, %2, 0);",
                   column, column == 14 ? 11.6 : 1.6)
                  .toUtf8();
        print("  against 256 x 256",
              reportPlayerFrame(fill("1024-hills-from-a-%1", place), hills(1024, camera)) / above, "times");
    }
    compareStudioFrame("boxes", boxes());
    compareStudioFrame("glade", glade());
}

void benchStarts()
{
    Project blocks = Game::fromTemplate("blocks").project;
    {
        Studio studio(blocks);
        report("Play to the first frame of blocks, with a warm host", 1, 7, [&] {
            studio.window.playControls().stop();
            QTest::qWait(900);
            return millisecondsOf([&] {
                studio.trigger("play");
                waitForPicture(studio.player()->session(), studio.view());
            });
        });
    }
    blocks.settings.meta.sky = {"#00c000", "#00c000"};
    const OurCommand studio("tsumiki", blocks);
    report("The studio's start, to blocks in its viewport", 1, 7,
           [&] { return Launch(studio).milliseconds().value_or(qInf()); });
    benchIdle(blocks);
}

void benchTemplates()
{
    for (const char* name : {"adventure", "blocks", "village", "dodge", "dodge3d", "shooter", "cube", "dice"}) {
        // Where the play-through would be over too soon, the player stands still.
        const Replay replay = playThrough(name);
        PlayerParts parts(Game::fromTemplate(name).project,
                          replay.length() > 10 * core::kTicksPerSecond ? std::optional(replay) : std::nullopt);
        runFor(4000);
        const QSignalSpy frames(&parts.player.timeMachine(), &TimeMachine::frameReady);

        const double milliseconds = millisecondsOf([] { runFor(6000); });
        print(name, 1000 * static_cast<double>(frames.size()) / milliseconds, "frames a second");
        parts.view.grabWindow().save(picturePath(name));
    }
}

} // namespace tsumiki
