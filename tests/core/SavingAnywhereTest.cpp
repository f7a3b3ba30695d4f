#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// A save that the player asks for, at a moment of their own.
class SavingAnywhereTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAtEveryTickChangesNoMatch()
    {
        const Yard game(R"([{"kind": "slime", "x": 3000}])");
        NativeMatch saved(game);
        NativeMatch unsaved(game);
        for (int tick = 0; tick < 40; ++tick) {
            QVERIFY(core::isFitToSave(saved.world) && !core::savedGameOf(saved.world).empty());
            QVERIFY(core::bytesOf(saved.hold("KeyW Space", 1).world)
                    == core::bytesOf(unsaved.hold("KeyW Space", 1).world));
        }
    }

    void aMatchThatIsOverIsNotFit()
    {
        Yard game;
        game.mapEvents(R"([{"on": "start", "do": [{"wait": 2}, {"lose": true}]}])");
        QVERIFY(!core::isFitToSave(NativeMatch(game).wait(5).world));
    }

    void theCameraKeepsItsTurnPitchAndZoom()
    {
        for (const char* camera : {"follow", "first-person", "diorama"}) {
            Yard game;
            game.patch({{"meta", {{"camera", camera}, {"framing", {{"zooms", true}}}}}});
            NativeMatch match(game);
            match.wait(2).tap("KeyQ").wait(30);
            const core::InputEvents turns{{0, 0, core::Look{77'000, -40'000}}, {0, 0, core::WheelTurn{2}}};
            QVERIFY(core::playTick(match.world, turns));
            match.hold("KeyD", 3);
            NativeMatch resumed(game, core::savedGameOf(match.world));
            const auto viewOf = [](const core::World& world) {
                const core::Look look = world.input.seat(0).look();
                return QList{look.yaw, look.pitch, world.viewing.turned, world.viewing.zoom};
            };
            QVERIFY(match.world.viewing.zoom != 100);
            QCOMPARE(viewOf(resumed.wait(2).world), viewOf(match.wait(2).world));
        }
    }
};

TSUMIKI_TEST(SavingAnywhereTest)
#include "SavingAnywhereTest.moc"
