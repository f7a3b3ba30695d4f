#include "editor/export/ExportDialog.h"
#include "editor/replaying/RunFolder.h"
#include "editor/shell/NewFolderDialog.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/DroppedRuns.h"
#include "tests/support/player/Mine.h"

using namespace tsumiki;

/// Friends' runs, in the real window.
class FriendsRunsTest : public QObject {
    Q_OBJECT

    /// She dies once, and stands about for a minute.
    static QByteArray runOfAya() { return runOfExport(mineGame(), {holding("KeyD", 30, 1800)}, "<b>Ouch</b>"); }

    static const RunMarks::Pin& pinOf(const Studio& studio, std::optional<RunTrack::Ending> ending)
    {
        return *std::ranges::find(runsPanel(studio).overlay()->marksOn("main").pins, ending, &RunMarks::Pin::ending);
    }

    static QPoint inGrid(const Studio& studio, const RunMarks::Pin& pin)
    {
        return RunOverlay::headOf(pin, studio.grid().gridLayout().toWidget()).toPoint();
    }

    static void exportBundle(Studio& studio)
    {
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            dialog.findChild<QRadioButton*>("bundle")->click();
            answerFile(studio.scratch.filePath("game.tsumiki"));
            dialog.findChild<QPushButton*>("write")->click();
            dialog.reject();
        });
        studio.trigger("export");
        studio.takeFocus();
    }

    static bool showsOlderExport(const Studio& studio)
    {
        return studio.shown<QLabel>("gameRemark")->text().contains("as it was exported on");
    }

    static int tickIn(Studio& studio) { return studio.player() ? studio.player()->timeMachine().position() : -1; }

