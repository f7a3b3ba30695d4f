#include "core/match/WorldBytes.h"
#include "project/compile/Blueprints.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// What solid things do to a player: ferries, lifts, rams, doors and crowds.
class SolidsTest : public QObject {
    Q_OBJECT

    static constexpr auto kLift
        = R"({"kinds": {"lift": {"solid": true, "box": [2000, 250, 2000], "moves": "route", "speed": 100}}})";

    /// The hero stands on the middle of a lift that goes from the middle of the yard to `stop`.
    static Game onALift(const Json& stop)
    {
        const Json things{{{"kind", "hero"}, {"role", "player1"}, {"y", 2250}},
                          {{"kind", "lift"}, {"y", 2000}, {"route", Json::array({stop})}}};
        return Yard("[]", kLift).another(kFirstMapName, toBytes(things));
    }

    static core::Vec3 onDeck(const NativeMatch& match)
    {
        const core::Vec3 hero = match.placeOf();
        const core::Vec3 lift = match.placeOf("lift");
        return {hero.x - lift.x, hero.y - match.world.entities.baseOf(match.find("lift")), hero.z - lift.z};
    }

    static int baseOfLift(const NativeMatch& match) { return match.world.entities.baseOf(match.find("lift")); }

private Q_SLOTS:
    void aJumpOnAFerryLandsWhereItBegan_data()
    {
        QTest::addColumn<QByteArray>("stop");
        QTest::addColumn<bool>("isSolid");
        QTest::newRow("straight on") << QByteArray(R"({"x": 4000, "z": 0})") << false;
        QTest::newRow("it turns meanwhile") << QByteArray(R"({"x": 0, "z": -1500})") << false;
        QTest::newRow("it climbs") << QByteArray(R"({"x": 4000, "y": 4000, "z": 1000})") << false;
        QTest::newRow("it sinks") << QByteArray(R"({"x": -4000, "y": 1000, "z": 0})") << false;
        QTest::newRow("a solid hero") << QByteArray(R"({"x": 4000, "z": 0})") << true;
    }

    void aJumpOnAFerryLandsWhereItBegan()
    {
        QFETCH(QByteArray, stop);
        QFETCH(bool, isSolid);
        const Game game = onALift(Json::parse(stop)).patch({{"kinds", {{"hero", {{"solid", isSolid}}}}}});
        NativeMatch match(game);
        const core::Vec3 before = onDeck(match.wait(8));
        QVERIFY(onDeck(match.tap("Space").wait(6)).y > 600);
        match.world = core::worldFrom(blueprintOf(game.project, kFirstMapName), core::bytesOf(match.world)).value();
        QCOMPARE(onDeck(match.wait(30)), before);
    }

    void aLaunchFromAFerryLandsOnIt()
    {
        Game game = onALift({{"x", 4000}, {"z", 0}});
        game.project.maps[kFirstMapName].setEvents(
            Json::parse(R"([{"on": "start", "do": [{"wait": 6}, {"launch": 2000}]}])"));
        NativeMatch match(game);
        const core::Vec3 before = onDeck(match.wait(4));
        QVERIFY(onDeck(match.wait(14)).y > 1800);
        QCOMPARE(onDeck(match.wait(20)), before);
    }

    void aFerryDoesNotMoveWhoeverJumpsOverItOrHasLeftIt()
    {
        NativeMatch over(Yard(R"([{"kind": "lift", "x": -1500, "route": [{"x": 4000, "z": 0}]}])", kLift));
        QCOMPARE(over.tap("Space").wait(14).placeOf().x, 0);

        NativeMatch off(onALift({{"x", 4000}, {"z", 0}}));
        const int clearOfIt = off.wait(4).hold("KeyW Space", 12).placeOf().x;
        QCOMPARE(off.wait(30).placeOf().x, clearOfIt);
    }

    void aLiftGoesBackFromWhoeverWaitsUnderItAndComesAgain()
    {
        NativeMatch match(Yard(R"([{"kind": "lift", "y": 4000, "route": [{"x": 0, "y": 0, "z": 0}]}])", kLift));
        QCOMPARE(baseOfLift(match.wait(30)), 1700);
        QVERIFY(baseOfLift(match.wait(40)) > 3000);
        QCOMPARE(match.placeOf(), core::Vec3());
        int lowest = core::kEndless;
        for (int tick = 0; tick < 60; ++tick)
            lowest = std::min(lowest, baseOfLift(match.hold("KeyW", 1)));
        QCOMPARE(lowest, 0);
    }

    void aLiftGoesBackFromARiderWhoMeetsTheCeiling()
    {
        Game game = onALift({{"x", 0}, {"y", 9000}, {"z", 0}});
        game.project.maps[kFirstMapName].editThings().add({.kind = "wall", .y = 6000});
        NativeMatch match(game);
        QCOMPARE(baseOfLift(match.wait(30)), 4000);
        QVERIFY(baseOfLift(match.wait(35)) < 3000);
        QCOMPARE(onDeck(match), (core::Vec3{0, 250, 0}));
    }

