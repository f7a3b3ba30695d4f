#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Swings, shots, health, and chasers that find their way.
class CombatTest : public QObject {
    Q_OBJECT

    static constexpr auto kCounted = R"({"kinds": {"slime": {"health": 2, "events": [
        {"on": "hit", "do": [{"add": "hits", "value": 1}]}, {"on": "defeated", "do": [{"spawn": "post"}]}]}}})";

private Q_SLOTS:
    void aSwingStrikesWhatIsInFrontUntilItIsDefeated()
    {
        Yard game(R"([{"kind": "slime", "z": -1200}, {"kind": "slime", "z": 1200}, {"kind": "slime", "z": -2000}])",
                  kCounted);
        NativeMatch match(game.patch(Json::parse(R"({"kinds": {"hero": {"attack": {"with": "swing"}}}})")));
        QCOMPARE(match.hold("KeyF", 12)["hits"], 1);
        QCOMPARE(match.countOf("slime"), 3);
        QCOMPARE(match.hold("Mouse0", 30)["hits"], 2);
        QCOMPARE(std::pair(match.countOf("slime"), match.placeOf("post").z), std::pair(2, -1200));
    }

    void whatWalksIsKnockedBack()
    {
        Yard game(R"([{"kind": "slime", "z": -1200}])", R"({"kinds": {"hero": {"attack": {"with": "swing"}},
            "slime": {"health": 5, "moves": "chase", "speed": 20}}})");
        QVERIFY(NativeMatch(game).tap("KeyF").wait(8).placeOf("slime").z < -2000);
    }

    void aShotFliesUntilItMeetsAFoeOrAWallOrItsReach()
    {
        const Json armed = Json::parse(
            R"({"kinds": {"hero": {"attack": {"with": "shot", "shot": "ball", "reach": 4500}}, "ball": {}}})");
        for (const auto& [things, hits] : {std::pair(R"([{"kind": "slime", "z": -4000}])", 1),
                                           {R"([{"kind": "slime", "z": -4000}, {"kind": "wall", "z": -2000}])", 0},
                                           {R"([{"kind": "slime", "z": -4000, "x": 1500}])", 0}}) {
            NativeMatch match(Yard(things, kCounted).patch(armed));
            QCOMPARE(match.tap("KeyF").countOf("ball"), 1);
            QCOMPARE(match.wait(30)["hits"], hits);
            QCOMPARE(match.countOf("ball"), 0);
        }
    }

    void anEnemyShootsStraightOrAimedAndAPlayersHealthGoesBeforeItsLives()
    {
        Yard game(R"([{"kind": "slime", "x": 3000, "z": -3000}])", R"({"kinds": {"hero": {"health": 2}, "ball": {},
            "slime": {"attack": {"with": "shot", "shot": "ball", "ticks": 60}}}})");
        QCOMPARE(NativeMatch(game).wait(100).world.fights.seatWounds[0], 0);
        NativeMatch aimed(game.patch(Json::parse(R"({"kinds": {"slime": {"attack": {"aimed": true}}}})")));
        QCOMPARE(aimed.wait(40).world.fights.seatWounds[0], 1);
        QVERIFY(aimed["lives"] == 3 && aimed.placeOf().x < -300);
        QCOMPARE(aimed.wait(60)["lives"], 2);
        QVERIFY(aimed.world.fights.seatWounds[0] == 0 && aimed.placeOf() == core::Vec3());
    }

    void aChaserThatFindsItsWayGetsThroughAnyMazeAndOthersDoNot()
    {
        QRandomGenerator random(18);
        for (int round = 0; round < 12; ++round) {
            // Two walls, each with one gap, of terrain and of solid things.
            Yard game("[]", R"({"kinds": {"slime": {"moves": "chase", "speed": 90, "range": 30000}}})");
            tsumiki::Map& map = game.project.maps[kFirstMapName];
            const int first = random.bounded(3);
            const int second = 8 + random.bounded(3);
            for (int column = 0; column < 11; ++column) {
                map.editHeights().set({column, 3}, column == first ? 0 : 3);
                if (column != second)
                    map.editThings().add({"wall", 1000.0 * column - 5000, -4000});
            }
            map.editThings().add({"slime", 1.0 * random.bounded(-5000, 1000), -5000});
            const auto gapAtEnd = [&] {
                const core::Vec3 place = NativeMatch(game).wait(450).placeOf("slime");
                return std::hypot(place.x, place.z);
            };
            QVERIFY(gapAtEnd() > 2000);
            game.project.settings.kinds["slime"].findsWay = true;
            QVERIFY2(gapAtEnd() < 300, qPrintable(QString::number(round)));
        }
    }
};

TSUMIKI_TEST(CombatTest)
#include "CombatTest.moc"
