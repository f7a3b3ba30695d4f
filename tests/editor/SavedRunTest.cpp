#include "app/player/PlayerWindow.h"
#include "editor/exporting/Export.h"
#include "project/storage/RunFile.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/Studio.h"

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

private Q_SLOTS:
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
