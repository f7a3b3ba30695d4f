#include "project/migrate/Migrations.h"
#include "tests/support/Futures.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// A hero slides round a corner that he clips, and what moves by itself can pause at its ends.
class CornersAndPausesTest : public QObject {
    Q_OBJECT

    /// The hero is `x` to the side of a gate of one block, which KeyW leads to.
    static Game gate(int x, const char* settings = "{}")
    {
        const Json things{{{"kind", "hero"}, {"role", "player1"}, {"x", x}, {"z", 1000}}};
        return Yard("[]", settings).map("0,0,0,0,0\n3,3,0,3,3\n0,0,0,0,0", toBytes(things));
    }

    static bool getsThrough(const Game& game) { return NativeMatch(game).hold("KeyW", 25).placeOf().z < -1000; }

    /// How many ticks in a row it stands still, each time that it does.
    static QList<int> pausesOf(const Game& game, int ticks)
    {
        NativeMatch match(game);
        QList<int> pauses;
        for (int still = 0; ticks > 0; --ticks) {
            const core::Vec3 before = match.placeOf("cart");
            if (match.wait(1).placeOf("cart") == before)
                ++still;
            else if (still > 0)
                pauses << std::exchange(still, 0);
        }
        return pauses;
    }

    static Yard cart(const char* moves, int pause)
    {
        Yard game(
            R"([{"kind": "cart", "z": 2000, "facing": 90, "route": [{"x": 1000, "z": 2000}, {"x": 1000, "z": 3000}]}])");
        game.patch(
            {{"kinds",
              {{"cart", {{"solid", true}, {"moves", moves}, {"speed", 100}, {"range", 2000}, {"pause", pause}}}}}});
        return game;
    }

private Q_SLOTS:
    void aHeroSlidesIntoAGateThatHeNearlyMeets()
    {
        for (const int x : {-650, -400, -201, 0, 350, 650}) {
            QVERIFY(getsThrough(gate(x)));
            QVERIFY(getsThrough(gate(x, R"({"kinds": {"hero": {"feel": {"accelerate": 4}}}})")));
        }
        QCOMPARE(NativeMatch(gate(700)).hold("KeyW", 25).placeOf(), (core::Vec3{700, 0, 800}));
    }

    void heDoesNotSlideIntoAHole()
    {
        Game game = gate(400, R"({"materials": [{"hole": true}]})");
        game.paint("0,0,0,0,0\n0,0,1,0,0\n0,0,1,0,0");
        QCOMPARE(NativeMatch(game).hold("KeyW", 25).placeOf(), (core::Vec3{400, 0, 800}));
    }

    void aGameOfAnEarlierFormatKeepsItsCorners()
    {
        const Json settings
            = must(migratedSettings(Json::parse(R"({"format": 2, "kinds": {"hero": {"body": "walker"}}})")));
        QVERIFY(!getsThrough(gate(400).patch({{"kinds", settings["kinds"]}})));
    }

    void liftsAndPatrolsPauseOnlyAtTheirEnds()
    {
        for (const char* moves : {"route", "patrol"}) {
            QCOMPARE(pausesOf(cart(moves, 15), 100), (QList{15, 15}));
            QCOMPARE(pausesOf(cart(moves, 0), 100), QList<int>());
        }
    }

    void aPauseGoesOnFromASave()
    {
        const Yard game = cart("route", 15);
        QCOMPARE(differenceOfFutures(game, NativeMatch(game).wait(25), [](NativeMatch& each) { each.wait(20); }), "");
    }
};

TSUMIKI_TEST(CornersAndPausesTest)
#include "CornersAndPausesTest.moc"
