#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The playtester among pushable blocks, companions and lifts that pause.
class PuzzleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itPushesTwoBlocksRoundCornersOntoTheirPlates()
    {
        Yard game("[]", R"({"kinds": {"crate": {"pushable": true, "box": [1000, 1000, 1000]}}})");
        game.map(QString("0,0,0,0,0,0,0\n").repeated(7), R"([{"kind": "hero", "role": "player1"},
            {"id": "a", "kind": "crate", "x": -1000, "z": -1000}, {"id": "b", "kind": "crate", "x": 1000, "z": 1000},
            {"id": "p", "kind": "post", "x": 1000, "z": -2000}, {"id": "q", "kind": "post", "x": -2000, "z": 2000}])");
        game.mapEvents(R"([{"on": "when", "do": [{"win": true}],
            "if": "distance(thing(\"a\"), thing(\"p\")) == 0 and distance(thing(\"b\"), thing(\"q\")) == 0"}])");
        QVERIFY(Tested(game, 40'000).outcome.isWon());
    }

    void itFillsAPitWithTwoBlocks()
    {
        Yard game("[]", kGoal);
        game.patch(
            Json::parse(R"({"kinds": {"hero": {"jump": 0}, "crate": {"pushable": true, "box": [1000, 1000, 1000]}}})"));
        game.map("1,1,1,1,1,0,0,1,1\n1,1,1,1,1,4,4,4,4\n1,1,1,1,1,4,4,4,4\n1,1,1,1,1,4,4,4,4\n1,1,1,1,1,4,4,4,4",
                 R"([{"kind": "hero", "role": "player1", "x": -4000}, {"kind": "goal", "x": 4000, "z": -2000},
                     {"kind": "crate", "x": -2000, "z": -1000}, {"kind": "crate", "x": -1000, "z": 1000}])");
        QVERIFY(Tested(game, 40'000).outcome.isWon());
    }

    void itBringsACompanionAndDoesNotMissItElsewhere()
    {
        Yard game(R"([{"id": "dog", "kind": "slime", "x": 3000, "events": [{"on": "talk", "do": [{"follow": "self"}]},
                {"on": "start", "if": "inCave", "do": [{"win": true}]}]},
            {"kind": "post", "z": -3000, "events": [{"on": "touch", "do": [{"set": "inCave", "value": 1}, {"go": "cave"}]}]}])");
        game.another("cave", "[]").another("attic", "[]");
        const Tested tested(game, 10'000);
        QVERIFY(tested.outcome.isWon());
        QCOMPARE(tested.said(Finding::Sort::Missed), QStringList());
    }

    void itWaitsForAFerryThatPauses()
    {
        Game game = strip("0,0,0,0,0,0,0,0,0,0,0,0,0", R"({"materials": [{"hole": true}],
            "kinds": {"ferry": {"solid": true, "box": [1000, 250, 1000], "moves": "route", "speed": 100, "pause": 90}}})",
                          R"([{"kind": "ferry", "x": 4000, "y": 0, "route": [{"x": -4000, "z": 0}]}])");
        QVERIFY(Tested(game.paint("0,0,1,1,1,1,1,1,1,1,1,0,0"), 20'000).outcome.isWon());
    }
};

TSUMIKI_TEST(PuzzleTest)
#include "PuzzleTest.moc"
