#include "core/base/Bearings.h"
#include "core/rules/Things.h"
#include "project/model/Joins.h"
#include "tests/support/Futures.h"
#include "tests/support/SplitMaps.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Walking from one map on to the next, over an edge that is joined.
class EdgeCrossingTest : public QObject {
    Q_OBJECT

    /// KeyW leads to the woods, whose edge is at z = -5500.
    static Yard withWoods(const char* here = "[]", const char* there = "[]", const char* settings = "{}",
                          int offset = 0)
    {
        Yard game(here, settings);
        game.another("woods", there);
        joinEdges(game.project, kFirstMapName, core::Side::North, {"woods", offset});
        return game;
    }

    static void fillLastRow(Game& game, core::Layer layer, int value)
    {
        game.project.maps["woods"].editLayers().edit(layer).paste({0, 10}, core::Grid(11, 1, value));
    }

    /// Columns of up to three blocks and two solid things, with the hero near the cell 5, 5.
    static Game rough(QRandomGenerator& random, const char* camera)
    {
        Yard game(R"([{"kind": "wall", "x": 1500, "z": -1000, "facing": 30}, {"kind": "wall", "x": -1000, "z": 2000}])",
                  R"({"kinds": {"hero": {"feel": {"accelerate": 4, "coyote": 3, "airJumps": 1, "run": 170}}}})");
        game.patch({{"meta", {{"camera", camera}}}});
        core::Grid& heights = game.project.maps[kFirstMapName].editHeights();
        core::forEachCell(heights.bounds(), [&](core::Cell cell) {
            heights.set(cell, random.bounded(5) == 0 ? random.bounded(1, 4) : 0);
        });
        heights.paste({4, 3}, core::Grid(4, 5));
        return game;
    }

