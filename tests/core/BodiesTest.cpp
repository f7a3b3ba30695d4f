#include "core/physics/Jumping.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using namespace tsumiki::core;

namespace {

/// A walker with a seat's keys, on a map.
struct Walk {
    Heightmap map;
    Motion body;
    core::Kind kind{Body::Walker};
    SeatInput input{};
    int yaw = 90'000;
    Jumping jumping{};

    void hold(const char* key, bool isDown = true) { input.apply(KeyChange{*keyNamed(key), isDown}); }

    void tick(int count = 1)
    {
        const Land land(map);
        Space space(land);
        for (; count > 0; --count) {
            jumping.steer(body, kind, input);
            steerWalker(body, kind, input, yaw);
            moveWalker(body, kind, space, {});
            input.beginTick();
        }
    }
};

Walk walkOn(const Heightmap& map, Cell start)
{
    return {map, {map.topOf(start), {}, 300, true}};
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jumpsAboutOnePointTwoBlocksForSevenTenthsOfASecond()
    {
        Walk walk = walkOn(heightsFrom("0,0"), {0, 0});
        walk.hold("Space");
        walk.hold("Space", false);
        int apex = 0;
        int ticks = 0;
        do {
            walk.tick();
            apex = std::max(apex, walk.body.position.y);
            ++ticks;
        } while (!walk.body.grounded);
        QCOMPARE(apex, 1200);
        QCOMPARE(ticks, 21);
    }

    void climbsOneBlockAndNeverTwo()
    {
        Walk walk = walkOn(heightsFrom("0,1,1,3,3"), {0, 0});
        walk.hold("KeyW");
        walk.tick(30);
        QCOMPARE(walk.body.position, (Vec3{-1800, 0, 0}));
        walk.hold("Space");
        walk.tick(200);
        walk.hold("Space", false);
        walk.tick(30);
        QCOMPARE(walk.body.position, (Vec3{200, 1000, 0}));
    }

    void cannotJumpInTheAir()
    {
        Walk walk = walkOn(heightsFrom("9,0,0,0,0,0,0,0"), {0, 0});
        walk.hold("ArrowUp");
        while (walk.body.grounded)
            walk.tick();
        walk.hold("Space");
        for (int last = walk.body.position.y; !walk.body.grounded; last = walk.body.position.y) {
            walk.tick();
            QVERIFY(walk.body.position.y < last);
        }
        QCOMPARE(walk.body.position.y, 0);
    }

    void slidesAlongAWallAndStopsAtTheMapsEdge()
    {
        Walk walk = walkOn(heightsFrom("0,0,0,0\n5,5,5,5"), {0, 0});
        walk.yaw = 45'000;
        walk.hold("KeyW");
        walk.tick(60);
        QCOMPARE(walk.body.position, (Vec3{1700, 0, -300}));
    }

    void walksAsFastDiagonallyAsStraight()
    {
        Walk walk = walkOn(Heightmap(9, 9), {4, 4});
        walk.yaw = 180'000;
        walk.hold("KeyW");
        walk.hold("KeyD");
        walk.tick();
        QCOMPARE(walk.body.position, (Vec3{106, 0, -106}));
    }

    void neverEntersABlockSticksOrIsFlung()
    {
        const std::array keys{"KeyW", "KeyA", "KeyS", "KeyD", "Space"};
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const Heightmap map = randomHeights(random, 9, 4);
            Walk walk = walkOn(map, {random.bounded(map.width()), random.bounded(map.depth())});
            walk.body.radius = random.bounded(1, 501);
            walk.kind.speed = seed % 5 == 0 ? 2500 : 150;
            const int radius = walk.body.radius;
            const auto fits = [&](const Vec3& at) {
                return std::abs(at.x) + radius <= -map.minX() && std::abs(at.z) + radius <= -map.minZ()
                    && at.y >= map.floorUnder(at.x, at.z, radius);
            };
            for (int tick = 0; tick < 400; ++tick) {
                if (random.bounded(6) == 0) {
                    walk.hold(keys[random.bounded(5)], random.bounded(3) > 0);
                    walk.yaw = random.bounded(360'000);
                }
                Motion wish = walk.body;
                steerWalker(wish, walk.kind, walk.input, walk.yaw);
                walk.tick();
                const Vec3 from = wish.position;
                const Vec3 to = walk.body.position;
                const QByteArray where = fill("seed %1, tick %2", seed, tick).toUtf8();
                QVERIFY2(fits(to), where);
                QVERIFY2(std::abs(to.x - from.x) <= std::abs(wish.velocity.x)
                             && std::abs(to.z - from.z) <= std::abs(wish.velocity.z),
                         where);
                QVERIFY2(to.y - from.y <= 220, where);
                // It stops short only with something right in front of it.
                if (to.x - from.x != wish.velocity.x)
                    QVERIFY2(!fits({to.x + (wish.velocity.x > 0 ? 1 : -1), to.y, from.z}), where);
                if (to.z - from.z != wish.velocity.z)
                    QVERIFY2(!fits({to.x, to.y, to.z + (wish.velocity.z > 0 ? 1 : -1)}), where);
            }
        }
    }

    void aBouncerKeepsItsSpeedAndStaysInTheRoomAndOutOfBlocks()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            const Heightmap map = randomHeights(random, 8, 5);
            const core::Field room{map.width() * kBlock, map.depth() * kBlock, 8000};
            const int fastest = seed % 2 == 0 ? 400 : 50'000;
            const Vec3 speed{random.bounded(1, fastest), random.bounded(1, fastest), random.bounded(1, fastest)};
            const Land land(map);
            Space space(land);
            Motion ball{{0, 7000, 0}, speed, 200};
            for (int tick = 0; tick < 200; ++tick) {
                moveBouncer(ball, space, room);
                const Vec3 at = ball.position;
                QCOMPARE((Vec3{std::abs(ball.velocity.x), std::abs(ball.velocity.y), std::abs(ball.velocity.z)}),
                         speed);
                QVERIFY(std::abs(at.x) <= room.width / 2 - 200 && std::abs(at.z) <= room.depth / 2 - 200
                        && at.y <= 7800);
                QVERIFY(at.y - 200 >= map.floorUnder(at.x, at.z, 200));
            }
        }
    }
};

TSUMIKI_TEST(BodiesTest)
#include "BodiesTest.moc"
