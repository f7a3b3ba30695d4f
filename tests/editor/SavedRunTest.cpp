#include "app/player/PlayerWindow.h"
#include "editor/export/ExportDialog.h"
#include "editor/exporting/Export.h"
#include "project/storage/RunFile.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Browser.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/DroppedRuns.h"

using namespace tsumiki;

/// A friend saves their run by the real menus, and the author gets what was played.
class SavedRunTest : public QObject {
    Q_OBJECT

    static Game millGame()
    {
        return Yard(R"([{"kind": "post", "x": 2000, "events": [{"on": "touch", "do": [{"say": "Here"}]}]}])",
                    R"({"title": "Mill: 2", "id": "game:mill"})");
    }

    static void click(PlayerWindow& window, const QString& id)
    {
        QVERIFY2(eventually([&] { return overlayItem(window, id); }), qPrintable(id));
        QTest::mouseClick(&window, Qt::LeftButton, {}, placeOf(*overlayItem(window, id)).center().toPoint());
    }

    static QByteArray exportedPage(Studio& studio)
    {
        const QString path = studio.scratch.filePath("mill.html");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            dialog.findChild<QRadioButton*>("web")->click();
            answerFile(path);
            dialog.findChild<QPushButton*>("write")->click();
            dialog.reject();
        });
        studio.trigger("export");
        return readFile(path, 1 << 24).value_or(QByteArray());
    }

private Q_SLOTS:
    void aRunSavedInFirefoxIsWatchedInTheStudio()
    {
        SKIP_ON_WINDOWS("Firefox");
        Studio studio(millGame().project);
        auto browser = std::make_unique<Browser>("Firefox");
        QCOMPARE(browser->open(exportedPage(studio)), Json());
        const Json saved = browser->run(R"(
            await page.click('#start');
            await tab.until((s) => s.phase === 'play' && s.tick > 2);
            await page.keyboard.down('KeyD');
            await tab.until((s) => s.dialogue);
            await page.keyboard.up('KeyD');
            await page.keyboard.press('Escape');
            await page.click('#saveMyRun');
            await page.type('#runNote', 'Stuck at the 柱');
            const snapshot = await tab.snapshot();
            const [download] = await Promise.all([page.waitForEvent('download'), page.click('#saveRunFile')]);
            return { name: download.suggestedFilename(), path: await download.path(), snapshot };)");
        QVERIFY2(saved.is_object(), toBytes(saved));
        const QString name = saved["name"];
        const QByteArray file = must(readFile(saved["path"], 1 << 20));
        browser.reset();
        QVERIFY2(name.endsWith(".run.jsonl"), qPrintable(name));

        // The author has gone on working, and the post is no longer there.
        studio.takeFocus();
        studio.window.document().editProject([](Project& project) { project.maps = Yard().project.maps; }, "Clear");
        QVERIFY(dropRuns(studio, {{name, file}}));
        VERIFY_CONTAINS(runRows(studio).value(0), "|Stuck at the 柱");
        QVERIFY(watchRun(studio, 0));
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Paused; }));
        const Json watched = studio.snapshot();
        QCOMPARE(watched["dialogue"]["text"], "Here");
        QCOMPARE(watched["tick"], saved["snapshot"]["tick"]);
        QCOMPARE(watched["entities"], saved["snapshot"]["entities"]);
    }

    void thePlayerSavesARunWithANoteAndSaysWhenItCannot()
    {
        SKIP_ON_WINDOWS("links");
        const QTemporaryDir folder;
        const Project game = millGame().project;
        VERIFY_OK(exportGame(game, Target::Bundle, ExportCheck(game), folder.filePath("mill.tsumiki")));
        PlayerWindow window;
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.open(folder.filePath("mill.tsumiki"));
        QTest::keyPress(&window, Qt::Key_D);
        QVERIFY(eventually([&] { return overlayItem(window, "messageText"); }));
        QTest::keyRelease(&window, Qt::Key_D);
        QTest::keyClick(&window, Qt::Key_Escape);
        click(window, "saveMyRun");
        QInputMethodEvent converted;
        converted.setCommitString("迷った");
        QCoreApplication::sendEvent(window.activeFocusItem(), &converted);
        QTest::keyClick(&window, Qt::Key_Space);
        QTest::keyClick(&window, Qt::Key_W);

        // A link into a folder that is gone passes the dialog, and cannot be written by anyone.
        QVERIFY(QFile::link(folder.filePath("gone/run.jsonl"), folder.filePath("link.jsonl")));
        answerFile(folder.filePath("link.jsonl"));
        QTest::keyClick(&window, Qt::Key_Return);
        QVERIFY(eventually([&] { return overlayText(window, "warning").contains("was not saved"); }));

        answerFile(folder.filePath("mine"));
        click(window, "saveRunFile");
        QVERIFY(eventually([&] { return overlayText(window, "detail").contains("mine.jsonl"); }));
        const RunFile run = must(loadRun(folder.filePath("mine.jsonl")));
        QCOMPARE(run.note, "迷った w");
        QCOMPARE(run.exportId.size(), 32);
        QCOMPARE(Match(game, run.matches.at(0)).run(run.matches.at(0).length())["dialogue"]["text"], "Here");
    }
};

TSUMIKI_TEST(SavedRunTest)
#include "SavedRunTest.moc"