    static QString randomKeys(QRandomGenerator& random)
    {
        QStringList keys;
        for (const char* key : {"KeyW", "KeyA", "KeyS", "KeyD", "Space", "ShiftLeft"}) {
            if (random.bounded(3) == 0)
                keys << key;
        }
        return keys.join(' ');
    }

private Q_SLOTS:
    void aMapThatIsCutInFourIsWalkedAsTheWholeIs()
    {
        int crossings = 0;
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            const Game game = rough(random, seed % 2 == 0 ? "follow" : "diorama");
            const int column = random.bounded(4, 8);
            const Game split = splitInFour(game, {column, random.bounded(4, 8)});
            NativeMatch whole(game);
            NativeMatch parts(split);
            for (int move = 0; move < 60; ++move) {
                const QString keys = randomKeys(random);
                const int ticks = random.bounded(1, 14);
                const QString before = parts.mapName();
                const core::Vec3 wanted = whole.hold(keys, ticks).placeOf();
                const core::Vec3 place = parts.hold(keys, ticks).placeOf();
                const core::Vec3 middle = middleOfPart(split, parts.mapName());
                QVERIFY2((core::Vec3{place.x + middle.x, place.y, place.z + middle.z}) == wanted,
                         qPrintable(fill("seed %1, move %2", seed, move)));
                QCOMPARE(parts.world.presentation.fade, 0);
                QCOMPARE(parts.world.input.seat(0).look(), whole.world.input.seat(0).look());
                crossings += parts.mapName() != before ? 1 : 0;
            }
        }
        QVERIFY(crossings > 60);
    }

    void theOffsetSaysWhichColumnsMeet()
    {
        NativeMatch match(withWoods("[]", "[]", "{}", 3));
        match.hold("KeyW", 50);
        QCOMPARE(match.mapName(), "woods");
        QCOMPARE(match.placeOf(), (core::Vec3{-3000, 0, 3500}));
        QCOMPARE(match.hold("KeyS", 50).placeOf(), core::Vec3());
        QCOMPARE(match.mapName(), kFirstMapName);
        QCOMPARE(match.countOf("hero"), 1);
    }

    void theEdgeStopsAtAWallAThingOrNoCell()
    {
        const auto endOf = [](const Game& game, const char* keys = "KeyW") {
            NativeMatch match(game);
            return match.hold(keys, 60).mapName() == kFirstMapName ? match.placeOf().z : 0;
        };
        Yard walled = withWoods();
        fillLastRow(walled, {}, 2);
        QCOMPARE(endOf(walled, "KeyW Space"), -5200);
        fillLastRow(walled, {}, 1);
        QCOMPARE(endOf(walled), -5200);
        QCOMPARE(endOf(walled, "KeyW Space"), 0);
        QCOMPARE(endOf(withWoods("[]", R"([{"kind": "wall", "z": 5000}])")), -5200);
        QCOMPARE(endOf(withWoods("[]", R"([{"kind": "wall", "z": 5000, "hidden": true}])")), 0);
        QCOMPARE(endOf(withWoods("[]", "[]", "{}", 6)), -5200);
        QCOMPARE(endOf(withWoods("[]", "[]", "{}", 5)), 0);
        QCOMPARE(endOf(withWoods(), "KeyS"), 5200);
    }

    void oneWhoStandsAcrossTheEdgeStopsWhereTheOtherMapEnds()
    {
        NativeMatch match(withWoods("[]", "[]", "{}", 5));
        match.hold("KeyW", 36).hold("KeyA", 20);
        QCOMPARE(match.placeOf(), (core::Vec3{-200, 0, -5400}));
    }

    void aGateThatHasGoneStaysOpen()
    {
        NativeMatch match(withWoods("[]", R"([{"kind": "wall", "x": 3000, "z": 5000,
            "events": [{"on": "start", "do": [{"remove": "self"}]}]}])"));
        QCOMPARE(match.hold("KeyD", 20).hold("KeyW", 50).mapName(), kFirstMapName);
        match.hold("KeyA", 20).hold("KeyW", 10).hold("KeyS", 20).hold("KeyD", 20);
        QCOMPARE(match.mapName(), kFirstMapName);
        QCOMPARE(match.hold("KeyW", 30).mapName(), "woods");
    }

    void onlyPlayersCross()
    {
        NativeMatch match(withWoods(R"([{"kind": "slime", "z": -4000, "x": 2000, "facing": 180}])", "[]",
                                    R"({"kinds": {"slime": {"moves": "patrol"}}})"));
        match.hold("KeyW", 30);
        for (int tick = 0; tick < 90; ++tick)
            QVERIFY(match.wait(1).placeOf("slime").z >= -5200);
    }

    void theNextMapBeginsAsAtADoorButItsStartIsNotUsed()
    {
        Yard game = withWoods("[]", R"([{"kind": "hero", "role": "player1", "x": 4000},
            {"kind": "post", "z": 4000, "events": [{"on": "touch", "do": [{"add": "touches", "value": 1}]}]}])",
                              R"({"meta": {"music": "tune.ogg"}})");
        game.mapEvents(R"([{"on": "start", "do": [{"add": "arrivals", "value": 1}]}])", "woods");
        NativeMatch match(game);
        match.hold("KeyW", 60);
        QCOMPARE(std::tuple(match["arrivals"], match["touches"], match.countOf("hero")), std::tuple(1, 1, 1));
        QCOMPARE(match.placeOf(), (core::Vec3{0, 0, 2000}));
        QVERIFY(match.world.presentation.musicAge() >= 60);
    }

    void companionsFollowOverTheEdgeWithNoJump()
    {
        Yard game
            = withWoods(R"([{"id": "dog", "kind": "slime", "z": 1000}, {"id": "fairy", "kind": "post", "z": 2000}])");
        game.mapEvents(R"([{"on": "start", "once": true, "do": [{"follow": "dog"}, {"follow": "fairy"}]}])");
        NativeMatch match(game);
        for (const char* key : {"KeyW", "KeyS", "KeyW"}) {
            for (int tick = 0; tick < 65; ++tick) {
                const auto placeOf = [&](const char* kind) { return match.placeOf(kind).z + match.world.origin.z; };
                const std::array before{placeOf("slime"), placeOf("post")};
                match.hold(key, 1);
                QVERIFY(std::abs(placeOf("slime") - before[0]) < 200 && std::abs(placeOf("post") - before[1]) < 200);
            }
            QCOMPARE(match.countOf("slime") + match.countOf("post"), 2);
            QVERIFY(core::groundDistance(match.placeOf("slime"), match.placeOf()) < 1400);
        }
        QCOMPARE(match.mapName(), "woods");
    }

    void aSecondPlayerComesAlong()
    {
        NativeMatch match(withWoods(R"([{"kind": "slime", "role": "player2", "x": 4000, "z": 4000}])", "[]",
                                    R"({"meta": {"seats": 2}})"));
        match.hold("KeyW", 45).wait(30);
        QCOMPARE(match.mapName(), "woods");
        QCOMPARE(match.countOf("slime"), 1);
        QVERIFY(core::groundDistance(match.placeOf("slime"), match.placeOf()) < 1000);
    }

    void aJumpIntoAPitPastTheEdgeCostsOneLife()
    {
        Yard game = withWoods("[]", "[]", R"({"materials": [{"hole": true}]})");
        game.project.maps["woods"].editLayers().edit({core::Layer::Paint}) = core::Grid(11, 11, 1);
        NativeMatch match(game);
        match.hold("KeyW", 32).hold("KeyW Space", 13).wait(200);
        QCOMPARE(match["lives"], 2);
        QCOMPARE(match.mapName(), kFirstMapName);
        QCOMPARE(match.placeOf(), core::Vec3());
    }

    void aMapMayWrapRound()
    {
        Yard game(
            R"([{"id": "dog", "kind": "slime", "z": 1000, "events": [{"on": "start", "do": [{"follow": "self"}]}]}])");
        joinEdges(game.project, kFirstMapName, core::Side::North, {kFirstMapName});
        NativeMatch match(game);
        QCOMPARE(match.hold("KeyW", 220).placeOf(), core::Vec3());
        QCOMPARE(std::pair(match.countOf("hero"), match.countOf("slime")), std::pair(1, 1));
    }

    void savingAndRewindingHoldAtEveryTickOfACrossing()
    {
        Yard game = withWoods(R"([{"id": "dog", "kind": "slime", "z": 1000}])",
                              R"([{"kind": "hero", "role": "player1"}, {"kind": "wall", "x": 1000, "z": 5000}])");
        game.mapEvents(R"([{"on": "start", "once": true, "do": [{"follow": "dog"}]}])");
        NativeMatch match(game);
        match.hold("KeyW", 33);
        for (int tick = 0; tick < 14; ++tick) {
            match.hold(tick == 2 ? "KeyW Space" : "KeyW", 1);
            QCOMPARE(differenceOfFutures(game, match,
                                         [](NativeMatch& each) { each.hold("KeyW KeyD", 12).hold("KeyS", 40); }),
                     QString());
        }
    }
};

TSUMIKI_TEST(EdgeCrossingTest)
#include "EdgeCrossingTest.moc"
