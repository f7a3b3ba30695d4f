#include "core/match/WorldBytes.h"
#include "core/rules/SeatCameras.h"
#include "core/tick/Tick.h"
#include "graphics/cameras/SmoothCamera.h"
#include "project/compile/Blueprints.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// How a played walker answers its keys and its stick, and how the cameras go along with it.
class FeelTest : public QObject {
    Q_OBJECT

    static Game withFeel(const char* feel, Game game = Yard())
    {
        return game.patch({{"kinds", {{"hero", {{"feel", Json::parse(feel)}}}}}});
    }

    /// KeyD walks the hero off a ledge that is four blocks high.
    static Game ledge(const char* feel)
    {
        return withFeel(feel,
                        Yard().map("4,4,0,0,0,0,0,0,0,0,0", R"([{"kind": "hero", "x": -4000, "role": "player1"}])"));
    }

    static int valueOf(const NativeMatch& match, core::Column column)
    {
        return match.world.entities.at(column, match.find("hero"));
    }

    static int peakOf(NativeMatch match)
    {
        int peak = match.placeOf().y;
        for (int tick = 0; tick < 60; ++tick)
            peak = std::max(peak, match.wait(1).placeOf().y);
        return peak;
    }

    static core::CameraPose cameraOf(const NativeMatch& match, core::SmoothCamera& smoothCamera, int pitch = -25'000)
    {
        return smoothCamera.camera(match.world, 0, {180'000, pitch}, 1000, 33, 16, 9);
    }

private Q_SLOTS:
    void aJumpStillWorksForJustTheCoyoteTicks()
    {
        for (const int coyote : {0, 4}) {
            for (int late = 1; late <= 6; ++late) {
                NativeMatch match(ledge(toBytes({{"coyote", coyote}})));
                while (valueOf(match, core::Column::Grounded) != 0)
                    match.hold("KeyD", 1);
                QCOMPARE(valueOf(match.wait(late - 1).hold("Space", 1), core::Column::Vy) > 0, late <= coyote);
                QVERIFY(valueOf(match.wait(1).hold("Space", 1), core::Column::Vy) < 190);
            }
        }
    }

    void aPressWaitsForTheLandingForJustTheBufferTicks()
    {
        for (const int buffer : {0, 5}) {
            NativeMatch dry(withFeel(toBytes({{"buffer", buffer}})));
            const NativeMatch leaving = dry.hold("Space", 1);
            int flight = 0;
            for (; valueOf(dry, core::Column::Grounded) == 0; ++flight)
                dry.wait(1);
            for (int early = 1; early <= 7; ++early) {
                NativeMatch match = leaving;
                QCOMPARE(match.wait(flight - early).hold("Space", 1).wait(early + 1).placeOf().y > 0, early <= buffer);
            }
        }
    }

    void aTapIsAShortHopOnlyWhereTheKindSaysSo()
    {
        const int full = peakOf(NativeMatch(Yard()).hold("Space", 1));
        QVERIFY(full >= 1200);
        const Game game = withFeel(R"({"shortHop": true})");
        QCOMPARE(peakOf(NativeMatch(game).hold("Space", 10)), full);
        QVERIFY(peakOf(NativeMatch(game).hold("Space", 1)) < full / 2);
        const Yard spring
            = Yard().mapEvents(R"([{"on": "every", "ticks": 3, "once": true, "do": [{"launch": 4000}]}])");
        QVERIFY(peakOf(NativeMatch(withFeel(R"({"shortHop": true})", spring)).hold("Space", 5)) >= 4000);
    }

    void eachJumpInTheAirTakesAPressAndComesBackOnLanding()
    {
        NativeMatch match(withFeel(R"({"airJumps": 2})"));
        QVERIFY(peakOf(NativeMatch(match).hold("Space", 15)) < 1300);
        for (int round = 0; round < 2; ++round) {
            for (int press = 0; press < 3; ++press)
                match.hold("Space", 1).wait(9);
            QCOMPARE(match.placeOf().y, 3600);
            QVERIFY(peakOf(match.hold("Space", 1)) < 3600);
            match.wait(60);
        }
    }

    void itGathersSpeedAndRuns()
    {
        NativeMatch match(withFeel(R"({"accelerate": 5, "run": 200})"));
        QCOMPARE(valueOf(match.hold("KeyD", 2), core::Column::Vx), 60);
        QCOMPARE(valueOf(match.hold("KeyD", 5), core::Column::Vx), 150);
        QCOMPARE(valueOf(match.hold("KeyD ShiftLeft", 5), core::Column::Vx), 300);
        QCOMPARE(valueOf(match.wait(9), core::Column::Vx), 30);
        QCOMPARE(NativeMatch(Yard()).hold("KeyD ShiftLeft", 2).placeOf().x, 300);
    }

    void aMatchWithAnyFeelGoesOnAlikeFromItsBytes()
    {
        const Game game
            = ledge(R"({"coyote": 4, "buffer": 5, "shortHop": true, "airJumps": 1, "accelerate": 4, "run": 150})");
        QRandomGenerator random(20);
        NativeMatch match(game);
        for (int step = 0; step < 200; ++step) {
            NativeMatch copy = match;
            copy.world = core::worldFrom(blueprintOf(game.project, kFirstMapName), core::bytesOf(match.world)).value();
            const QString keys = QStringList{"", "Space", "KeyA Space", "KeyD", "KeyD ShiftLeft"}[random.bounded(5)];
            const int ticks = random.bounded(1, 8);
            QCOMPARE(core::hashOf(copy.hold(keys, ticks).world), core::hashOf(match.hold(keys, ticks).world));
        }
    }

    void theArcIsTheJumpThatIsPlayed()
    {
        const Game game = withFeel(R"({"shortHop": true, "airJumps": 1, "run": 200})");
        const core::Kind kind = kindForRules({}, game.project.settings.kinds.value("hero"));
        const std::vector<core::Vec3> arc = core::arcOf(kind, {});
        NativeMatch match(game);
        for (std::size_t tick = 1; tick < arc.size(); ++tick)
            QVERIFY(NativeMatch(match).hold("KeyD Space", static_cast<int>(tick)).placeOf() == arc[tick]);
        QVERIFY(core::arcOf(kind, {.taps = true}).back().x < arc.back().x);
        QVERIFY(core::arcOf(kind, {.runs = true, .usesAirJumps = true}).back().x > 3 * arc.back().x);
    }

    void aDioramaTurnsInStepsAndTheWalkerWithIt()
    {
        NativeMatch match(
            Yard("[]", R"({"meta": {"camera": "diorama", "framing": {"distance": 10000, "pitch": 30}}})"));
        QCOMPARE(core::cameraOf(match.world, 0, {}, 1000, 16, 9).position.z, 8660);
        QVERIFY(match.tap("KeyQ").hold("KeyW", 10).placeOf() == (core::Vec3{-1500, 0, 0}));
        QCOMPARE(core::cameraOf(match.world, 0, {}, 1000, 16, 9).position.x, 8660 - 1500);
    }

    void fromTheSideAWalkerKeepsToItsRow()
    {
        NativeMatch match(Yard("[]", R"({"meta": {"camera": "side"}})"));
        QVERIFY(match.hold("KeyW KeyD", 10).hold("KeyS", 10).placeOf() == (core::Vec3{1500, 0, 0}));
        QCOMPARE(core::cameraOf(match.world, 0, {}, 1000, 16, 9).position.x, 1500);
    }

    void theTopCameraFollowsAsFarAsTheMapGoesAndTheWheelZooms()
    {
        NativeMatch match(Yard(
            "[]", R"({"meta": {"camera": "top", "framing": {"follows": true, "distance": 5000, "zooms": true}}})"));
        QCOMPARE(core::cameraOf(match.hold("KeyW", 10).world, 0, {}, 1000, 1, 1).position.z, -1500);
        QCOMPARE(core::cameraOf(match.hold("KeyW", 40).world, 0, {}, 1000, 1, 1).position.z, -3000);
        core::playTick(match.world, core::InputEvents{{0, 0, core::WheelTurn{2}}});
        QCOMPARE(core::cameraOf(match.world, 0, {}, 1000, 1, 1).span, 4000);
    }

    void aGlidingCameraKeepsItsHeightThroughAJumpAndArrives()
    {
        NativeMatch match(Yard("[]", R"({"meta": {"camera": "follow", "framing": {"smooth": true}}})"));
        core::SmoothCamera smoothCamera;
        const core::Vec3 before = cameraOf(match, smoothCamera).position;
        for (int tick = 0; tick < 20; ++tick)
            QCOMPARE(cameraOf(match.hold("Space KeyD", 1), smoothCamera).position.y, before.y);
        QVERIFY(cameraOf(match.hold("KeyD", 1), smoothCamera).position.x < match.placeOf().x - 100);
        for (int tick = 0; tick < 30; ++tick)
            cameraOf(match.wait(1), smoothCamera);
        QCOMPARE(cameraOf(match, smoothCamera).position.x, match.placeOf().x);
    }

    void besideAWallItRisesRatherThanFillTheScreen()
    {
        NativeMatch match(Yard("[]", R"({"meta": {"camera": "follow", "framing": {"smooth": true}}})")
                              .map("0,0,0\n0,0,0\n3,3,3", R"([{"kind": "hero", "role": "player1", "facing": 180}])"));
        core::SmoothCamera smoothCamera;
        QVERIFY(core::cameraOf(match.world, 0, {180'000, -25'000}, 1000, 16, 9).position.y < 2000);
        QVERIFY(cameraOf(match, smoothCamera).position.y > 6000);
    }

    void underARoofItStaysWhereItIsSinceTheRoofIsCutAway()
    {
        for (const char* framing : {R"({"smooth": true})", "{}"}) {
            Yard game("[]", fill(R"({"meta": {"camera": "follow", "framing": %1}})", framing).toUtf8());
            game.map("0,0,0\n0,0,0\n0,0,0", R"([{"kind": "hero", "role": "player1", "facing": 180, "y": 0}])");
            core::SmoothCamera outside;
            const core::Vec3 place = cameraOf(NativeMatch(game), outside).position;
            game.floor("2,2,2\n2,2,2\n0,0,0", "3,3,3\n3,3,3\n3,3,3");
            core::SmoothCamera inside;
            QVERIFY(cameraOf(NativeMatch(game), inside).position == place);
        }
    }
};

TSUMIKI_TEST(FeelTest)
#include "FeelTest.moc"
