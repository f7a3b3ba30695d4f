#include "playtest/Rollout.h"
#include "tests/support/Courses.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// The routes that the playtester finds, each played again in a real host.
class WinsInHostTest : public QObject {
    Q_OBJECT

    /// From a file's text.
    static Json endOf(const Tested& tested, const std::optional<playtest::Route>& route)
    {
        const Result<Replay> replay
            = readReplay(writeReplay(tested.playtest.replayOf(route.value_or(playtest::Route()))));
        return replay ? Match(tested.project, *replay).run(replay->length()) : Json(replay.error());
    }

    static bool winsInAHost(const Tested& tested)
    {
        const Json end = endOf(tested, tested.outcome.report.win);
        return end.is_object() && end["phase"] == "over" && end["winner"] == "player1";
    }

private Q_SLOTS:
    void coursesThatCanBeWonAreWonInAHost()
    {
        QStringList lost;
        for (int seed = 0; const auto& tested : testCourses(true, 1'500'000)) {
            if (tested->outcome.isWon())
                QVERIFY2(winsInAHost(*tested), qPrintable(QString::number(seed)));
            else
                lost << QString::number(seed);
            ++seed;
        }
        QVERIFY2(lost.size() <= 2, qPrintable(lost.join(' ')));
    }

    void theTemplatesWithNoCodeAreWon_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("village") << "village";
        if (!isQuickRun())
            QTest::newRow("adventure") << "adventure";
    }

    void theTemplatesWithNoCodeAreWon()
    {
        QFETCH(QString, name);
        const Tested tested(Game::fromTemplate(name), 8'000'000);
        QVERIFY(winsInAHost(tested));
        QCOMPARE(tested.said(Finding::Sort::Trap), QStringList());
        QCOMPARE(tested.said(Finding::Sort::Missed), QStringList());
    }

    void everyCameraIsPlayed_data()
    {
        QTest::addColumn<QString>("camera");
        for (const char* camera : {"fixed", "top", "first-person", "follow", "diorama", "side"})
            QTest::newRow(camera) << camera;
    }

    void everyCameraIsPlayed()
    {
        QFETCH(QString, camera);
        QVERIFY(winsInAHost(Tested(strip("0,0,1,2,0,0").patch({{"meta", {{"camera", camera}}}}))));
    }

    void itUsesWhatTheGameGives_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("things");
        const auto add = [](const char* name, const char* row, const char* settings, const char* things = "[]") {
            QTest::newRow(name) << row << QByteArray(settings) << QByteArray(things);
        };
        add("a jump in the air", "0,0,2,2,0", R"({"kinds": {"hero": {"feel": {"airJumps": 1, "shortHop": true}}}})");
        add("a run, and a jump past the ledge", "3,3,3,0,0,0,0,0,0,3,3",
            R"({"kinds": {"hero": {"feel": {"run": 160, "coyote": 4, "accelerate": 4}}}})");
        add("a spring", "0,0,0,5,0", "{}",
            R"([{"kind": "post", "events": [{"on": "touch", "do": [{"launch": 6000}]}]}])");
        add("a crate", "0,0,0,2,0", R"({"kinds": {"crate": {"solid": true, "box": [800, 1000, 800]}}})",
            R"([{"kind": "crate"}])");
        add("a stomp", "0,0,0,0,0", "{}", R"([{"kind": "wall", "id": "wall", "x": 1000},
            {"kind": "slime", "x": -500, "events": [{"on": "stomp", "do": [{"remove": "wall"}]}]}])");
        add("a shot", "0,0,0,0,0",
            R"({"kinds": {"hero": {"attack": {"with": "shot", "shot": "post"}}, "wall": {"health": 4}}})",
            R"([{"kind": "wall", "x": 1000}])");
        add("work that is done again and again", "0,0,0,0,0", "{}",
            R"([{"kind": "post", "x": -1000, "events": [{"on": "talk", "do": [{"add": "gold", "value": 1}]}]},
            {"kind": "wall", "x": 1000, "events": [{"on": "when", "if": "gold >= 25",
             "do": [{"remove": "self"}]}]}])");
        add("patience", "0,0,0,0,0", "{}",
            R"([{"kind": "wall", "x": 1000, "events": [{"on": "every", "ticks": 30, "do": [{"add": "time", "value": 1}]},
             {"on": "when", "if": "time >= 45", "do": [{"remove": "self"}]}]}])");
        add("haste", "0,0,0,0,0,0,0,0,0,0,0,0,0", "{}", R"([{"kind": "wall", "id": "wall", "x": 5000},
            {"kind": "post", "x": -5000, "events": [{"on": "touch", "do": [{"hide": "wall"}, {"wait": 85}, {"show": "wall"}]}]}])");
        add("an answer at the start", "0,0,0,0,0", "{}",
            R"([{"kind": "wall", "x": 1000, "events": [{"on": "start", "do": [
            {"say": "Well?"}, {"ask": "Open?", "choices": [{"text": "No", "do": []}, {"text": "Yes", "do": [{"remove": "self"}]}]}]}]}])");
        add("luck", "0,0,0,0,0", "{}", R"([{"kind": "wall", "x": 1000, "events": [{"on": "talk", "do": [
            {"chance": 20, "do": [{"remove": "self"}]}]}]}])");
    }

    void itUsesWhatTheGameGives()
    {
        QFETCH(QString, row);
        QFETCH(QByteArray, settings);
        QFETCH(QByteArray, things);
        QVERIFY(winsInAHost(Tested(strip(row, settings, things))));
    }

    void aWinIsShortened()
    {
        Yard yard(
            R"([{"kind": "goal", "x": 5000, "z": 5000}, {"kind": "coin", "x": -4000}, {"kind": "coin", "z": -3000}])",
            kGoal);
        // Straight there is 44 ticks.
        const Tested tested(yard);
        QVERIFY(winsInAHost(tested));
        QVERIFY2(tested.ticks() <= 55, qPrintable(QString::number(tested.ticks())));
    }

    void aPitIsATrapUnlessItCanBeLeftOrKills()
    {
        const auto withPit = [](const char* middle, const char* things = "[]") {
            return strip(fill("3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n%1\n3,3,3,3,3,3,3", middle),
                         R"({"kinds": {"spike": {"touch": {"result": "hurt"}}}})", things);
        };
        const Tested deep(withPit("3,3,0,0,3,3,3"));
        QVERIFY(deep.outcome.isWon());
        QCOMPARE(deep.outcome.report.traps.size(), 1);
        QCOMPARE(deep.outcome.report.traps[0].cells, 2);
        QCOMPARE(deep.outcome.findings[0].cell.value_or(core::Cell()).row, 3);
        const Json end = endOf(deep, deep.outcome.findings[0].route);
        QCOMPARE(end["entities"][0]["y"], 0);

        QCOMPARE(Tested(withPit("3,3,0,1,2,3,3")).outcome.report.traps.size(), 0);
        QCOMPARE(Tested(withPit("3,3,0,0,3,3,3", R"([{"kind": "spike", "z": 1000}])")).outcome.report.traps.size(), 0);
    }

    void theLastWinIsTriedFirst()
    {
        Game game = Game::fromTemplate("village");
        const playtest::Route win = Tested(game, 3'000'000).outcome.report.win.value_or(playtest::Route());
        QVERIFY(!Tested(game, 1).outcome.isWon());
        QVERIFY(winsInAHost(Tested(game, 1, {.guide = [&](playtest::Rollout from) { from.follow(win); }})));
    }

    void itWinsWithRoomForFewMatches()
    {
        Json things = Json::array();
        for (int post = 0; post < 2000; ++post)
            things.push_back({{"kind", "post"}, {"y", 9000}});
        QVERIFY(winsInAHost(
            Tested(strip("0,0,1,0,0,0,0,1,2,0,0,0,1,0,0,0,0,0,0", "{}", toBytes(things)), 10'000, {.bytes = 500'000})));
    }
};

TSUMIKI_TEST(WinsInHostTest)
#include "WinsInHostTest.moc"
