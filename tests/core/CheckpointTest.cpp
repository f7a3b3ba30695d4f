#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Where a player comes back, and when the game is saved.
class CheckpointTest : public QObject {
    Q_OBJECT

    static constexpr auto kFlag
        = R"("events": [{"on": "touch", "do": [{"checkpoint": true}, {"add": "flags", "value": 1}]}])";

    /// The hero starts at x = 0. The columns from x = 2000 on that `holes` marks are a pit.
    static Yard pitYard(const QString& things, const QString& holes = "1,1,0,0")
    {
        Yard game(things.toUtf8(), R"({"materials": [{"hole": true}], "kinds": {
            "ferry": {"solid": true, "box": [2000, 200, 2000], "moves": "route", "speed": 20}}})");
        game.paint(("0,0,0,0,0,0,0," + holes + '\n').repeated(11));
        return game;
    }

private Q_SLOTS:
    void comingBackOnACheckpointDoesNotSaveTheLostLife()
    {
        const Yard game = pitYard(fill(R"([{"kind": "post", "x": 1000, %1}])", kFlag));
        NativeMatch match(game);
        for (int falls = 0; falls < 2; ++falls)
            match.hold("KeyD", 18).wait(60);
        QCOMPARE((QList<qint64>{match["lives"], match["flags"], std::ssize(match.saves)}), (QList<qint64>{1, 1, 1}));
        QCOMPARE(NativeMatch(game, match.saves.back())["lives"], 3);
        // To walk off it and on again is a touch.
        QCOMPARE(match.hold("KeyA", 10).hold("KeyD", 12).saves.size(), 2U);
    }

    void aCheckpointOverAPitIsSetWhereThePlayerLands()
    {
        const Yard game = pitYard(fill(R"([{"kind": "post", "x": 2500, "y": 1500, %1}])", kFlag));
        NativeMatch match(game);
        match.hold("KeyD", 8).hold("KeyD Space", 2).hold("KeyD", 19).wait(5);
        QCOMPARE(std::pair(match["flags"], match.saves.size()), std::pair(1LL, std::size_t{1}));
        const core::Vec3 landing = NativeMatch(game, match.saves.back()).wait(60).placeOf();
        QVERIFY(landing.x > 3200 && landing.y == 0);
        match.hold("KeyA", 10).wait(150);
        QCOMPARE(match["lives"], 2);
        QVERIFY(match.placeOf().x > 3200 && match.placeOf().y == 0);
    }

    void aCheckpointOnTheWayDownCountsForNothing()
    {
        NativeMatch match(pitYard(fill(R"([{"kind": "post", "x": 2600, "y": -1000, %1}])", kFlag)));
        match.hold("KeyD", 18).wait(200);
        QCOMPARE((QList<qint64>{match["flags"], match["lives"], match.placeOf().x, std::ssize(match.saves)}),
                 (QList<qint64>{1, 2, 0, 0}));
    }

    void aCheckpointOnAFerryGoesAlongWithIt()
    {
        const Yard game = pitYard(fill(R"([{"kind": "ferry", "x": 2500, "y": -200, "route": [{"x": 2500, "z": -5000}]},
                                           {"kind": "post", "x": 2900, %1}])",
                                       kFlag),
                                  "1,1,1,1");
        NativeMatch match(game);
        match.hold("KeyD", 17).wait(60);
        QCOMPARE(match.saves.size(), 1U);
        NativeMatch resumed(game, core::savedGameOf(match.world));
        for (NativeMatch* each : {&match, &resumed}) {
            each->hold("KeyD", 12).wait(100);
            QCOMPARE(std::pair((*each)["lives"], each->placeOf().y), std::pair(2LL, 0));
            QVERIFY(std::abs(each->placeOf().z - each->placeOf("ferry").z) < 1000);
        }
    }

    void aSaveOnAFerryThatHasGoneCostsNoLife()
    {
        NativeMatch match(pitYard(R"([{"id": "boat", "kind": "ferry", "x": 2500, "y": -200}])"));
        QCOMPARE(match.hold("KeyD", 17).wait(1).placeOf().y, 0);
        NativeMatch resumed(pitYard("[]"), core::savedGameOf(match.world));
        QCOMPARE(std::pair(resumed.wait(100)["lives"], resumed.placeOf().x), std::pair(3LL, 0));
    }

    void theLastLifeIsNotSavedAsLost()
    {
        NativeMatch match(Yard("[]", R"({"meta": {"lives": 1}})")
                              .mapEvents(R"([{"on": "every", "ticks": 5, "do": [{"save": true}, {"hurt": 1}]}])"));
        QCOMPARE(match.wait(10).world.flow.phase(), core::Phase::Over);
        QVERIFY(match.saves.empty());
    }
};

TSUMIKI_TEST(CheckpointTest)
#include "CheckpointTest.moc"
