#include "core/physics/Raycast.h"
#include "core/rules/Reach.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/files/Glb.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using namespace tsumiki::core;

/// Walking on floors, slopes, liquids and solid things. `KeyD` is +x, and `KeyS` is +z.
class SpaceTest : public QObject {
    Q_OBJECT

    /// Materials: 1 plain, 2 slope, 3 liquid, 4 hole, 5 ice.
    static Game level(const QString& heights, const Json& start, const char* kinds = "{}", const char* others = "[]")
    {
        Json things = Json::parse(others);
        things.insert(things.begin(), start);
        things[0].update({{"kind", "hero"}, {"role", "player1"}});
        return Game(R"({"kinds": {"hero": {"body": "walker"}},
            "materials": [{}, {"slope": true}, {"liquid": true}, {"hole": true}, {"grip": 8}]})")
            .patch({{"kinds", Json::parse(kinds)}})
            .map(heights, things.dump().c_str());
    }

    static Game gorge(const Json& start)
    {
        return level("3,0,0,0,3\n3,0,0,0,3\n3,0,0,0,3", start)
            .floor("0,0,0,0,0\n0,2,2,2,0\n0,0,0,0,0", "0,0,0,0,0\n0,3,3,3,0\n0,0,0,0,0");
    }

    static QString reachIn(const Game& game)
    {
        const NativeMatch match(game);
        const Grid cells = reachableCells(match.world, match.find("hero"));
        QString text;
        forEachCell(cells.bounds(), [&](Cell cell) { text += QString::number(cells.at(cell)); });
        return text;
    }

    static bool isInsideSomething(World& world, const Hull& hull, int slot)
    {
        return world.space().blocksAround(hull, slot).blocking(hull) != nullptr;
    }

