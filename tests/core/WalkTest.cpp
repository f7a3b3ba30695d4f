#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"
#include "tests/support/Futures.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// The actions `walk` and `turn`.
class WalkTest : public QObject {
    Q_OBJECT

    static constexpr auto kPeople = R"({"materials": [{"slope": true}, {"hole": true}], "kinds": {"mark": {},
        "elder": {"body": "walker", "solid": true, "speed": 100}, "fairy": {"speed": 100}}})";

    /// `who` starts in the first cell of `heights`, and the mark is in the last cell of its first row.
    static Game course(const QString& heights, const char* who = "elder")
    {
        const core::Heightmap map = heightsFrom(heights);
        const core::Vec3 from = map.topOf({0, 0});
        const core::Vec3 to = map.topOf({map.width() - 1, 0});
        Json things{{{"id", "who"}, {"kind", who}, {"x", from.x}, {"z", from.z}},
                    {{"id", "mark"}, {"kind", "mark"}, {"x", to.x}, {"z", to.z}}};
        if (qstrcmp(who, "hero") == 0)
            things[0]["role"] = "player1";
        Yard game("[]", kPeople);
        game.map(heights, toBytes(things));
        return game.mapEvents(
            R"([{"on": "start", "do": [{"walk": "who", "to": "mark"}, {"set": "there", "value": 1}]}])");
    }

    static Yard scene(const char* actions)
    {
        Yard game(R"([{"id": "elder", "kind": "elder", "x": -4000}, {"id": "well", "kind": "mark", "x": 4000},
            {"id": "rock", "kind": "wall", "x": 3000, "z": 3000},
            {"id": "door", "kind": "post", "z": -1000, "events": [{"on": "touch", "do": [{"go": "cave", "at": "mouth"}]}]},
            {"id": "step", "kind": "mark", "z": 2000}])",
                  kPeople);
        game.another("cave", R"([{"id": "mouth", "kind": "mark"},
            {"kind": "post", "z": 1000, "events": [{"on": "touch", "do": [{"go": "main", "at": "step"}]}]}])");
        return game.mapEvents(fill(R"([{"on": "start", "once": true, "do": %1}])", actions).toUtf8());
    }

    static core::Vec3 baseOf(const NativeMatch& match, const char* kind)
    {
        return core::basePointOf(match.world.entities, match.find(kind));
    }
    static int facingOf(const NativeMatch& match, const char* kind)
    {
        return match.world.entities.at(core::Column::Facing, match.find(kind));
    }

    /// Until the variable `there` is set. Each is where that kind's base was after a tick.
    static std::vector<core::Vec3> trackOf(NativeMatch& match, const char* kind, int most = 600)
    {
        std::vector<core::Vec3> track{baseOf(match, kind)};
        while (match["there"] == 0 && std::ssize(track) < most)
            track.push_back(baseOf(match.wait(1), kind));
        return track;
    }

    static qint64 longestStepOf(const std::vector<core::Vec3>& track)
    {
        qint64 longest = 0;
        for (std::size_t tick = 1; tick < track.size(); ++tick)
            longest = std::max<qint64>(longest, core::groundDistance(track[tick - 1], track[tick]));
        return longest;
    }

