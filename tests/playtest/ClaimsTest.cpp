#include "tests/support/LongErrand.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The playtester calls a place a trap, or a thing out of reach, only where it has tried all that it can.
class ClaimsTest : public QObject {
    Q_OBJECT

    /// The pit's two cells are at z = 1000, and at x = -1000 and 0.
    static Game withPit(const char* things)
    {
        return strip("3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n3,3,3,3,3,3,3\n3,3,0,0,3,3,3\n3,3,3,3,3,3,3",
                     R"({"kinds": {"spike": {"touch": {"result": "hurt"}}}})", things);
    }

    /// 41 cells square, and level but for those of `cell` and its neighbour.
    static Game field(core::Cell cell, int height, const char* things)
    {
        Yard game("[]", kGoal);
        core::Heightmap heights(41, 41, 3);
        heights.set(cell, height);
        heights.set(cell + core::Cell{1, 0}, height);
        Json all = Json::parse(things);
        all.push_back({{"kind", "hero"}, {"role", "player1"}});
        (game.project.maps[kFirstMapName] = Map(heights)).editThings() = Things(all);
        return game;
    }

private Q_SLOTS:
    void whatWasNotReachedInTimeIsUntried()
    {
        const Game game = Yard(R"([{"kind": "goal", "x": 1000}, {"kind": "coin", "y": 8000}])", kGoal);
        const playtest::Report hurried = Tested(game, 5000).outcome.report;
        QVERIFY(hurried.win && hurried.missed.empty() && hurried.untried == 1);
        const playtest::Report whole = Tested(game).outcome.report;
        QVERIFY(whole.missed.size() == 1 && whole.untried == 0);
    }

    void itEndsOnceNothingIsLeft()
    {
        QVERIFY(Tested(strip("0,0,0,0,0"), 50'000'000).outcome.report.searched < 200'000);
    }

    void aLongGameIsReportedWhole()
    {
        const Game game = longErrand(isQuickRun() ? 2 : 5, 60, 10);
        const playtest::Report report = Tested(game, 5'000'000).outcome.report;
        QVERIFY(report.win && report.traps.empty() && report.softLocks.empty() && report.missed.empty());
        QCOMPARE(report.untried + report.unchecked, 0);
        for (const qint64 ticks : {2000, 10'000, 50'000}) {
            const playtest::Report hurried = Tested(game, ticks).outcome.report;
            QVERIFY(hurried.traps.empty() && hurried.softLocks.empty() && hurried.missed.empty());
        }
    }

    void wideGroundHidesNothing()
    {
        const Tested pit(field({33, 7}, 0, R"([{"kind": "goal", "x": 1000}])"));
        QCOMPARE(pit.outcome.report.traps.size(), 1);
        QCOMPARE(pit.outcome.report.traps[0].cells, 2);

        // The goal is on a pillar, which takes a leap from a crate three cells away.
        Game pillar = field({33, 7}, 5, R"([{"kind": "goal", "x": 13000, "z": -13000},
            {"kind": "crate", "x": 10000, "z": -13000}])");
        QVERIFY(Tested(pillar.patch(Json::parse(R"({"kinds": {"crate": {"solid": true, "box": [1000, 1000, 1000]}}})")))
                    .outcome.isWon());
    }

    void timersAreWaitedOut_data()
    {
        QTest::addColumn<QByteArray>("events");
        QTest::newRow("a wait") << QByteArray(
            R"([{"on": "touch", "do": [{"wait": 9000}, {"move": "player", "to": "edge"}]}])");
        QTest::newRow("a long period") << QByteArray(
            R"([{"on": "every", "ticks": 9000, "do": [{"move": "player", "to": "edge"}]}])");
        QTest::newRow("a clock") << QByteArray(R"([{"on": "every", "ticks": 30, "do": [{"add": "time", "value": 1}]},
            {"on": "when", "if": "time >= 600", "do": [{"move": "player", "to": "edge"}]}])");
    }

    void timersAreWaitedOut()
    {
        QFETCH(QByteArray, events);
        const Tested tested(
            withPit(R"([{"kind": "post", "id": "edge", "x": -2000}, {"kind": "post", "z": 1000, "events": )" + events
                    + "}]"),
            3'000'000);
        QVERIFY(tested.outcome.isWon());
        QVERIFY(tested.outcome.report.traps.empty() && tested.outcome.report.softLocks.empty());
    }

    void dyingBackIntoAPitIsNoWayOut()
    {
        const Tested tested(withPit(R"([{"kind": "spike", "z": 1000},
            {"kind": "post", "x": -1000, "z": 1000, "events": [{"on": "touch", "do": [{"checkpoint": true}]}]}])"),
                            3'000'000);
        QCOMPARE(tested.outcome.report.traps.size(), 1);
        QVERIFY(tested.outcome.report.traps[0].hasCheckpoint);
        QCOMPARE(tested.outcome.report.traps[0].wayIn.cell.row, 3);
    }

    void aTimedGateIsRacedToAtEverySeed()
    {
        Yard game("[]", kGoal);
        game.map(
            "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n9,9,9,9,9,9,9,9,9,9,9,9,9,9,0\n0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
            R"([{"kind": "hero", "role": "player1", "x": -5000, "z": -1000}, {"kind": "goal", "x": -7000, "z": 1000},
            {"kind": "wall", "id": "gate", "x": -6000, "z": 1000}, {"kind": "post", "x": -7000, "z": -1000,
             "events": [{"on": "talk", "do": [{"hide": "gate"}, {"wait": 200}, {"show": "gate"}]}]}])");
        for (quint32 seed = 0; seed < 5; ++seed)
            QVERIFY(Tested(game, 30'000, {.seed = seed}).outcome.isWon());
    }

    void otherSeedsAreTriedWhereChanceDecides()
    {
        const Game game = strip("0,0,0,0,0", "{}", R"([{"kind": "wall", "x": 1000,
            "events": [{"on": "start", "do": [{"chance": 30, "do": [{"remove": "self"}]}]}]}])");
        int others = 0;
        for (quint32 seed = 0; seed < 4; ++seed) {
            const Tested tested(game, 1'500'000, {.seed = seed});
            const playtest::Report& report = tested.outcome.report;
            QVERIFY(report.win && report.missed.empty());
            others += report.seed != seed ? 1 : 0;
        }
        QVERIFY(others > 0);
    }
};

TSUMIKI_TEST(ClaimsTest)
#include "ClaimsTest.moc"
