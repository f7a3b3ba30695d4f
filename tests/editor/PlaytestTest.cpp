#include "editor/export/ExportDialog.h"
#include "editor/playtest/FindingMarks.h"
#include "editor/playtesting/PlaytestCache.h"
#include "tests/support/RuinableGames.h"
#include "tests/support/Searches.h"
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

    static bool isMarked(const Studio& studio, core::Cell cell, QRgb colour)
    {
        const QImage grid = studio.grid().viewport()->grab().toImage();
        const QPoint middle = studio.inGrid(cell);
        for (int x = studio.inGrid(cell - core::Cell{1, 0}).x(); x < middle.x(); ++x) {
            if (grid.valid(x, middle.y()) && grid.pixel(x, middle.y()) == colour)
                return true;
        }
        return false;
    }

    /// Returns the list, once the playtest is over.
    static QTreeWidget& playtest(Studio& studio)
    {
        studio.press(Qt::Key_F4);
        if (!eventually([&] { return studio.shown<QPushButton>("watchWin"); }))
            qFatal("The playtest did not win");
        return *studio.shown<QTreeWidget>("findings");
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

    void aSoftLockIsMarkedAndItsStepIsWatched()
    {
        Studio studio(gameWithOneKey().project);
        QTreeWidget& findings = playtest(studio);
        QCOMPARE(findings.topLevelItemCount(), 1);
        VERIFY_CONTAINS(findings.topLevelItem(0)->text(0), "the door “shed”");
        QVERIFY(isMarked(studio, {2, 0}, FindingMarks::kSoftLockColour));
        QVERIFY(!isMarked(studio, {6, 0}, FindingMarks::kSoftLockColour));
        QVERIFY(QFile::exists(playtestCachePath(studio.folder())));

        QTest::mouseClick(findings.itemWidget(findings.topLevelItem(0), 1), Qt::LeftButton);
        QVERIFY(eventually([&] { return studio.player() && !studio.player()->timeMachine().isInThePast(); }));
        const Json entities = studio.snapshot()["entities"];
        QCOMPARE(
            std::ranges::count_if(entities, [](const Json& each) { return each["kind"] == "door" && each["x"] > 0; }),
            1);
        QCOMPARE(std::ranges::count_if(entities, [](const Json& each) { return each["kind"] == "door"; }), 1);
    }

    void aHardLeapIsMarkedUntilAnEdit()
    {
        Studio studio(
            strip(QString("3,").repeated(30) + "0,0,0,3,3,3", R"({"kinds": {"hero": {"speed": 130}}})").project);
        QTreeWidget& findings = playtest(studio);
        clickRowNamed(findings, findings.findItems("The leap from", Qt::MatchStartsWith).at(0)->text(0));
        QCOMPARE(studio.editor().cursor().current(), (core::Cell{29, 0}));
        studio.clickCell({27, 0});
        QVERIFY(isMarked(studio, {29, 0}, FindingMarks::kHardColour));

        // It begins shortly before the leap, and plays on by itself.
        QTest::mouseClick(findings.itemWidget(findings.currentItem(), 1), Qt::LeftButton);
        QVERIFY(eventually([&] { return studio.player() && studio.player()->timeMachine().position() > 0; }));
        QVERIFY(studio.player()->timeMachine().position() > 100);
        QVERIFY(eventually([&] { return studio.snapshot()["winner"] == "player1"; }));
        studio.trigger("stop");

        studio.clickCell({27, 0});
        QVERIFY(eventually([&] { return isMarked(studio, {29, 0}, FindingMarks::kHardColour); }));
        QTest::keyClick(&studio.grid(), '2');
        QVERIFY(!isMarked(studio, {29, 0}, FindingMarks::kHardColour));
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
