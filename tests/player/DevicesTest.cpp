#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// From raw events to a match's input.
class DevicesTest : public QObject {
    Q_OBJECT

    using Contact = player::Contact;

    /// It looks down -z from the origin, with a right angle between its sides.
    static constexpr player::Lens kLens{{}, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0}};

private Q_SLOTS:
    void keysKeepTheirOrderAndAreStampedWithTheStep()
    {
        FakeWindow window(soloGame());
        window.tap({"KeyW"});
        window.press("KeyW");
        window.press("KeyW");
        window.presenter.loseFocus();
        QCOMPARE(window.input(), (QStringList{"+KeyW", "-KeyW", "+KeyW", "-KeyW"}));
        window.presenter.noteFrame({.step = 9}, player::Cause::Live);
        window.press("KeyA");
        window.now += 0.04;
        QCOMPARE(window.presenter.planFrame({}).input.at(0).tick, 9);
    }

    void f3AndThePauseKeysNeverReachTheGame()
    {
        player::Description game = soloGame();
        game.pauseKeys = {*core::keyNamed("KeyP")};
        FakeWindow window(game);
        window.tap({"F3", "F4", "KeyP", "KeyA", "KeyP", "Escape"});
        QCOMPARE(window.input(), (QStringList{"+F4", "-F4", "+Escape", "-Escape"}));
    }

    void aTrackpadAddsUpToNotchesAndAWheelsClickIsOne()
    {
        FakeWindow window(soloGame());
        const auto turn = [&](double notches, int times) {
            for (int count = 0; count < times; ++count)
                window.presenter.devices().turnWheel(notches);
            return window.input().join("");
        };
        QCOMPARE(turn(0.04, 24), "");
        QCOMPARE(turn(0.04, 1), "wheel 1");
        QCOMPARE(turn(-1.2, 10), "wheel -10");
    }

    void aRayGoesWithThePointerAndIsTakenBackForACrosshair()
    {
        FakeWindow window(soloGame());
        QCOMPARE(window.input(kLens), QStringList{"ray"});
        QCOMPARE(window.input(kLens), QStringList());
        window.presenter.devices().moveMouse(400, 50);
        QCOMPARE(window.input(kLens), (QStringList{"at 2000,500", "ray"}));
        QCOMPARE(kLens.rayThrough(1, 0), (core::Ray{{}, {707, 0, -707}}));
        window.presenter.noteFrame({.yaw = 5, .turns = 1, .usesMouseLook = true}, player::Cause::Live);
        QCOMPARE(window.input(kLens), (QStringList{"at 0,0", "no ray"}));
    }

    void theMouseIsHeldToLookAndLosingItPauses()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        QVERIFY(window.holdsMouse);
        window.presenter.devices().turnMouse(10, -1000);
        QCOMPARE(window.input(), QStringList{"look 358600,89000"});
        window.presenter.setLeavesMouseFree(true);
        QVERIFY(!window.holdsMouse);
        window.presenter.setLeavesMouseFree(false);
        window.presenter.noteHold(player::Hold::Lost);
        QVERIFY(!window.holdsMouse);
        QCOMPARE(window.part("title").text, "Paused");
    }

    void twoPeopleShareTheKeyboardAndTakeTurnsWithThePointer()
    {
        FakeWindow window(duelGame());
        window.presenter.menu().press("previous-opponent");
        window.presenter.menu().press("start");
        for (const char* key : {"KeyW", "ArrowUp", "Enter", "Mouse0"})
            window.press(key);
        window.presenter.noteFrame({.turn = 1}, player::Cause::Live);
        QCOMPARE(window.input(),
                 (QStringList{"+KeyW", "2 +ArrowUp", "2 +Enter", "2 +Space", "+Mouse0", "xMouse0", "2 at 0,0"}));
    }

    void theFirstFingerPointsOrTurnsAndTheStickIsTwoSetsOfKeys()
    {
        player::Description game = soloGame();
        game.hasTouchControls = game.hasRules = true;
        FakeWindow window(game, {.device = player::Device::Phone});
        player::Devices& devices = window.presenter.devices();
        devices.touch(Contact::Down, 1, 300, 100);
        devices.touch(Contact::Up, 1, 300, 100);
        devices.tiltStick(0.9, -0.2);
        QCOMPARE(window.input(), (QStringList{"+Mouse0", "-Mouse0", "+KeyD", "+ArrowRight", "at 1000,0"}));
        QCOMPARE(window.hud().keys.size(), 1U);

        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        devices.touch(Contact::Down, 3, 100, 100);
        devices.touch(Contact::Move, 3, 90, 100);
        QCOMPARE(window.input(), (QStringList{"at 0,0", "look 3000,0"}));
        QCOMPARE(window.hud().keys.size(), 3U);
        window.presenter.pauseWithMenu();
        QVERIFY(!window.hud().hasStick && !window.hud().hasPauseButton);
    }

    void eachClickIsSeenWhereItWasMade()
    {
        FakeWindow window(soloGame());
        player::Devices& devices = window.presenter.devices();
        devices.touch(Contact::Down, 1, 300, 100);
        devices.touch(Contact::Move, 1, 250, 100);
        devices.touch(Contact::Up, 1, 200, 50);
        devices.moveMouse(100, 100);
        window.tap({"Mouse2"});
        devices.moveMouse(0, 100);
        QCOMPARE(window.input(), (QStringList{"+Mouse0", "at 1000,0"}));
        QCOMPARE(window.input(), (QStringList{"-Mouse0", "at 0,500"}));
        QCOMPARE(window.input(), (QStringList{"+Mouse2", "-Mouse2", "at -1000,0"}));
        QCOMPARE(window.input(), QStringList{"at -2000,0"});
    }

    void aSecondFingerPressesAnewWhereTheFirstIs()
    {
        FakeWindow window(soloGame());
        player::Devices& devices = window.presenter.devices();
        devices.touch(Contact::Down, 1, 300, 100);
        window.input();
        for (const Contact contact : {Contact::Down, Contact::Move, Contact::Up})
            devices.touch(contact, 2, 0, 0);
        QCOMPARE(window.input(), (QStringList{"-Mouse0", "+Mouse0"}));
        devices.touch(Contact::Cancel, 1, 0, 0);
        QCOMPARE(window.input(), QStringList{"xMouse0"});
    }

    void aWaitingMatchHearsOnlyWhatIsStillHeld()
    {
        for (const player::Status& waiting : {player::Status{.countLeft = 9}, {.isInBreak = true}}) {
            FakeWindow window(soloGame());
            window.press("KeyA");
            window.input();
            window.presenter.noteFrame(waiting, player::Cause::Live);
            window.tap({"Mouse0", "Space", "KeyA"});
            window.press("KeyW");
            window.presenter.devices().turnWheel(1);
            QCOMPARE(window.input(), QStringList());
            window.presenter.noteFrame({}, player::Cause::Live);
            QCOMPARE(window.input(), (QStringList{"-KeyA", "+KeyW"}));
        }
    }

    void aPauseCancelsAHeldButton()
    {
        FakeWindow window(soloGame());
        window.press("Mouse0");
        window.input();
        window.tap({"Escape"});
        window.press("Mouse0", false);
        window.tap({"Escape"});
        QCOMPARE(window.input(), QStringList{"xMouse0"});
    }

    void theRestOfADoubleClickOnAMenuIsNotTheGames()
    {
        FakeWindow window(soloGame());
        player::Devices& devices = window.presenter.devices();
        const auto clickAt = [&](double x) {
            devices.moveMouse(x, 100);
            window.tap({"Mouse0"});
        };
        const auto tapAt = [&](double x) {
            devices.touch(Contact::Down, 1, x, 100);
            devices.touch(Contact::Up, 1, x, 100);
        };
        const auto isHeard = [&](const auto& pressAt, double seconds, double pixelsAway) {
            window.presenter.pauseWithMenu();
            pressAt(200);
            window.presenter.menu().press("resume");
            window.now += seconds;
            window.input();
            pressAt(200 + pixelsAway);
            return window.input().contains("+Mouse0");
        };
        QVERIFY(!isHeard(clickAt, 0.2, 2) && isHeard(clickAt, 0.6, 2) && isHeard(clickAt, 0.2, 20));
        QVERIFY(!isHeard(tapAt, 0.2, 20) && isHeard(tapAt, 0.6, 20) && isHeard(tapAt, 0.2, 90));
    }

    void whereTheMouseIsNotHeldADragTurnsAndAClickIsTheGames()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        window.presenter.noteHold(player::Hold::Refused);
        QCOMPARE(window.hud().hint, "Click or drag to look around");
        window.presenter.devices().moveMouse(100, 100);
        window.press("Mouse0");
        window.presenter.devices().moveMouse(90, 100);
        window.press("Mouse0", false);
        window.presenter.devices().moveMouse(0, 0);
        window.tap({"Mouse2"});
        QCOMPARE(window.input(), (QStringList{"+Mouse2", "-Mouse2", "look 3000,0"}));

        // The click that wins the mouse back does nothing else.
        window.press("Mouse0");
        window.presenter.noteHold(player::Hold::Granted);
        window.press("Mouse0", false);
        QCOMPARE(window.input(), QStringList());
        QCOMPARE(window.hud().hint, "");
    }

    void inThePastNothingIsRecorded()
    {
        FakeWindow window(soloGame());
        window.hasFuture = true;
        window.presenter.noteFrame({}, player::Cause::Recording);
        window.press("KeyW");
        QCOMPARE(window.input(), QStringList());
        window.hasFuture = false;
        window.presenter.takeOver();
        window.press("KeyS");
        QCOMPARE(window.input(), (QStringList{"+KeyS", "at 0,0"}));
    }
};

TSUMIKI_TEST(DevicesTest)
#include "DevicesTest.moc"
