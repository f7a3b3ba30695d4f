#include "core/base/Bearings.h"
#include "core/rules/Things.h"
#include "core/saves/Saving.h"
#include "importers/check/Audit.h"
#include "project/actions/Followers.h"
#include "project/model/References.h"
#include "tests/support/Futures.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The actions `follow` and `unfollow`.
class CompanionTest : public QObject {
    Q_OBJECT

    static constexpr auto kAnimals
        = R"({"meta": {"lives": 9}, "materials": [{"hole": true}], "kinds": {"mark": {}, "fairy": {},
        "dog": {"body": "walker", "solid": true, "height": 600}, "cat": {"body": "walker", "height": 500}}})";

    /// The dog follows from the start. KeyW leads to the cave, and there KeyS leads back, and KeyW to where it stays.
    static Yard village()
    {
        Yard game(R"([{"id": "dog", "kind": "dog", "z": 1000, "events": [
                {"on": "start", "once": true, "do": [{"follow": "self"}, {"look": "cat"}]},
                {"on": "talk", "once": true, "do": [{"add": "gifts", "value": 1}]},
                {"on": "talk", "do": [{"add": "self.barks", "value": 1}, {"set": "barks", "value": "self.barks"}]}]},
            {"kind": "post", "z": -4000, "events": [{"on": "touch", "do": [{"go": "cave", "at": "mouth"}]}]},
            {"id": "step", "kind": "mark", "z": 3000}])",
                  kAnimals);
        game.another("cave", R"([{"id": "mouth", "kind": "mark", "facing": 180},
            {"kind": "post", "z": 4000, "events": [{"on": "touch", "do": [{"go": "main", "at": "step"}]}]},
            {"kind": "post", "z": -4000, "events": [{"on": "touch", "do": [{"unfollow": "dog"}]}]}])");
        return game;
    }

    static NativeMatch& leave(NativeMatch& match, const char* key)
    {
        const QString map = match.mapName();
        for (int tick = 0; tick < 90 && match.mapName() == map; ++tick)
            match.hold(key, 1);
        return match.wait(1);
    }

    static qint64 gapOf(const NativeMatch& match, const char* kind, const char* ahead = "hero")
    {
        return core::groundDistance(match.placeOf(kind), match.placeOf(ahead));
    }

    static Game withDog(const QString& row, const QString& paint)
    {
        Yard game("[]", kAnimals);
        game.map(row, R"([{"kind": "hero", "role": "player1", "x": -3000}, {"kind": "dog", "x": -4000,
            "events": [{"on": "start", "do": [{"follow": "self"}]}]}])");
        return game.paint(paint);
    }

