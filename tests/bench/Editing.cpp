#include "editor/edits/MapEdits.h"
#include "editor/map/Footprints.h"
#include "importers/sheets/Slicing.h"
#include "project/storage/ProjectFolder.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Games.h"
#include "tests/support/Processes.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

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
    print("The studio's resident memory then",
          static_cast<double>(residentBytes(QCoreApplication::applicationPid())) / 1e6, "MB");

    studio.window.document().undoStack().setClean();
    report("Open a 1,024 x 1,024 map, from disk to the screen", 0, 5, [&] {
        studio.window.document().close();
        QTest::qWait(700);
        return millisecondsOf([&] {
            studio.window.projectCommands().open(studio.folder());
            waitForPicture(session, studio.view());
        });
    });
}

void benchLargestGrid()
{
    Document document;
    MapCursor cursor(document);
    MapTools tools(cursor);
    Footprints footprints(cursor);
    HeightGrid grid(tools, footprints);
    document.open({"unused", hills(core::kMaxMapSide)});
    grid.resize(800, 800);
    grid.frame(cursor.map()->heights().bounds());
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
           [&] { return millisecondsOf([&] { must(sliceImage(sheet)); }); });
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
    report("tsumiki check on the corpus's models", 1, 5, [&] { return run(programPath("tsumiki"), "check"); });
    report("The Khronos validator on the same", 1, 5,
           [&] { return run("node", TSUMIKI_SOURCE_DIR "/tests/support/validate.mjs"); });
}

void benchSavedVisual()
{
    const Project blocks = Game::fromTemplate("blocks").project;
    Studio studio(blocks);
    static_cast<void>(studio.play());
    studio.player()->setPaused(true);
    int saves = 0;
    report("A visual.js saved elsewhere, to the screen", 1, 7, [&] {
        QTest::qWait(600);
        return millisecondsOf([&] {
            must(writeFile(studio.folder() + "/visual.js",
                           blocks.files.at(kVisualFile) + "//" + QByteArray::number(++saves)));
            waitForPicture(studio.player()->session(), studio.view());
        });
    });
}

} // namespace

void benchEditing()
{
    benchLargeMap();
    benchLargestGrid();
    benchSavedVisual();
    benchDetection();
    benchCheck();
}

} // namespace tsumiki
