#include "project/model/Joins.h"
#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "project/storage/ProjectFolder.h"
#include "tests/bench/Launch.h"
#include "tests/bench/PlayerParts.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Processes.h"

namespace tsumiki {
namespace {

const QByteArray kHoldingW = R"({"format": 3, "ticks": 100000}
{"tick": 0, "down": ["KeyW"]}
)";
constexpr int kMilestones = 3;

/// Its hero runs, so that a door comes about three times a second. It starts on grass, which `Launch` waits for.
Project hurried(Game game, int speed = 300)
{
    game.project.maps[kFirstMapName].editColours().ground = MapColours().of(1);
    return game.patch({{"kinds", {{"hero", {{"speed", speed}}}}}}).project;
}

/// The longest time between two pictures, among the first three of each new map.
void timeDoors(const QString& name, const QString& path)
{
    constexpr std::size_t doors = 25;
    PlayerParts parts(must(openGame(path)), must(readReplay(kHoldingW)));
    std::vector<double> longest;
    QString map;
    int framesOnMap = 0;
    QElapsedTimer sinceFrame;
    QEventLoop loop;
    const auto noteFrame = [&] {
        const double milliseconds = static_cast<double>(sinceFrame.nsecsElapsed()) / 1e6;
        sinceFrame.start();
        if (const QString& shown = parts.player.session().shownMap(); std::exchange(map, shown) != shown) {
            longest.push_back(0);
            framesOnMap = 0;
        }
        if (!longest.empty() && ++framesOnMap <= 3)
            longest.back() = std::max(longest.back(), milliseconds);
        if (longest.size() > doors + 1)
            loop.quit();
    };
    sinceFrame.start();
    QObject::connect(&parts.view, &QQuickWindow::frameSwapped, &loop, noteFrame, Qt::QueuedConnection);
    runPatiently(loop);
    // The first is the game's start, and the last is not over.
    const std::vector<double> times(longest.begin() + 1, longest.end() - 1);
    print("The longest wait for a frame at " + name, medianOf(times), "ms");
    print("The same, at the worst of 25", std::ranges::max(times), "ms");
}

/// Makes the player print a line when it gets to the end of each third of the maps: it warns of a missing sprite.
Project withMilestones(Project project)
{
    const auto count = static_cast<int>(project.maps.size());
    for (int part = 1; part <= kMilestones; ++part) {
        const QString name = fill("milestone-%1", part);
        project.settings.kinds[name].appearance.sprite = name;
        project.maps[largeGameMap(count * part / kMilestones - 1)].editThings().add({name, 5000, 5000});
    }
    return project;
}

/// Returns the most that the player and its host have had resident, in megabytes.
double walkThrough(const QString& name, const QString& path, const QString& replay)
{
    Launch launch({programPath("tsumiki-player"), {path, "--inputs", replay}});
    print("Launch to the first picture, " + name, launch.milliseconds().value_or(-1), "ms");
    for (int part = 1; part <= kMilestones; ++part) {
        if (!launch.waitForMessage(fill("milestone-%1", part)))
            qFatal("The player did not get through the game.");
        print(fill("The player's memory after %1 of %2 parts of its maps", part, kMilestones),
              static_cast<double>(familyBytes(launch.processId())) / 1e6, "MB");
    }
    return launch.peakMegabytes();
}

void benchDoorsOf(const QString& name, const LargeGameSize& size, const char* budget, double adventure)
{
    const QTemporaryDir work;
    const QString replay = work.filePath("run.jsonl");
    must(writeFile(replay, kHoldingW));
    {
        const Project project = withMilestones(hurried(largeGame(size).patch({{"budget", budget}})));
        must(createProject(work.filePath("folder"), project));
        must(writeFile(work.filePath("bundle"), must(writeBundle(project))));
    }
    for (const QString from : {"folder", "bundle"}) {
        const QString source = fill("%1, from a %2", name, from);
        timeDoors("a door, " + source, work.filePath(from));
        print("Its peak memory, times adventure's", walkThrough(source, work.filePath(from), replay) / adventure, "");
    }
}

double peakOfAdventure()
{
    OurCommand command("tsumiki-player", Game::fromTemplate("adventure").project);
    command.arguments << "--inputs" << TSUMIKI_SOURCE_DIR "/tests/replays/adventure.jsonl";
    const Launch launch(command);
    runFor(10'000);
    print("Peak memory of adventure, ten seconds in", launch.peakMegabytes(), "MB");
    return launch.peakMegabytes();
}

/// Its maps are joined in three columns, and a level lane with no door leads north through the first.
Project joinedInColumns()
{
    constexpr int rows = 30;
    constexpr int side = 20;
    const Game game
        = largeGame({.maps = 3 * rows, .side = side, .lines = 9000, .assets = 1200, .assetBytes = 90 << 20});
    Project project = hurried(game, 900);
    for (int index = 0; index < 3 * rows; ++index) {
        Map& map = project.maps[largeGameMap(index)];
        map.editHeights().paste({side / 2 - 1, 0}, core::Grid(2, side));
        ThingChanges doors;
        for (const Thing& thing : map.things()) {
            if (thing.kind == u"door")
                doors[thing.id] = std::nullopt;
        }
        map.editThings().apply(doors);
        if (index % rows > 0)
            joinEdges(project, largeGameMap(index - 1), core::Side::North, {largeGameMap(index)});
        if (index >= rows)
            joinEdges(project, largeGameMap(index - rows), core::Side::East, {largeGameMap(index)});
    }
    return project;
}

const LargeGameSize kFullSize{.assets = 4000, .assetBytes = qint64{300} << 20};

} // namespace

void benchDoors()
{
    benchDoorsOf("300 MiB", kFullSize, "large", peakOfAdventure());
}

void benchDoorsAtATenth()
{
    benchDoorsOf("30 MiB", kFullSize.tenth(), "large", peakOfAdventure());
}

void benchEdges()
{
    const QTemporaryDir work;
    must(createProject(work.filePath("game"), joinedInColumns()));
    timeDoors("a joined edge", work.filePath("game"));
}

void benchDoorsOfSmallGame()
{
    benchDoorsOf("a small game of 300 maps", {}, "small", peakOfAdventure());
}

} // namespace tsumiki