private Q_SLOTS:
    void aDroppedRunIsListedAndDrawnAndAPinPlaysIt()
    {
        Studio studio(mineGame());
        QVERIFY(dropRuns(studio, {{"Aya.run.jsonl", runOfAya()}}));
        QCOMPARE(runRows(studio), {"Aya|Gave up after 1:00, with 1 death|<b>Ouch</b>"});
        VERIFY_CONTAINS(studio.shown<QPlainTextEdit>("runDetails")->toPlainText(), "<b>Ouch</b>");
        const RunMarks::Pin end = pinOf(studio, RunTrack::Ending::Quit);
        clickRun(studio, 0, 0);
        QCOMPARE(studio.editor().cursor().current(), end.cell);

        const QPoint onDeath = inGrid(studio, pinOf(studio, {})) + QPoint(6, 0);
        const auto colourOfDeath = [&] { return studio.grid().viewport()->grab().toImage().pixelColor(onDeath); };
        QCOMPARE(colourOfDeath(), pinOf(studio, {}).colour);
        const QImage markedView = studio.viewportPicture();
        runList(studio).topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(colourOfDeath().green() > 100 && studio.viewportPicture() != markedView);
        runList(studio).topLevelItem(0)->setCheckState(0, Qt::Checked);

        studio.trigger("raise");
        QTest::mouseClick(studio.grid().viewport(), Qt::LeftButton, {}, inGrid(studio, end));
        QVERIFY(eventually([&] { return tickIn(studio) > 1800 - 90; }));
        QVERIFY(!studio.window.document().isModified() && !showsOlderExport(studio));
    }

    void aPinInTheViewAndAnyCellOfThePathPlayItToo()
    {
        Studio studio(mineGame());
        QVERIFY(dropRuns(studio, {{"Aya.jsonl", runOfAya()}}));
        static_cast<void>(studio.viewportPicture());
        const ThingHandles::Sight sight{studio.editor().preview().session().scene().frame().camera,
                                        studio.view().size()};
        const QVector3D head
            = RunOverlay::headOf(pinOf(studio, RunTrack::Ending::Quit), studio.editor().cursor().map()->heights());
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, sight.pointOf(head).toPoint());
        QVERIFY(eventually([&] { return tickIn(studio) >= 1800 - 90; }));

        studio.trigger("stop");
        auto* watchHere = studio.window.findChild<QAction*>("watch-run-here");
        studio.clickCell({1, 9});
        QVERIFY(!watchHere->isVisible());
        studio.editor().cursor().moveTo({6, 5});
        watchHere->trigger();
        QVERIFY(eventually([&] { return tickIn(studio) > 0; }));
    }

    void anOlderExportIsWatchedAndTakenOverButNoEditReachesIt()
    {
        Studio studio(mineGame());
        exportBundle(studio);
        studio.clickCell({4, 5});
        QTest::keyClick(&studio.grid(), '9');
        QVERIFY(dropRuns(studio, {{"Ben.jsonl", runOfExport(mineGame(), {holding("KeyA", 25, 3000)})}}));
        VERIFY_CONTAINS(runList(studio).topLevelItem(0)->child(0)->text(0), "Gave up after 1:40: cave");
        QCOMPARE(studio.editor().cursor().mapName(), "cave");

        QVERIFY(watchRun(studio, 0));
        QVERIFY(showsOlderExport(studio));
        studio.window.document().editProject([](Project& project) { project.maps.erase("cave"); }, "Delete");
        QVERIFY(eventually([&] { return tickIn(studio) > 30; }));
        studio.press(Qt::Key_F8);
        QTest::keyPress(&studio.view(), Qt::Key_A);
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Over; }));
        QTest::keyRelease(&studio.view(), Qt::Key_A);
        QCOMPARE(studio.snapshot()["winner"], "player1");

        runList(studio).findChild<QAction*>("watch-run-in-project")->trigger();
        QCOMPARE(studio.player()->timeMachine().project(), studio.window.document().project());
        QVERIFY(!showsOlderExport(studio));
    }

    void runsFollowARenamedMapAndSaveAsUntilTheyAreRemoved()
    {
        Studio studio(mineGame());
        exportBundle(studio);
        QVERIFY(dropRuns(studio, {{"Mine.run.jsonl", runOfAya()}}));
        answerName("Aya");
        runList(studio).findChild<QAction*>("rename-run")->trigger();
        studio.window.document().editProject(
            [](Project& project) { renameEverywhere(project, Named::Map, "main", "yard"); }, "Rename");
        QCOMPARE(runsPanel(studio).overlay()->marksOn("yard").pins.size(), 2);

        onDialog<NewFolderDialog>([&](NewFolderDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("Copy");
            dialog.findChild<QLineEdit*>("location")->setText(studio.scratch.path());
            dialog.accept();
        });
        studio.trigger("save-as");
        QVERIFY(QDir(studio.folder()).removeRecursively());
        studio.trigger("close");
        QCOMPARE(runRows(studio), QStringList());
        studio.window.projectCommands().open(studio.scratch.filePath("Copy"));
        QVERIFY(eventually([&] { return runRows(studio).size() == 1; }));
        QVERIFY(runRows(studio)[0].startsWith("Aya|Gave up"));

        clickRun(studio, 0);
        VERIFY_CONTAINS(studio.shown<QPlainTextEdit>("runDetails")->toPlainText(), "Played in the export of");
        onDialog<QMessageBox>([](QMessageBox& box) {
            box.buttons().value(box.buttons().first() == box.defaultButton() ? 1 : 0)->click();
        });
        studio.click("removeRun");
        QVERIFY(runRows(studio).isEmpty() && storedRunNames(studio.scratch.filePath("Copy")).isEmpty());
        QVERIFY(studio.editor().cursor().overlays().empty());
    }

    void aBadFileIsRefusedAndALongOneCanBeCancelled()
    {
        Studio studio(mineGame());
        QString said;
        onDialog<QMessageBox>([&](QMessageBox& box) {
            said = box.text() + box.informativeText();
            box.accept();
        });
        QVERIFY(dropRuns(studio, {{"Aya.jsonl", runOfAya()}, {"bad.jsonl", "{\"run\": 1"}}));
        QVERIFY(eventually([&] { return said.contains("bad.jsonl"); }));

        const QByteArray hours = runOfExport(mineGame(), {holding("KeyW", 1, 11 * 3600 * core::kTicksPerSecond)});
        studio.drop({{"long.jsonl", hours}});
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("cancelRuns"); }));
        studio.click("cancelRuns");
        QVERIFY(dropRuns(studio, {{"again.jsonl", runOfAya()}}));
        QCOMPARE(runRows(studio).size(), 1);
        QCOMPARE(storedRunNames(studio.folder()), {"Aya"});

        // The window closes on one that is being played.
        studio.drop({{"long.jsonl", hours}});
        QVERIFY(eventually([&] { return runsPanel(studio).runs().isBusy(); }));
    }
};

TSUMIKI_TEST(FriendsRunsTest)
#include "FriendsRunsTest.moc"