private Q_SLOTS:
    void aBridgeIsWalkedOverAndUnderAndBumpedFromBelow()
    {
        QCOMPARE(NativeMatch(gorge({{"x", -2000}})).hold("KeyD", 40).placeOf(), (Vec3{2200, 3000, 0}));
        QCOMPARE(NativeMatch(gorge({{"z", -1000}})).hold("KeyS", 40).placeOf(), (Vec3{0, 0, 1200}));
        NativeMatch under(gorge({{"x", 0}}));
        int highest = 0;
        for (int tick = 0; tick < 20; ++tick)
            highest = std::max(highest, under.hold("Space", 1).placeOf().y);
        QCOMPARE(highest, 2000 - 1700);
    }

    void aSlopeIsWalkedUpAndDownWithNoJumpAndNoFall()
    {
        NativeMatch match(level("0,0,1,2,2,2", {{"x", -2500}}).paint("0,0,2,2,0,0"));
        for (const auto& [key, end] : {std::pair("KeyD", Vec3{2700, 2000, 0}), {"KeyA", {-2700, 0, 0}}}) {
            for (int tick = 0; tick < 40; ++tick) {
                const int before = match.placeOf().y;
                QVERIFY(std::abs(match.hold(key, 1).placeOf().y - before) <= 150);
                QVERIFY(match.world.entities.at(Column::Grounded, 0));
            }
            QCOMPARE(match.placeOf(), end);
        }
    }

    void aLiquidHoldsNobodyUpAndIsJumpedOutOf()
    {
        NativeMatch match(level("0,0,0,0,0", {{"x", -2000}}).paint("0,3,3,3,0"));
        QCOMPARE(match.hold("KeyD", 40).placeOf(), (Vec3{1200, -1000, 0}));
        QCOMPARE(match.hold("KeyD Space", 1).hold("KeyD", 40).placeOf(), (Vec3{2200, 0, 0}));
    }

    void whoeverFallsThroughAHoleIsHurtOrGone()
    {
        NativeMatch match(
            level("0,0,0,0,0", {{"x", -2000}}, R"({"sheep": {"body": "walker"}})", R"([{"kind": "sheep"}])")
                .paint("0,4,4,4,0"));
        match.hold("KeyD", 12).wait(60);
        QCOMPARE(match.find("sheep"), kNoSlot);
        QCOMPARE(match.world.variables[core::kLives], 2);
        QCOMPARE(match.placeOf(), (Vec3{-2000, 0, 0}));
    }

    void iceKeepsAWalkerSlidingUntilItStops()
    {
        const QString row = QString("0,").repeated(20) + '0';
        NativeMatch match(level(row, {{"x", -9000}}).paint(QString(row).replace('0', '5')));
        const int letGoAt = match.hold("KeyD", 30).placeOf().x;
        QVERIFY(letGoAt > -8000 && letGoAt < -9000 + 30 * 150 - 500);
        const int end = match.wait(90).placeOf().x;
        QVERIFY(end > letGoAt + 1000);
        QCOMPARE(match.wait(1).placeOf().x, end);
    }

    void aSolidThingStopsAWalkerAndIsStoodOn_data()
    {
        QTest::addColumn<QString>("thing");
        QTest::addColumn<int>("stop");
        QTest::newRow("as it is") << R"("x": 0)" << -1300;
        QTest::newRow("turned") << R"("facing": 90)" << -550;
        QTest::newRow("scaled") << R"("scale": 50)" << -800;
        QTest::newRow("overhead") << R"("y": 1700)" << 3200;
    }

    void aSolidThingStopsAWalkerAndIsStoodOn()
    {
        QFETCH(QString, thing);
        QFETCH(int, stop);
        NativeMatch match(level("0,0,0,0,0,0,0", {{"x", -3000}},
                                R"({"wall": {"solid": true, "box": [2000, 1000, 500]}})",
                                qPrintable(R"([{"kind": "wall", )" + thing + "}]")));
        QCOMPARE(match.hold("KeyD", 50).placeOf(), (Vec3{stop, 0, 0}));
        if (stop == -1300)
            QCOMPARE(match.hold("KeyD Space", 1).hold("KeyD", 11).wait(20).placeOf().y, 1000);
    }

    void aShapeIsWalkedThroughWhereItsBoxIsNot()
    {
        const QByteArray arch
            = Glb::ofBoxes({{-.5, 0, -2, .5, 3, -1}, {-.5, 0, 1, .5, 3, 2}, {-.5, 3, -2, .5, 4, 2}}).bytes();
        const auto endOf = [&](const Json& solid, const Json& start) {
            Game game
                = level(QString("0,0,0,0,0\n").repeated(5), start,
                        R"({"arch": {"appearance": {"model": "arch.glb", "size": 4000}}})", R"([{"kind": "arch"}])");
            game.file("assets/arch.glb", arch).patch({{"kinds", {{"arch", {{"solid", solid}}}}}});
            return NativeMatch(game).hold("KeyD", 40).placeOf();
        };
        QCOMPARE(endOf(true, {{"x", -2000}}).x, -800);
        QCOMPARE(endOf("shape", {{"x", -2000}}).x, 2200);
        QVERIFY(std::abs(endOf("shape", {{"x", -2000}, {"z", 1500}}).x + 800) <= 130);
    }

    void aLiftCarriesItsRiderThereAndBackAndCrushesNobody()
    {
        const char* kinds = R"({"lift": {"solid": true, "box": [1000, 200, 1000], "moves": "route", "speed": 100}})";
        NativeMatch riding(level("0,0,0,0,0", {{"x", -2000}, {"y", 200}}, kinds,
                                 R"([{"kind": "lift", "x": -2000, "route": [{"x": 2000, "y": 3000, "z": 0}]}])"));
        int highest = 0;
        for (int tick = 0; tick < 200; ++tick) {
            const Vec3 rider = riding.wait(1).placeOf();
            QCOMPARE((Vec3{rider.x, rider.y - 200, 0}),
                     (Vec3{riding.placeOf("lift").x, riding.world.entities.baseOf(riding.find("lift")), 0}));
            highest = std::max(highest, rider.y);
        }
        QCOMPARE(highest, 3200);

        NativeMatch under(
            level("0", {{"x", 0}}, kinds, R"([{"kind": "lift", "y": 3000, "route": [{"x": 0, "y": 0, "z": 0}]}])"));
        QCOMPARE(under.wait(25).placeOf(), Vec3());
        QCOMPARE(under.world.entities.baseOf(under.find("lift")), 1700);
    }

    void aRayMeetsUndersidesRampsAndSolidThings()
    {
        const NativeMatch bridge(gorge({{"x", -2000}}));
        const auto up = raycast(bridge.world.land(), {{0, 500, 0}, {0, 1, 0}});
        QCOMPARE(up->face, Face::Bottom);
        QCOMPARE(up->point, (Vec3{0, 2000, 0}));
        QVERIFY(!raycast(bridge.world.land(), {{0, 1000, -5000}, {0, 0, 1}}));

        const NativeMatch match(level("0,1,1,0,0", {{"x", -2000}},
                                      R"({"post": {"solid": true, "box": [400, 700, 400]}})",
                                      R"([{"kind": "post", "x": 2000}])")
                                    .paint("0,2,0,4,0"));
        const auto down = [&](int x) {
            return raycast(match.world.land(), match.world.entities, {{x, 5000, 0}, {0, -1, 0}},
                           [](const core::Kind&) { return true; });
        };
        QCOMPARE(down(-1250)->point.y, 250);
        QVERIFY(!down(1000));
        QCOMPARE(down(2000)->point.y, 700);
        QCOMPARE(down(2000)->slot, match.find("post"));
    }

    void aBouncerIsKeptUnderARoofAndOutOfThings()
    {
        NativeMatch match(
            level("0,0,0,0,0", {{"x", -2000}},
                  R"({"ball": {"body": "bouncer", "radius": 200}, "wall": {"solid": true, "box": [1000, 2000, 1000]}})",
                  R"([{"kind": "ball"}, {"kind": "wall", "x": 2000}])")
                .floor("2,2,2,2,2", "3,3,3,3,3"));
        match.world.entities.setVector(Column::Vx, match.find("ball"), {170, 130, 0});
        Vec3 most;
        for (int tick = 0; tick < 300; ++tick) {
            const Vec3 ball = match.wait(1).placeOf("ball");
            most = {std::max(most.x, ball.x), std::max(most.y, ball.y), 0};
        }
        QVERIFY(most.x > 1100 && most.x <= 1300 && most.y > 1600 && most.y <= 1800);
    }

    void reachKnowsBridgesSlopesHolesWallsAndLifts()
    {
        const Game gap = level("3,0,0,0,0,0,0,3", {{"x", -3500}});
        QCOMPARE(reachIn(gap), "11111110");
        QCOMPARE(reachIn(Game(gap).floor("0,2,2,2,2,2,2,0", "0,3,3,3,3,3,3,0")), "11111111");
        QCOMPARE(reachIn(Game(gap).paint("0,4,4,4,4,4,4,0")), "10000000");

        const Game steps = level("0,1,2,2", {{"x", -1500}}, R"({"hero": {"jump": 0}})");
        QCOMPARE(reachIn(steps), "1000");
        QCOMPARE(reachIn(Game(steps).paint("0,2,2,0")), "1111");

        const char* kinds = R"({"wall": {"solid": true, "box": [1000, 3000, 1000]},
                                "lift": {"solid": true, "box": [1000, 200, 1000], "moves": "route"}})";
        QCOMPARE(reachIn(level("0,0,0,0,0", {{"x", -2000}}, kinds, R"([{"kind": "wall"}])")), "11000");
        QCOMPARE(reachIn(level("0,0,0,5,5", {{"x", -2000}}, kinds,
                               R"([{"kind": "lift", "route": [{"x": 0, "y": 5000, "z": 0}]}])")),
                 "11111");
    }

    void aWalkerNeverEndsInsideAnythingSticksTunnelsOrIsFlung()
    {
        constexpr int ticks = 300;
        // Each of the three moving solids may add its speed to a walker's own.
        constexpr int mostCarried = 3 * 200;
        int walked = 0;
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            NativeMatch match(randomWorld(random));
            const Replay play = randomPlay(random, ticks);
            World& world = match.world;
            const Entities& entities = world.entities;
            // What starts inside a thing steps out of it.
            match.wait(2);
            for (int tick = 0, startedAt = -ticks; tick < ticks; ++tick) {
                const World before = world;
                core::playTick(world, play.between(tick, tick).input);
                for (const int slot : entities.slotsByAge()) {
                    if (entities.kindOf(slot).body != Body::Walker)
                        continue;
                    const QByteArray where = fill("seed %1, tick %2, slot %3", seed, tick, slot).toUtf8();
                    const Hull from = hullOf(before.entities, slot);
                    const Hull to = hullOf(entities, slot);
                    // A player that falls out of the world starts again, whatever has come to that place since.
                    if (from.feet.y < -5 * kBlock)
                        startedAt = tick;
                    if (entities.isPlayed(slot) && tick <= startedAt + 2)
                        continue;
                    QVERIFY2(!isInsideSomething(world, to, slot), where);
                    const int most = entities.kindOf(slot).speed + mostCarried;
                    QVERIFY2(std::abs(to.feet.x - from.feet.x) <= most && std::abs(to.feet.z - from.feet.z) <= most,
                             where);
                    QVERIFY2(to.feet.y - from.feet.y <= 2 * most + kStepHeight, where);
                    // No whole block of the land lies between where its middle was and where it is.
                    const Vec3 way{to.feet.x - from.feet.x, to.feet.y - from.feet.y, to.feet.z - from.feet.z};
                    const Hull half{
                        {from.feet.x + way.x / 2, from.feet.y + way.y / 2 + from.height / 2, from.feet.z + way.z / 2}};
                    QVERIFY2(from.radius < most / 2 || !Space(world.land()).blocksAround(half).blocking(half), where);
                    walked += way.x != 0 || way.z != 0 ? 1 : 0;
                }
            }
        }
        QVERIFY(walked > 50'000);
    }

    void aWalkerStopsShortOnlyWithSomethingInFrontOfIt()
    {
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            NativeMatch match(randomWorld(random));
            Space space = match.world.space();
            const core::Kind kind = match.world.entities.kindOf(0);
            Motion walker = Motion::of(match.world.entities, 0);
            moveWalker(walker, kind, space, {});
            for (int stride = 0; stride < 200; ++stride) {
                const Axis axis = random.bounded(2) == 0 ? &Vec3::x : &Vec3::z;
                const int wanted = random.bounded(-3000, 3000);
                const int start = walker.position.*axis;
                walker.velocity = {0, walker.velocity.y, 0};
                walker.velocity.*axis = wanted;
                const Hull from = walker.hull();
                moveWalker(walker, kind, space, {});
                const QByteArray where = fill("seed %1, stride %2", seed, stride).toUtf8();
                QVERIFY2(!space.blocksAround(walker.hull(), 0).blocking(walker.hull()), where);

                // On the level, however long the stride, every place that it has passed was free.
                Hull passed = from;
                for (; walker.position.y == from.feet.y && std::abs(passed.feet.*axis - walker.position.*axis) > 40;
                     passed.feet.*axis += wanted > 0 ? 40 : -40)
                    QVERIFY2(space.blocksAround(passed, 0).freeLevel(passed) - from.feet.y <= std::abs(wanted), where);

                Hull ahead = walker.hull();
                ahead.feet.*axis += wanted > 0 ? 1 : -1;
                ahead.height += kBlock;
                const int edge = axis == &Vec3::x ? match.world.heights().minX() : match.world.heights().minZ();
                QVERIFY2(walker.position.*axis - start == wanted || std::abs(ahead.feet.*axis) + ahead.radius > -edge
                             || space.blocksAround(ahead, 0).blocking(ahead),
                         where);
            }
        }
    }
};

TSUMIKI_TEST(SpaceTest)
#include "SpaceTest.moc"
