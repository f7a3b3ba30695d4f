#include "editor/export/ExportDialog.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class PlayTest : public QObject {
    Q_OBJECT

    static QString cardText(const Studio& studio)
    {
        return overlayText(studio.view(), "title") + '\n' + overlayText(studio.view(), "detail");
    }

    static Json hero(Studio& studio) { return studio.snapshot()["entities"][0]; }

private Q_SLOTS:
    void fromAPastedMapToABundleThatPlaysTheSame()
    {
        Studio studio(Game::fromTemplate("blocks").project);
        studio.press(Qt::Key_A, Qt::ControlModifier);
        // The hero keeps its place at the front, in the sixth column, and looks toward the first row.
        studio.paste(R"(const map = [
            [4,4,0,0,0,0,0,0,0,0],
            [4,4,0,0,0,0,0,0,0,0],
            [0,0,0,0,0,0,0,0,0,0],
            [0,0,0,0,0,0,0,0,0,0],
            [3,3,3,3,3,3,3,3,3,3], // two above the step
            [1,1,1,1,1,1,1,1,1,1],
            [1,1,1,1,1,1,1,1,1,1],
            [0,0,0,0,0,0,0,0,0,0],
            [2,2,0,0,0,0,0,0,0,0],
            [2,2,0,0,0,0,0,0,0,0],
        ];)");
        // The outline of a selection shows through the ground.
        studio.editor().cursor().moveTo({9, 0});
        const QImage editing = studio.viewportPicture();
        const std::map<QString, core::Cell> tops{
            {"#4ca64c", {8, 6}}, {"#8b4513", {1, 9}}, {"#808080", {6, 4}}, {"#a9a9a9", {0, 0}}};
        for (const auto& [colour, cell] : tops)
            COMPARE_COLOUR(editing.pixelColor(studio.inViewport(cell)), colour, 2);
        const Project edited = studio.window.document().project();

        QVERIFY(studio.play());
        GameView* view = &studio.view();
        QTest::keyPress(view, Qt::Key_W);
        QVERIFY(studio.waitTicks(30));
        COMPARE_JSON((Json{hero(studio)["y"], hero(studio)["z"]}), "[0, 2300]");
        QTest::keyPress(view, Qt::Key_Space);
        QVERIFY(studio.waitTicks(80));
        QTest::keyRelease(view, Qt::Key_Space);
        QVERIFY(studio.waitTicks(30));
        COMPARE_JSON((Json{hero(studio)["y"], hero(studio)["z"]}), "[1000, 300]");
        QTest::keyRelease(view, Qt::Key_W);

        QCursor::setPos(QCursor::pos() + QPoint(20, 30));
        QVERIFY(eventually([&] { return hero(studio)["facing"] == 177; }));
        QTest::mouseClick(view, Qt::LeftButton);
        QVERIFY(eventually([&] { return studio.player()->session().scene().terrain().heights().at({5, 4}) == 2; }));

        QTest::keyClick(view, Qt::Key_Escape);
        QCOMPARE(studio.player()->state(), Player::State::Paused);
        QCOMPARE(view->cursor().shape(), Qt::ArrowCursor);
        Json played = studio.snapshot();
        const Replay recording = *readReplay(writeReplay(studio.player()->timeMachine().recording()));
        studio.clickOverlay("stop");
        QVERIFY(eventually([&] { return !studio.player(); }));
        studio.editor().cursor().setHover({});
        QCOMPARE(studio.window.document().project(), edited);
        QCOMPARE(studio.viewportPicture(), editing);

        const QString bundle = studio.scratch.filePath("out.tsumiki");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            dialog.findChild<QRadioButton*>("bundle")->click();
            answerFile(bundle);
            studio.click("write");
            dialog.reject();
        });
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(Match(*loadGame(bundle), recording).run(played["tick"])["hash"], played["hash"]);
        QCOMPARE(Match(edited, recording).run(played["tick"])["hash"], played["hash"]);
    }

    void losingFocusReleasesEveryKey()
    {
        Studio studio(
            Game().rules("export function tick(g) { g.state = ['KeyA', 'Mouse0'].map(g.input().down); }").project);
        QVERIFY(studio.play());
        QTest::keyPress(&studio.view(), Qt::Key_A);
        QTest::mousePress(&studio.view(), Qt::LeftButton);
        QVERIFY(eventually([&] { return studio.snapshot()["state"] == Json{true, true}; }));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(eventually([&] { return studio.snapshot()["state"] == Json{false, false}; }));
        QTest::mouseRelease(&studio.view(), Qt::LeftButton);
    }

    void thePointersRayGoesThroughWhatIsUnderIt()
    {
        Game game;
        game.rules("export function tick(g) { const p = g.input().pointer; if (p.pressed) g.state = p.ground; }");
        Studio studio(game.project);
        QVERIFY(studio.play() && studio.waitTicks(3));
        GameView& view = studio.view();
        const QPointF at = studio.player()->session().scene().frame().camera.project({3, 0, -2});
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          QPointF((at.x() + 1) * view.width() / 2, (1 - at.y()) * view.height() / 2).toPoint());
        QVERIFY(eventually([&] { return studio.snapshot()["state"].contains("x"); }));
        Json ground = studio.snapshot()["state"];
        QVERIFY(std::abs(ground["x"].get<int>() - 3000) < 80 && std::abs(ground["z"].get<int>() + 2000) < 80);
    }

    void pauseHoldsStepRunsOneTickAndF3ShowsFigures()
    {
        Studio studio(Game().project);
        QVERIFY(studio.play());
        studio.press(Qt::Key_F6);
        const int tick = studio.snapshot()["tick"];
        studio.press(Qt::Key_F7);
        QCOMPARE(studio.snapshot()["tick"], tick + 1);
        studio.press(Qt::Key_F3);
        VERIFY_CONTAINS(studio.view().overlay().property("statistics").toString(), "frames a second");
        studio.press(Qt::Key_F5);
        QVERIFY(studio.waitTicks(2));
        QTest::keyClick(&studio.view(), Qt::Key_Escape);
        studio.clickOverlay("mute");
        QVERIFY(Speaker::volume().isMuted);
        studio.clickOverlay("volume");
        QVERIFY(!Speaker::volume().isMuted && std::abs(Speaker::volume().level - 0.5) < 0.02);
    }

    void playResumesAGameThatHoldsTheMouse()
    {
        Studio studio(Game::fromTemplate("village").project);
        QVERIFY(studio.play());
        QVERIFY(eventually([&] { return QGuiApplication::focusWindow() == &studio.view(); }));
        const QSignalSpy focusMoved(qApp, &QGuiApplication::focusWindowChanged);
        for (const Qt::Key pause : {Qt::Key_F6, Qt::Key_Escape}) {
            QTest::keyClick(&studio.view(), pause);
            QCOMPARE(studio.player()->state(), Player::State::Paused);
            QTest::keyClick(&studio.view(), Qt::Key_F5);
            const int until = studio.player()->session().status().step + 10;
            QVERIFY(
                eventually([&] { return !focusMoved.isEmpty() || studio.player()->session().status().step >= until; }));
            QVERIFY(focusMoved.isEmpty());
        }
    }

    void theResultScreenPlaysAgainWithSavedData()
    {
        Studio studio(Game()
                          .rules("export function tick(g) { g.saved.runs = (g.saved.runs ?? 0) + 1; "
                                 "g.endMatch('player1', { score: g.saved.runs }); }")
                          .project);
        QVERIFY(studio.play());
        QVERIFY(eventually([&] { return cardText(studio) == "Clear!\nScore: 1"; }));
        studio.clickOverlay("again");
        QVERIFY(eventually([&] { return cardText(studio) == "Clear!\nScore: 2"; }));
    }

    void aScriptErrorIsShownAndTheMendedScriptPlays()
    {
        Studio studio(Game().visual("\nexport function update() { nope(); }").project);
        QVERIFY(studio.play());
        VERIFY_CONTAINS(cardText(studio), "visual.js:2: ReferenceError");
        QVERIFY(eventually([&] { return studio.console().contains("visual.js:2: ReferenceError"); }));
        VERIFY_OK(writeFile(studio.folder() + "/visual.js", "console.log('mended');"));
        QVERIFY(studio.play());
        QVERIFY(eventually([&] { return studio.console() == "mended"; }));
    }

    void stopAnswersInTheMiddleOfAnEndlessLoop()
    {
        Studio studio(
            Game().map("0,0,0\n0,0,0\n0,0,0").rules("export function init() { console.log('in'); for (;;); }").project);
        studio.press(Qt::Key_F5);
        QVERIFY(eventually([&] { return studio.console() == "in"; }));
        const qint64 host = studio.player()->session().host().processId();
        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!studio.player() && !isRunning(host));
        QTest::keyClicks(&studio.grid(), "1");
        QVERIFY(countPixels(studio.viewportPicture(), "#4ca64c") > 500);
    }

    void aKilledHostIsReportedAndTheGamePlaysAgain()
    {
        Studio studio(Game().project);
        QVERIFY(studio.play());
        killProcess(studio.player()->session().host().processId());
        QVERIFY(eventually([&] { return cardText(studio).contains("stopped unexpectedly"); }));
        studio.clickOverlay("again");
        QVERIFY(studio.waitTicks(2));
    }
};

TSUMIKI_TEST(PlayTest)
#include "PlayTest.moc"