private Q_SLOTS:
    void itGetsThereOnFoot_data()
    {
        QTest::addColumn<QString>("heights");
        QTest::addColumn<QString>("paint");
        QTest::addColumn<int>("highest");
        QTest::newRow("straight") << "0,0,0,0,0"
                                  << "" << 0;
        QTest::newRow("round a wall") << "0,0,3,0,0\n0,0,3,0,0\n0,0,0,0,0"
                                      << "" << 0;
        QTest::newRow("round rather than over") << "0,0,1,0,0\n0,0,1,0,0\n0,0,0,0,0"
                                                << "" << 0;
        QTest::newRow("round a hole") << "0,0,0,0,0\n0,0,0,0,0"
                                      << "0,0,2,0,0\n0,0,0,0,0" << 0;
        QTest::newRow("up ramps") << "0,1,2,2,2"
                                  << "0,1,1,0,0" << 2000;
        QTest::newRow("up steps and down") << "0,1,2,2,0"
                                           << "" << 2300;
    }

    void itGetsThereOnFoot()
    {
        QFETCH(QString, heights);
        QFETCH(QString, paint);
        QFETCH(int, highest);
        for (const char* who : {"elder", "hero", "fairy"}) {
            Game game = course(heights, who);
            NativeMatch match(paint.isEmpty() ? game : game.paint(paint));
            const std::vector<core::Vec3> track = trackOf(match, who);
            QCOMPARE(match["there"], 1);
            QCOMPARE(track.back(), baseOf(match, "mark"));
            QVERIFY2(longestStepOf(track) <= 151, who);
            QVERIFY2(std::ranges::all_of(track, [&](core::Vec3 at) { return at.y >= 0 && at.y <= highest; }), who);
        }
    }

    void oneThatCannotGetThereIsPutThereWithAWarning()
    {
        struct Listener : core::Observer {
            void warned(core::Warning, const core::Name& owner, const core::Name& path) override
            {
                places += owner + path;
            }
            core::Name places;
        } listener;
        NativeMatch match(course("0,0,3,0,0"));
        QCOMPARE(match["there"], 1);
        QCOMPARE(baseOf(match, "elder"), baseOf(match, "mark"));
        core::proceed(match.world, core::beginRound(match.world, listener), listener);
        QCOMPARE(QString::fromStdU16String(listener.places), "maps/main/0/do/0");
    }

    void itFindsAnotherWayWhenOneIsShut()
    {
        NativeMatch match(scene(R"([{"move": "player", "to": "step"}, {"walk": "elder", "to": "well", "wait": false},
            {"set": "off", "value": 1}, {"wait": 5}, {"set": "thing(\"rock\").x", "value": 0}, {"set": "thing(\"rock\").z", "value": 0},
            {"wait": 200}, {"set": "there", "value": 1}])"));
        QCOMPARE(match["off"], 1);
        const std::vector<core::Vec3> track = trackOf(match, "elder");
        QCOMPARE(match.placeOf("wall").x, 0);
        QVERIFY(track.back() == (core::Vec3{4000, 0, 0}) && longestStepOf(track) <= 101);
    }

    void twoWalkToEachOtherInASceneThatCanBeSkipped()
    {
        const Yard game
            = scene(R"([{"scene": [{"together": [{"walk": "elder", "to": "player"}, {"walk": "player", "to": "elder"}]},
            {"walk": "elder", "to": "well"}, {"set": "there", "value": 1}]}])");
        NativeMatch watched(game);
        watched.hold("KeyS", 13);
        const qint64 apart = core::groundDistance(watched.placeOf(), watched.placeOf("elder"));
        QVERIFY(apart > 700 && apart <= 1000 && watched.placeOf().z == 0);
        QCOMPARE(trackOf(watched, "elder").back(), (core::Vec3{4000, 0, 0}));

        NativeMatch skipped(game);
        skipped.world.input.push(0, core::ScreenCommand(core::Skip()));
        QCOMPARE(skipped.wait(1)["there"], 1);
        QCOMPARE(std::pair(skipped.placeOf(), skipped.placeOf("elder")),
                 std::pair(watched.placeOf(), watched.placeOf("elder")));
    }

    void itGoesRoundThePlayerAndStopsBesideWhatTakesUpRoom()
    {
        NativeMatch match(
            scene(R"([{"walk": "elder", "to": "well"}, {"walk": "elder", "to": "rock"}, {"set": "there", "value": 1},
            {"wait": 5}, {"walk": "elder", "to": "player"}])"));
        const std::vector<core::Vec3> track = trackOf(match, "elder");
        QVERIFY(std::ranges::none_of(track, [](core::Vec3 at) { return core::groundDistance(at, {}) < 600; }));
        QVERIFY(core::groundDistance(track.back(), {3000, 0, 3000}) <= 1400 && longestStepOf(track) <= 101);
        QCOMPARE(match.wait(90).placeOf(), core::Vec3());
        const qint64 apart = core::groundDistance(match.placeOf("elder"), {});
        QVERIFY(apart > 800 && apart <= 1000);
    }

    void theKeysDoNothingWhileThePlayerIsWalked()
    {
        NativeMatch match(scene(R"([{"walk": "player", "to": "well"}])"));
        QCOMPARE(match.hold("KeyS Space", 27).placeOf(), (core::Vec3{4000, 0, 0}));
        QCOMPARE(facingOf(match, "hero"), 90);
        QVERIFY(match.hold("KeyS", 5).placeOf().z > 0);
    }

    void aSpawnedThingWalksToo()
    {
        Yard game = scene(R"([{"spawn": "slime", "at": "step"}])");
        game.patch(Json::parse(R"({"kinds": {"slime": {"events": [{"on": "every", "ticks": 5, "once": true,
            "do": [{"walk": "self", "to": "well"}]}]}}})"));
        QCOMPARE(NativeMatch(game).wait(60).placeOf("slime"), (core::Vec3{4000, 0, 0}));
    }

    void theMapRemembersAWalkAndATurn()
    {
        NativeMatch match(scene(R"([{"walk": "elder", "to": "well"}, {"turn": "elder", "to": "player"}])"));
        QCOMPARE(match.wait(120).hold("KeyW", 6).mapName(), "cave");
        QCOMPARE(match.hold("KeyS", 6).mapName(), "main");
        QCOMPARE(match.placeOf("elder"), (core::Vec3{4000, 0, 0}));
        QCOMPARE(facingOf(match, "elder"), 270);
    }

    void aDoorInTheMiddleOfAWalkEndsItThere()
    {
        NativeMatch match(scene(R"([{"walk": "elder", "to": "well"}, {"add": "there", "value": 1}])"));
        QCOMPARE(match.hold("KeyW", 6).wait(200).mapName(), "cave");
        QCOMPARE(match["there"], 0);
        QCOMPARE(match.hold("KeyS", 6).wait(2)["there"], 1);
        QCOMPARE(match.placeOf("elder"), (core::Vec3{4000, 0, 0}));
    }

    void aPlayerWhoIsWalkedThroughADoorIsNotSentAgain()
    {
        NativeMatch match(scene(R"([{"walk": "player", "to": "door"}, {"add": "there", "value": 1}])"));
        QCOMPARE(match.wait(30).mapName(), "cave");
        QCOMPARE(match.hold("KeyS", 6).wait(60).mapName(), "main");
        QCOMPARE(match["there"], 1);
    }

    void theFutureIsTheSameFromASaveInTheMiddle()
    {
        const Yard game = scene(R"([{"walk": "player", "to": "rock", "wait": false}, {"walk": "elder", "to": "well"},
            {"turn": "elder", "to": "rock"}, {"add": "there", "value": 1}, {"walk": "elder", "to": "player"}])");
        NativeMatch match(game);
        for (int save = 0; save < 8; ++save)
            QCOMPARE(differenceOfFutures(game, match.wait(13), [](NativeMatch& each) { each.wait(40); }), "");
        QCOMPARE(match["there"], 1);
    }

    void aWayIsFoundJustWhereOpenCellsJoinUp()
    {
        QRandomGenerator random(29);
        for (int run = 0; run < 60; ++run) {
            core::Heightmap map(random.bounded(3, 10), random.bounded(2, 10));
            core::forEachCell(map.bounds(), [&](core::Cell cell) { map.set(cell, random.bounded(3) == 0 ? 3 : 0); });
            const core::Cell end{map.width() - 1, 0};
            map.set({0, 0}, 0);
            map.set(end, 0);
            QString heights;
            core::forEachCell(map.bounds(), [&](core::Cell cell) {
                heights += QString::number(map.at(cell)) + (cell.column == end.column ? '\n' : ',');
            });
            const std::function<void(core::Cell)> flood = [&](core::Cell cell) {
                if (!map.bounds().contains(cell) || map.at(cell) != 0)
                    return;
                map.set(cell, 1);
                for (const core::Cell way : {core::Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                    flood(cell + way);
            };
            flood({0, 0});

            NativeMatch match(course(heights).patch(
                {{"kinds", {{"elder", {{"radius", random.bounded(100, 501)}, {"speed", random.bounded(60, 400)}}}}}}));
            const std::vector<core::Vec3> track = trackOf(match, "elder");
            QVERIFY2((track.size() > 1) == (map.at(end) == 1) && longestStepOf(track) <= 401, qPrintable(heights));
            QCOMPARE(track.back(), baseOf(match, "mark"));
        }
    }

    void everyWalkEndsThereAndNearlyAlwaysOnFootOnAnyGround()
    {
        QRandomGenerator random(30);
        int found = 0;
        int walked = 0;
        for (int run = 0; run < 150; ++run) {
            Game game = randomWorld(random);
            for (const char* kind : {"sheep", "lift", "cart"})
                game.project.settings.kinds[kind].moves = core::Behaviour::None;
            NativeMatch match(game);
            core::World& world = match.wait(20).world;
            const int hero = match.find("hero");
            const core::Vec3 top = world.heights().topOf({random.bounded(5), random.bounded(5)});
            const core::Path path = core::pathTo(world, hero, top);
            if (!path.isFound || path.waypoints.empty())
                continue;
            ++found;
            QVERIFY(core::beginWalk(world, hero, {top}, 0));
            std::vector<core::Vec3> track{match.placeOf()};
            while (!world.walks.bySlot.empty() && track.size() < 1500)
                track.push_back(match.wait(1).placeOf());
            QVERIFY(world.walks.bySlot.empty());
            // A rock may be there, which it stops beside.
            QVERIFY(core::groundDistance(track.back(), top) < 3 * core::kBlock);
            walked += longestStepOf(track) <= world.entities.kindOf(hero).speed + 1 ? 1 : 0;
        }
        // A few are put there, having taken a ramp from its side or a corner too fast.
        QVERIFY2(found > 40 && walked >= found * 95 / 100, qPrintable(fill("%1 of %2", walked, found)));
    }
};

TSUMIKI_TEST(WalkTest)
#include "WalkTest.moc"