private Q_SLOTS:
    void severalWalkInALineRoundACorner()
    {
        Yard game(R"([{"id": "dog", "kind": "dog", "x": -1000}, {"id": "cat", "kind": "cat", "x": -2000},
            {"id": "fairy", "kind": "fairy", "x": -3000}, {"kind": "wall", "x": 3000, "z": 1000}])",
                  kAnimals);
        game.mapEvents(
            R"([{"on": "start", "do": [{"follow": "dog"}, {"follow": "cat"}, {"follow": "fairy"}, {"follow": "dog"}]}])");
        NativeMatch match(game);
        match.hold("KeyD", 27).hold("KeyS", 27).wait(20);
        for (const auto& [kind, ahead] : {std::pair("dog", "hero"), {"cat", "dog"}, {"fairy", "cat"}}) {
            QVERIFY2(gapOf(match, kind, ahead) > 800 && gapOf(match, kind, ahead) < 1300, kind);
            QVERIFY2(match.placeOf(kind).x > 3800 && match.placeOf(kind).z < match.placeOf(ahead).z, kind);
        }
    }

    void aSolidOneIsNeverInTheWay()
    {
        NativeMatch match(withDog("0,0,0,0,0,0,0,0,0", "0,0,0,0,0,0,0,0,0"));
        QCOMPARE(match.hold("KeyD", 30).hold("KeyA", 30).placeOf().x, -3000);
    }

    void itJumpsWhereThePlayerHas()
    {
        NativeMatch match(withDog("0,0,0,0,0,0,0,1,1,1,1", "0,0,0,0,1,0,0,0,0,0,0"));
        for (int tick = 0; tick < 70; ++tick) {
            const core::Vec3 before = match.placeOf("dog");
            match.hold(tick == 7 || tick == 30 ? "KeyD Space" : "KeyD", 1);
            QVERIFY(core::groundDistance(before, match.placeOf("dog")) < 300);
        }
        QCOMPARE(match.wait(20).placeOf("dog").y, 1000);
    }

    void itIsWithAPlayerWhoHasFallen()
    {
        NativeMatch match(withDog("0,0,0,0,0,0,0,0,0,0,0", "0,0,0,0,0,0,0,0,1,1,1"));
        QCOMPARE(match.hold("KeyD", 45).wait(60)["lives"], 8);
        QVERIFY(match.placeOf().x == -3000 && gapOf(match, "dog") <= 1100 && match.placeOf("dog").y == 0);
    }

    void itRidesAFerryWithThePlayer()
    {
        Game game = withDog("0,0,0,0,0,0,0,0,0,0,0", "0,0,0,0,1,1,1,1,1,1,1");
        game.patch(Json::parse(
            R"({"kinds": {"ferry": {"solid": true, "box": [1000, 200, 1000], "moves": "route", "speed": 60}}})"));
        game.project.maps[kFirstMapName].editThings().add(
            {.kind = "ferry", .x = -3000, .y = -200, .route = {{5000, -200, 0}}});
        NativeMatch match(game);
        for (int tick = 0; tick < 120; ++tick)
            QVERIFY(match.wait(1).placeOf("dog").y > -3300 && gapOf(match, "dog") < 4000);
        QVERIFY(match.placeOf().x > 3000 && gapOf(match, "dog") < 1300 && match.placeOf("dog").y == 0);
    }

    void aHiddenOneComesAlongAndIsShownByThePlayer()
    {
        Yard game = village();
        game.mapEvents(R"([{"on": "every", "ticks": 3, "do": [{"hide": "dog"}]}])");
        game.mapEvents(R"([{"on": "start", "do": [{"wait": 30}, {"show": "dog"}]}])", "cave");
        NativeMatch match(game);
        QCOMPARE(leave(match, "KeyW").hold("KeyD", 25).countOf("dog"), 0);
        QVERIFY(gapOf(match.wait(8), "dog") < 1300);
    }

    void itNeverGetsLostOnAnyGround()
    {
        QRandomGenerator random(31);
        for (int run = 0; run < 25; ++run) {
            Game game = randomWorld(random);
            game.patch(
                Json::parse(R"({"kinds": {"sheep": {"events": [{"on": "start", "do": [{"follow": "self"}]}]}}})"));
            NativeMatch match(game);
            for (int move = 0; move < 15; ++move)
                match.hold(QStringList{"KeyW", "KeyA Space", "KeyS", "KeyD", "KeyW Space"}[random.bounded(5)], 12);
            QCOMPARE(match.wait(90).countOf("sheep"), 3);
            QVERIFY2(gapOf(match, "sheep") < 2500 || match.placeOf().y < 0, qPrintable(QString::number(run)));
        }
    }

    void itIsTalkedToLast()
    {
        Yard game = village();
        game.project.maps["main"].editThings().add(
            {.kind = "post",
             .z = -1400,
             .events = Json::parse(R"([{"on": "talk", "do": [{"add": "read", "value": 1}]}])")});
        NativeMatch match(game);
        QCOMPARE(std::pair(match.tap("KeyE")["read"], match["barks"]), std::pair(1LL, 0LL));
        QCOMPARE(match.hold("KeyD", 20).wait(10).tap("KeyE")["barks"], 1);
    }

    void itTakesItsEventsLookAndVariablesThroughDoors()
    {
        NativeMatch match(village());
        QCOMPARE(leave(match.tap("KeyE"), "KeyW").mapName(), "cave");
        QCOMPARE(gapOf(match, "dog"), 1000);
        const core::Subject dog = match.world.entities.at(core::Column::Thing, match.find("dog"));
        QVERIFY(core::thingStateOf(match.world, dog).lookOverride.look == u"cat");
        QCOMPARE(std::pair(match.tap("KeyE")["barks"], match["gifts"]), std::pair(2LL, 1LL));

        QCOMPARE(leave(match, "KeyS").mapName(), "main");
        QCOMPARE(match.countOf("dog"), 1);
        QCOMPARE(std::pair(match.tap("KeyE")["barks"], match["gifts"]), std::pair(3LL, 1LL));
    }

    void itStaysWhereItIsLeft()
    {
        NativeMatch match(village());
        const core::Vec3 left = leave(match, "KeyW").hold("KeyW", 26).wait(5).placeOf("dog");
        QVERIFY(left.z < -1000);
        // It is solid again.
        QVERIFY(match.hold("KeyS", 20).placeOf().z < left.z);
        QCOMPARE(leave(match.hold("KeyD", 5).hold("KeyS", 20).hold("KeyA", 5), "KeyS").countOf("dog"), 0);
        NativeMatch resumed(village(), core::savedGameOf(match.world));
        QCOMPARE(leave(resumed, "KeyW").placeOf("dog"), left);
        QCOMPARE(resumed.hold("KeyW", 30).tap("KeyE")["barks"], 1);
    }

    void itsEventGoesOnAfterADoorAndItWaitsWhereItIsSent()
    {
        Yard game(R"([{"kind": "dog", "z": 1000, "events": [{"on": "talk", "do": [{"run": "lead"}]}]}])", kAnimals);
        game.patch(Json::parse(R"({"namedEvents": {"join": {"do": [{"follow": "self"}]},
            "lead": {"do": [{"run": "join"}, {"go": "cave"}, {"walk": "self", "to": "den"}]}}})"));
        game.another("cave", R"([{"id": "den", "kind": "mark", "x": 4000}])");
        NativeMatch match(game);
        QCOMPARE(match.tap("KeyE").wait(90).placeOf("dog"), (core::Vec3{4000, 0, 0}));
        QVERIFY(gapOf(match.hold("KeyA", 5).wait(40), "dog") < 1300);
    }

    void aSpawnedOneComesAlongToo()
    {
        Yard game = village();
        game.patch(Json::parse(
            R"({"kinds": {"cat": {"events": [{"on": "every", "ticks": 2, "once": true, "do": [{"follow": "self"}]}]}}})"));
        game.mapEvents(R"([{"on": "start", "once": true, "do": [{"spawn": "cat", "at": "step"}]}])");
        NativeMatch match(game);
        QCOMPARE(leave(match, "KeyW").countOf("cat"), 1);
        QCOMPARE(leave(match, "KeyS").countOf("cat"), 1);
        QVERIFY(gapOf(match, "cat") <= 2000);
    }

    void theFutureIsTheSameFromASave()
    {
        const Yard game = village();
        NativeMatch match(game);
        const auto play = [](NativeMatch& each) { each.hold("KeyW", 14).tap("KeyE").hold("KeyS", 50).wait(9); };
        for (int save = 0; save < 9; ++save)
            QCOMPARE(differenceOfFutures(game, match.hold("KeyW", 6), play), "");
    }

    void onlyACompanionsIdIsGoodOnOtherMaps()
    {
        QCOMPARE(Audit(village().project).problems.size(), 0U);
        QCOMPARE(Audit(village().mapEvents(R"([{"on": "start", "do": [{"unfollow": "step"}]}])", "cave").project)
                     .problems.size(),
                 1U);
    }

    void aRenamingReachesOtherMapsAndSavedGames()
    {
        Yard game = village();
        NativeMatch match(game);
        const core::SavedGame saved = core::savedGameOf(leave(match, "KeyW").world);
        renameThing(game.project, "main", game.project.maps.at("main").things().begin()[1].id, "pochi");
        renameEverywhere(game.project, Named::Map, "main", "village");
        QCOMPARE(companionIdsOf(game.project), QStringList{"pochi"});

        NativeMatch resumed(game, saved);
        const core::Vec3 left = resumed.hold("KeyW", 26).wait(5).placeOf("dog");
        QVERIFY(left.z < -1000);
        QCOMPARE(resumed.hold("KeyD", 20).placeOf("dog"), left);
    }
};

TSUMIKI_TEST(CompanionTest)
#include "CompanionTest.moc"
