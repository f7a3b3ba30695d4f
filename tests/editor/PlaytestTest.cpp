#include "editor/export/ExportDialog.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// Game → Playtest, in the real window.
class PlaytestTest : public QObject {
    Q_OBJECT

    static Project yardWithGoalAt(int height)
    {
        const Json things{{{"kind", "goal"}, {"x", 4000}, {"y", height}},
                          {{"kind", "coin"}, {"x", -3000}, {"y", 7000}}};
        return Yard(toBytes(things),
                    R"({"kinds": {"goal": {"touch": {"result": "win"}}, "coin": {"touch": {"result": "collect"}}}})")
            .project;
    }

    static QString verdictIn(const Studio& studio)
    {
        return studio.window.findChild<QLabel*>("playtestVerdict")->text();
    }

private Q_SLOTS:
    void aWinIsWatchedAndAFindingLeadsToTheMap()
    {
        Studio studio(yardWithGoalAt(0));
        studio.press(Qt::Key_F4);
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("watchWin"); }));
        QVERIFY(verdictIn(studio).startsWith("It can be won."));
        QCOMPARE(studio.editor().cursor().reach().at({0, 10}), 1);

        auto* findings = studio.shown<QTreeWidget>("findings");
        QCOMPARE(findings->topLevelItemCount(), 1);
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {}, {40, 8});
        QCOMPARE(studio.editor().cursor().current(), (core::Cell{2, 5}));
        QCOMPARE(studio.editor().cursor().chosenThings().size(), 1);

        QString exported;
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            exported = dialog.findChild<QLabel*>("playtested")->text();
            dialog.reject();
        });
        studio.trigger("export");
        QCOMPARE(exported, verdictIn(studio));

        studio.click("watchWin");
        QVERIFY(eventually([&] { return studio.player() && studio.snapshot()["winner"] == "player1"; }));
    }

    void itCanBeCancelledAndAnEditMakesItStale()
    {
        Studio studio(yardWithGoalAt(9000));
        studio.press(Qt::Key_F4);
        QVERIFY(eventually([&] { return !studio.editor().cursor().reach().isBlank(); }));
        studio.click("cancelPlaytest");
        QVERIFY(eventually([&] { return verdictIn(studio) == "Cancelled before a way to win was found."; }));

        studio.click("playtestAgain");
        studio.clickCell({1, 1});
        QTest::keyClick(&studio.grid(), '3');
        QCOMPARE(verdictIn(studio), "The game has changed since it was playtested.");
        QVERIFY(studio.editor().cursor().reach().isEmpty());
        QVERIFY(!studio.shown<QPushButton>("cancelPlaytest"));

        // The window closes on one that is running.
        studio.press(Qt::Key_F4);
        QVERIFY(studio.shown<QPushButton>("cancelPlaytest"));
    }
};

TSUMIKI_TEST(PlaytestTest)
#include "PlaytestTest.moc"