    void aSolidThatRunsIntoThePlayerIsTouchedOnce_data()
    {
        QTest::addColumn<QByteArray>("things");
        QTest::addColumn<QByteArray>("kinds");
        const char* ram = R"([{"kind": "ram", "x": 2050, "facing": 270}])";
        const auto add = [](const char* name, const char* things, const char* kinds) {
            QTest::newRow(name) << QByteArray(things) << QByteArray(kinds);
        };
        add("it pushes", ram, "{}");
        add("it is fast", ram, R"({"ram": {"speed": 140}})");
        add("it chases", ram, R"({"ram": {"body": "walker", "moves": "chase"}})");
        add("it turns at a solid player", ram, R"({"hero": {"solid": true}})");
        add("the player has no room", R"([{"kind": "ram", "x": 2050, "facing": 270}, {"kind": "wall", "x": -800}])",
            "{}");
        add("from above", R"([{"kind": "ram", "y": 3050, "route": [{"x": 0, "y": 0, "z": 0}]}])",
            R"({"ram": {"moves": "route"}})");
    }

    void aSolidThatRunsIntoThePlayerIsTouchedOnce()
    {
        QFETCH(QByteArray, things);
        QFETCH(QByteArray, kinds);
        Yard game(things,
                  R"({"kinds": {"ram": {"solid": true, "box": [1000, 1000, 1000], "speed": 80, "moves": "patrol",
            "range": 9000, "events": [{"on": "touch", "do": [{"add": "touches", "value": 1}, {"say": "Mind out!"}]}]}}})");
        NativeMatch match(game.patch({{"kinds", Json::parse(kinds)}}));
        QCOMPARE(match.wait(7)["touches"], 0);
        QCOMPARE(match.wait(20).said(), "Mind out!");
        QCOMPARE(match.tap("KeyE").wait(10)["touches"], 1);

        game.patch(Json::parse(R"({"kinds": {"ram": {"events": null, "touch": {"result": "hurt"}}}})"));
        QCOMPARE(NativeMatch(game).wait(30)["lives"], 2);
    }

    void aSolidThatPassesCloseByIsNotTouched()
    {
        const Yard game(R"([{"kind": "wall", "x": 2000, "z": 850, "facing": 270}])",
                        R"({"kinds": {"wall": {"moves": "patrol", "speed": 80, "touch": {"result": "hurt"}}}})");
        QCOMPARE(NativeMatch(game).wait(60)["lives"], 3);
    }

    void aPlayerArrivesInFrontOfASolidDoor_data()
    {
        QTest::addColumn<QByteArray>("door");
        QTest::addColumn<QPoint>("place");
        QTest::newRow("north") << QByteArray(R"("facing": 180})") << QPoint(0, -800);
        QTest::newRow("west") << QByteArray(R"("facing": 270})") << QPoint(-800, 0);
        QTest::newRow("a house") << QByteArray(R"("facing": 90, "scale": 500})") << QPoint(2800, 0);
        QTest::newRow("facing off the map") << QByteArray(R"("z": 5000})") << QPoint(0, 4200);
        QTest::newRow("facing a wall") << QByteArray(R"("facing": 0}, {"kind": "wall", "z": 1000})") << QPoint(0, -800);
    }

    void aPlayerArrivesInFrontOfASolidDoor()
    {
        QFETCH(QByteArray, door);
        QFETCH(QPoint, place);
        Yard game;
        game.mapEvents(R"([{"on": "start", "do": [{"go": "cave", "at": "door"}, {"say": "Here."}]}])")
            .another("cave",
                     QByteArray(R"([{"id": "door", "kind": "wall",
                "events": [{"on": "touch", "do": [{"add": "touches", "value": 1}]}], )"
                                + door + ']'));
        NativeMatch match(game);
        QCOMPARE(match.placeOf(), (core::Vec3{place.x(), 0, place.y()}));
        QCOMPARE(match.tap("KeyE").wait(10).placeOf(), (core::Vec3{place.x(), 0, place.y()}));
        QCOMPARE(match["touches"], 0);
    }

    void aPlayerArrivesOnTopOfALowSolid()
    {
        Yard game(R"([{"id": "pad", "kind": "lift", "x": 3000}])", kLift);
        game.mapEvents(R"([{"on": "start", "do": [{"move": "player", "to": "pad"}]}])");
        QCOMPARE(NativeMatch(game).wait(2).placeOf(), (core::Vec3{3000, 250, 0}));
    }

    void solidWalkersOnOneMarkComeApartAndStayApart()
    {
        Yard game("[]", R"({"kinds": {"slime": {"solid": true, "moves": "chase", "range": 20000}}})");
        for (int count = 0; count < 300; ++count)
            game.project.maps[kFirstMapName].editThings().add({"slime", 3000, 3000});
        NativeMatch match(game);
        for (int round = 0; round < 10; ++round) {
            const core::Entities& entities = match.wait(5).world.entities;
            core::Space space = match.world.space();
            for (const int slot : entities.slotsByAge()) {
                const core::Hull hull = core::hullOf(entities, slot);
                QVERIFY(!space.blocksAround(hull, slot).blocking(hull));
            }
        }
    }
};

TSUMIKI_TEST(SolidsTest)
#include "SolidsTest.moc"
