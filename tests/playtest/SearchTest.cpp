#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The playtester: what it says where there is no win. `WinsInHostTest` plays the wins.
class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coursesThatCannotBeWonAreNot()
    {
        for (const auto& tested : testCourses(false, 100'000))
            QCOMPARE(tested->outcome.verdict, "No way found in 3600 s.");
    }

    void itSaysWhatStoodInTheWay()
    {
        const Tested tested(strip("0,0,0,0,0,0,0", "{}", R"([
            {"kind": "post", "x": -2000, "events": [{"on": "touch", "do": [{"add": "keys", "value": 1}, {"remove": "self"}]}]},
            {"kind": "wall", "x": 1000, "events": [{"on": "touch", "if": "keys >= 2",
             "do": [{"remove": "self"}]}]}])"));
        QVERIFY(!tested.outcome.isWon());
        QCOMPARE(tested.said(Finding::Sort::Trap), QStringList());
        QCOMPARE(tested.said(Finding::Sort::Obstacle),
                 QStringList{"The wall at row 1, column 5 needs keys ≥ 2, and the most found was 1."});
        QCOMPARE(tested.said(Finding::Sort::Furthest), QStringList{"It got as far as row 1, column 4."});
        QCOMPARE(tested.said(Finding::Sort::Missed), QStringList{"The goal at row 1, column 7 was never reached."});
    }

    void onlyWhatCannotBeReachedIsMissed()
    {
        Yard yard(R"([{"kind": "goal", "x": 1000}, {"kind": "coin", "id": "far", "x": -5000, "z": 5000},
            {"kind": "coin", "id": "in-a-jump", "x": 3000, "y": 2500}, {"kind": "coin", "id": "high", "x": -3000, "y": 6000},
            {"kind": "post", "id": "shy", "z": 4000, "events": [{"on": "talk", "if": "a == 1", "do": []}]},
            {"kind": "post", "id": "scenery", "y": 9000}])",
                  kGoal);
        const Tested tested(yard);
        QVERIFY(tested.outcome.isWon());
        QCOMPARE(tested.playtest.jsonOf(tested.outcome)["missed"],
                 Json::parse(R"([{"map": "main", "id": "high", "kind": "coin"}])"));
    }

    void itClaimsNothingOfWhatItCannotFollow()
    {
        const Tested scripted(strip("0,0").rules("export function tick(g) {}"));
        QVERIFY(!scripted.outcome.isWon() && scripted.outcome.findings.empty());
        QVERIFY(scripted.outcome.verdict.contains("game.js"));
        const Tested rigid(strip("0,0", R"({"kinds": {"barrel": {"body": "rigid"}}})"));
        QVERIFY(!rigid.outcome.isWon() && rigid.outcome.findings.empty());
        QVERIFY(rigid.outcome.verdict.contains("barrel"));
    }

    void aGameWithNoGoalGetsTheRest()
    {
        const Tested tested(Yard(R"([{"kind": "coin", "y": 8000}, {"kind": "coin", "x": 2000}])", kGoal));
        QVERIFY(tested.outcome.verdict.startsWith("Nothing in this game wins it."));
        QCOMPARE(tested.said(Finding::Sort::Missed).size(), 1);
        QVERIFY(Tested(Game()).outcome.verdict.startsWith("There is nobody to play"));
    }
};

TSUMIKI_TEST(SearchTest)
#include "SearchTest.moc"
