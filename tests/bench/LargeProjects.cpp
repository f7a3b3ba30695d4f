#include "editor/edits/MapEdits.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Games.h"
#include "tests/support/Processes.h"
#include "tests/support/Programs.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

double megabytesOf(qint64 process)
{
    return static_cast<double>(familyBytes(process)) / 1e6;
}

void benchManyMaps()
{
    Project project = hills(core::kMaxMapSide);
    project.files.clear();
    const QTemporaryDir work;
    const auto start = [&](const QString& name, const QString& folder) {
        must(createProject(work.filePath(folder), project));
        return report(name, 1, 5, [&] {
            return millisecondsOf([&] {
                if (runProgram(fill("tsumiki simulate %1 --ticks 1 --json", folder), work.path()).status != 0)
                    qFatal("The game did not start.");
            });
        });
    };
    const double one = start("Launch and start a game with one map of 2,048 x 2,048", "one");
    for (int map = 1; map < 25; ++map)
        project.maps[QString::number(map)] = project.maps[kFirstMapName];
    print("Times as long", start("The same with 25 such maps", "many") / one, "");
}

void benchManyThings()
{
    constexpr int side = 256;
    Project project = Game(R"({"kinds": {"post": {"appearance": {"shape": "box"}}}})").project;
    Map& map = project.maps[kFirstMapName] = Map(core::Heightmap(side, side));
    for (int thing = 0; thing < 50'000; ++thing) {
        const core::Vec3 top = map.heights().topOf({thing % side, thing / side});
        map.editThings().add({"post", static_cast<double>(top.x), static_cast<double>(top.z)});
    }
    Studio studio(project);
    studio.viewportPicture();
    studio.press(Qt::Key_O);
    studio.editor().cursor().chooseThings({studio.editor().cursor().map()->things().begin()->id});
    int moves = 0;
    const auto move = [&] {
        const double milliseconds
            = millisecondsOf([&] { QTest::keyClick(&studio.grid(), ++moves % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); });
        static_cast<void>(eventually([&] { return studio.editor().preview().isUpToDate(); }));
        return milliseconds;
    };
    report("Move one of 50,000 things, in the document", 10, 11, move);
    const double before = megabytesOf(QCoreApplication::applicationPid());
    report("The same, until the host has made its frame", 0, 21, [&] { return millisecondsOf(move); });
    print("The studio's and its hosts' memory grew over those by",
          megabytesOf(QCoreApplication::applicationPid()) - before, "MB");
    studio.window.document().undoStack().setClean();
}

void benchWholeMapEdits()
{
    Document document;
    document.open({"unused", hills(core::kMaxMapSide)});
    const core::Heightmap original = document.map(kFirstMapName)->heights();
    const double before = megabytesOf(QCoreApplication::applicationPid());
    int edits = 0;
    report("Raise or replace a whole map of 2,048 x 2,048", 0, 200, [&] {
        return millisecondsOf([&] {
            if (++edits % 2 == 0)
                raiseCells(document, kFirstMapName, original.bounds(), 1);
            else
                replaceHeights(document, kFirstMapName,
                               original.copy({edits, edits, original.width(), original.depth()}), {});
        });
    });
    document.undoStack().setIndex(0);
    if (document.undoStack().count() != edits || document.map(kFirstMapName)->heights() != original)
        qFatal("Not every edit was undone.");
    print("Memory that 200 of those take", megabytesOf(QCoreApplication::applicationPid()) - before, "MB");
}

} // namespace

void benchLargeProjects()
{
    benchWholeMapEdits();
    benchManyMaps();
    benchManyThings();
}

} // namespace tsumiki
