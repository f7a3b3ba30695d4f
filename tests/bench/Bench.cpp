// The figures of docs/performance.md.

#include "MapEdits.h"
#include "ProjectFolder.h"
#include "Studio.h"

#include <QDir>

#include "Slicing.h"
#include <algorithm>
#include <cstdio>

using namespace tsumiki;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Prints the median of `runs` samples, after `warmUps` that do not count.
void report(const char* name, int warmUps, int runs, const std::function<double()>& sample)
{
    std::vector<double> samples(warmUps + runs);
    std::generate(samples.begin(), samples.end(), sample);
    std::sort(samples.begin() + warmUps, samples.end());
    std::printf("%-62s %8.2f ms  (median of %d)\n", name, samples[warmUps + runs / 2], runs);
    std::fflush(stdout);
}

template<typename Sender, typename Signal> void waitFor(Sender& sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

Project hills(int side)
{
    Project project = Game().map("0").project;
    core::Heightmap& heights = project.maps[kFirstMapName].heights = core::Heightmap(side, side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            heights.set({column, row}, qRound(5 + 5 * std::sin(column / 9.0) * std::cos(row / 11.0)));
    }
    return project;
}

void benchLargeMap()
{
    Studio studio(hills(1024));
    Session& session = studio.editor().preview().session();
    studio.viewportPicture();
    QTest::qWait(1000);
    int edits = 0;
    report("Edit one cell of it, from the key to the renderer", 2, 21, [&] {
        QTest::qWait(300);
        // With the host idle, the key's own event remeshes the chunk and hands it to Quick 3D.
        return millisecondsOf([&] { QTest::keyClick(&studio.grid(), ++edits % 2 == 0 ? '-' : '+'); });
    });

    studio.press(Qt::Key_B);
    studio.type("brushSize", "9");
    QWidget* grid = studio.grid().viewport();
    QPoint pointer = studio.grid().gridLayout().rectOf({5, 5, 1, 1}).center();
    QTest::mousePress(grid, Qt::LeftButton, {}, pointer);
    report("A step of a stroke with a brush of 9, to the renderer", 2, 11, [&] {
        QTest::qWait(300);
        pointer += QPoint(18, 18);
        return millisecondsOf([&] {
            QMouseEvent move(QEvent::MouseMove, pointer, pointer, Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(grid, &move);
        });
    });
    QTest::mouseRelease(grid, Qt::LeftButton);
    std::printf("%-62s %8lld MB\n", "The studio's resident memory then",
                residentBytes(QCoreApplication::applicationPid()) / 1'000'000);

    studio.window.document().undoStack().setClean();
    report("Open a 1,024 x 1,024 map, from disk to the screen", 0, 5, [&] {
        studio.window.document().close();
        QTest::qWait(700);
        return millisecondsOf([&] {
            studio.window.projectCommands().open(studio.folder());
            waitFor(session, &Session::frameReady);
            waitFor(studio.view(), &QQuickWindow::afterAnimating);
            waitFor(studio.view(), &QQuickWindow::frameSwapped);
        });
    });
}

void benchBoxes()
{
    const Game game = Game().visual(R"(
        const boxes = [];
        let frame = 0;
        export function init({ THREE, scene, camera }) {
            camera.position.set(0, 30, 40);
            camera.lookAt(0, 0, 0);
            const cube = new THREE.BoxGeometry(0.5, 0.5, 0.5), paint = new THREE.MeshStandardMaterial();
            for (let i = 0; i < 2000; i++) boxes.push(new THREE.Mesh(cube, paint));
            scene.add(...boxes);
        }
        export function update() {
            frame++;
            boxes.forEach((box, i) => box.position.set((i % 50) - 25, Math.sin(i + frame * 0.1), Math.floor(i / 50) - 20));
        })");
    const View view{{1280, 720}};
    Match match(game.project, {}, Session::Mode::Play);
    report("2,000 moving meshes, script and transfer, a frame", 300, 301,
           [&] { return millisecondsOf([&] { match.frame(1, view); }); });
    const DrawCounts counts = GameView().present(match.session.scene());
    std::printf("%-62s %8lld     (%lld triangles)\n", "2,000 moving meshes, draw calls", counts.calls,
                counts.triangles);
}

/// Times ticks in runs of 30, so that the messages around them do not count.
void reportTicks(const char* name, const Game& game)
{
    Match match(game.project);
    report(name, 10, 21, [&] {
        return millisecondsOf([&] {
                   match.session.fastForward(30, Json::array());
                   static_cast<void>(match.session.wait());
               })
            / 30;
    });
}

void benchDice()
{
    reportTicks("200 dice, thrown again every two seconds, a tick",
                Game(R"({"kinds": {"die": {"body": "rigid"}}})").rules(R"(
export function init(g) { for (let i = 0; i < 200; i++) g.spawn('die', { x: (i % 10) * 900 - 4000, y: 1000 + 900 * Math.floor(i / 100), z: (Math.floor(i / 10) % 10) * 900 - 4000 }); }
export function tick(g) { if (g.tick % 60 === 0) for (const die of g.entities()) g.body(die).push({ x: g.random(100) - 50, y: 200, z: g.random(100) - 50 }, { x: die.x + 100, y: die.y, z: die.z }); })"));
}

void benchHits()
{
    for (const int count : {10'000, 100'000}) {
        reportTicks(qPrintable(fill("%1 moving shots against %2 enemies, a tick", count / 10 * 9, count / 10)),
                    Game().rules(fill(R"(
export function init(g) {
const side = Math.round(2000 * Math.sqrt(%1));
for (let i = 0; i < %1; i++) g.spawn(i % 10 ? 'shot' : 'enemy', { x: g.random(side), z: g.random(side), vx: g.random(41) - 20, vz: g.random(41) - 20 });
}
export function tick(g) { g.state.hits = g.hits('shot', 'enemy').length; })",
                                      count)
                                     .toUtf8()));
    }
}

void waitForPicture(Studio& studio)
{
    waitFor(studio.player()->timeMachine(), &TimeMachine::frameReady);
    waitFor(studio.view(), &QQuickWindow::afterAnimating);
    waitFor(studio.view(), &QQuickWindow::frameSwapped);
}

void benchPlay()
{
    const Project blocks = Game::fromTemplate("blocks").project;
    Studio studio(blocks);
    report("Play to the first frame of blocks", 1, 7, [&] {
        studio.window.playControls().stop();
        QTest::qWait(900);
        return millisecondsOf([&] {
            studio.trigger("play");
            waitForPicture(studio);
        });
    });
    studio.player()->setPaused(true);
    int saves = 0;
    report("A visual.js saved elsewhere, to the screen", 1, 7, [&] {
        QTest::qWait(600);
        return millisecondsOf([&] {
            static_cast<void>(writeFile(studio.folder() + "/visual.js",
                                        blocks.files.at(kVisualFile) + "//" + QByteArray::number(++saves)));
            waitForPicture(studio);
        });
    });
}

void benchSeek(const QString& name)
{
    constexpr int fiveMinutes = 5 * 60 * core::kTicksPerSecond;
    Replay replay;
    replay.lines.push_back({{"tick", 0}, {"down", {"KeyW"}}});
    for (int tick = 0; tick < fiveMinutes; ++tick)
        replay.lines.push_back({{"tick", tick}, {"look", {{"yaw", tick * 4000}, {"pitch", -20'000}}}});
    Project project = Game::fromTemplate(name).project;
    project.settings["meta"]["lives"] = 999;
    TimeMachine machine(project, std::make_unique<Session>(Session::Mode::Play), [] { return View{{1280, 720}}; });
    machine.start(replay);
    machine.seek(fiveMinutes);
    QTest::qWait(2000);
    report(qPrintable("Seek back one tick at the end of five minutes of " + name), 1, 7, [&] {
        return millisecondsOf([&] {
            machine.seek(machine.position() - 1);
            waitFor(machine, &TimeMachine::frameReady);
        });
    });
}

void benchLargestGrid()
{
    Document document;
    MapCursor cursor(document);
    MapTools tools(cursor);
    HeightGrid grid(tools);
    document.open("unused", hills(core::kMaxMapSide));
    grid.resize(800, 800);
    grid.frame(cursor.map()->heights.bounds());
    report("Paint the whole grid of a 2,048 x 2,048 map", 2, 11, [&] { return millisecondsOf([&] { grid.grab(); }); });
}

void benchDetection()
{
    const QImage hero(TSUMIKI_SOURCE_DIR "/resources/templates/village/assets/hero.png");
    QImage sheet(4096, 4096, QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    for (int cell = 0; cell < 64 * 64; ++cell)
        painter.drawImage(cell % 64 * 64 + 12, cell / 64 * 64 + 4, hero, cell % 6 * 40, cell % 4 * 56, 40, 56);
    painter.end();
    report("Detect the layout of a 4,096 x 4,096 sheet", 1, 5,
           [&] { return millisecondsOf([&] { static_cast<void>(sliceImage(sheet)); }); });
}

void benchCheck()
{
    const QDir folder(corpusPath("models"));
    if (corpusPath("models").isEmpty()) {
        std::puts("Checking real models: skipped, because the corpus is not here");
        return;
    }
    QStringList models;
    for (const QFileInfo& file : folder.entryInfoList({"*.glb"}))
        models << file.filePath();
    const auto run = [&](const QString& program, const QString& first) {
        return millisecondsOf([&] {
            QProcess process;
            process.start(program, QStringList{first} + models);
            process.waitForFinished(-1);
        });
    };
    report("tsumiki check on the corpus's models", 1, 5,
           [&] { return run(QCoreApplication::applicationDirPath() + "/tsumiki", "check"); });
    report("The Khronos validator on the same", 1, 5,
           [&] { return run("node", TSUMIKI_SOURCE_DIR "/tests/support/validate.mjs"); });
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): a benchmark that cannot run may as well abort
{
    const Sandbox sandbox;
    const QApplication application(argc, argv);
    benchLargeMap();
    benchLargestGrid();
    benchBoxes();
    benchDice();
    benchHits();
    benchPlay();
    benchSeek("blocks");
    benchSeek("village");
    benchDetection();
    benchCheck();
}
