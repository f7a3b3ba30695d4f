#include "tests/support/LongErrand.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Which leaps and fights of a win a person would mostly fail.
class DifficultyTest : public QObject {
    Q_OBJECT

    /// Its longest leap clears three cells, with hardly anything to spare.
    static constexpr auto kSlowHero = R"({"kinds": {"hero": {"speed": 130}}})";

    /// Null where there is no win.
    static Json hardIn(const Game& game)
    {
        const Tested tested(game, 400'000, {}, {.estimatesDifficulty = true});
        return tested.outcome.isWon() ? tested.playtest.jsonOf(tested.outcome)["hard"] : Json();
    }

    /// Defeating the ogre wins. Its touch takes the only life.
    static Game fightWithOgre(int speed)
    {
        return Yard(R"([{"kind": "ogre", "x": 5000}])",
                    R"({"meta": {"lives": 1}, "kinds": {"hero": {"attack": {"with": "swing"}},
            "ogre": {"body": "walker", "moves": "chase", "range": 9000, "health": 6,
                "events": [{"on": "touch", "do": [{"hurt": 1}]}, {"on": "defeated", "do": [{"win": true}]}]}}})")
            .patch({{"kinds", {{"ogre", {{"speed", speed}}}}}});
    }

private Q_SLOTS:
    void onlyTheLongLeapIsHard()
    {
        const Tested tested(strip("3,3,3,0,3,3,3,3,3,0,0,0,3,3,3,4,4", kSlowHero), 400'000, {},
                            {.estimatesDifficulty = true});
        const Json hard = tested.playtest.jsonOf(tested.outcome)["hard"];
        QCOMPARE(hard.size(), 1U);
        QCOMPARE(hard[0]["column"], 9);
        QVERIFY(hard[0]["success"] > 0 && hard[0]["success"] < 50);
        QCOMPARE(
            tested.said(Finding::Sort::Hard),
            QStringList{fill("The leap from row 1, column 9 is hard: a person makes it about %1% of the time. This "
                             "is an estimate.",
                             hard[0]["success"].get<int>())});
    }

    void aLittleGraceMakesItFair()
    {
        COMPARE_JSON(
            hardIn(strip("3,3,3,3,0,0,0,3,3,3", R"({"kinds": {"hero": {"speed": 130, "feel": {"coyote": 5}}}})")),
            "[]");
    }

    void aHeroThatIsSlowToGetGoingTakesARunUp()
    {
        COMPARE_JSON(hardIn(strip("3,3,3,3,0,0,3,0,0,3,0,0,3,3",
                                  R"({"kinds": {"hero": {"speed": 140, "feel": {"accelerate": 6}}}})")),
                     "[]");
    }

    void aLeapThatNeedNotBeMadeIsNotHard_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("stepping stones") << "3,3,3,0,3,0,3,0,3,0,3,3,3";
        QTest::newRow("a bridge")
            << "3,3,3,0,0,0,3,3,3\n3,3,3,0,0,0,3,3,3\n3,3,3,0,0,0,3,3,3\n3,3,3,0,0,0,3,3,3\n3,3,3,3,3,3,3,3,3";
        QTest::newRow("a ditch") << "1,1,1,1,0,0,0,1,1,1";
    }

    void aLeapThatNeedNotBeMadeIsNotHard()
    {
        QFETCH(QString, rows);
        COMPARE_JSON(hardIn(strip(rows, kSlowHero)), "[]");
    }

    void walkingIsNeverHard()
    {
        COMPARE_JSON(hardIn(longErrand(2, 15, 1)), "[]");
        COMPARE_JSON(
            hardIn(strip("0").map(
                "9,9,9,0,9,9,9\n0,0,9,0,9,0,0\n0,0,9,9,9,0,0",
                R"([{"kind": "hero", "role": "player1", "x": -3000, "z": -1000}, {"kind": "goal", "x": 3000, "z": -1000}])")),
            "[]");
    }

    void aFightThatNeedsQuickHandsIsHard()
    {
        COMPARE_JSON(hardIn(fightWithOgre(10)), "[]");
        const Tested quick(fightWithOgre(300), 400'000, {}, {.estimatesDifficulty = true});
        VERIFY_CONTAINS(quick.said(Finding::Sort::Hard).join(' '), "The fight with the ogre");
    }
};

TSUMIKI_TEST(DifficultyTest)
#include "DifficultyTest.moc"
