#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// Gamepads and the quality, as the player decides them.
class GamepadsTest : public QObject {
    Q_OBJECT

    using enum player::PadButton;

    static player::PadState pad(int id, std::initializer_list<player::PadButton> down = {},
                                std::array<double, 4> axes = {})
    {
        player::PadState state{id, 0, axes};
        for (const player::PadButton button : down)
            state.buttons |= 1 << static_cast<int>(button);
        return state;
    }

    static void tap(FakeWindow& window, std::initializer_list<player::PadButton> buttons)
    {
        for (const player::PadButton button : buttons) {
            window.presenter.notePads({pad(7, {button})});
            window.presenter.notePads({pad(7)});
        }
    }

private Q_SLOTS:
    void aPadIsKeysAndAStickAndRestsInItsDeadZone()
    {
        FakeWindow window(soloGame());
        window.presenter.notePads({pad(7, {}, {0.1, -0.1})});
        QCOMPARE(window.input(), QStringList());
        window.presenter.notePads({pad(7, {South}, {0, -0.575})});
        QCOMPARE(window.input(), QStringList({"+Space", "+KeyW", "+ArrowUp", "stick 0,500"}));
        window.presenter.notePads({pad(7, {South}, {0, -0.58})});
        QCOMPARE(window.input(), QStringList());
    }

    void theRightStickLooksByTheTimeThatItIsHeld()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        tap(window, {West});
        window.now += 0.05;
        window.presenter.notePads({pad(7, {}, {0, 0, -1, 0})});
        QCOMPARE(window.input().last(), "look 8500,0");
    }

    void twoPeopleGetAPadEachInTheOrderOfPickingUp()
    {
        FakeWindow window(duelGame());
        window.presenter.menu().press("previous-opponent");
        window.presenter.notePads({pad(1), pad(2, {Start}), pad(3)});
        window.presenter.noteFrame({}, player::Cause::Live);
        window.presenter.notePads({pad(1, {West}), pad(2, {South}), pad(3, {East})});
        QCOMPARE(window.input(), QStringList({"2 +KeyF", "+Space"}));

        window.presenter.notePads({pad(2, {South}), pad(3)});
        QCOMPARE(window.screen().kind, player::ScreenKind::Pause);
        window.presenter.notePads({pad(2), pad(3, {Start})});
        window.input();
        window.presenter.notePads({pad(2), pad(3, {South})});
        QCOMPARE(window.input(), QStringList{"2 +Space"});
    }

    void onePersonPlaysWithWhicheverPadTheyPickUp()
    {
        FakeWindow window(soloGame());
        window.presenter.notePads({pad(1, {West}), pad(2)});
        window.presenter.notePads({pad(1, {West}), pad(2, {South})});
        QCOMPARE(window.input(), QStringList({"+KeyF", "-KeyF", "+Space"}));
    }

    void aPadWorksEveryMenuAndItsPressIsNoJump()
    {
        FakeWindow window(duelGame());
        tap(window, {Down, Down, Right, Down, Down, South});
        QCOMPARE(window.screen().kind, player::ScreenKind::Looks);
        tap(window, {Right, East, South});
        window.presenter.noteFrame({}, player::Cause::Live);
        QCOMPARE(window.header["options"]["speed"], 0.1);
        QCOMPARE(window.presenter.planStill().looks["hat"]["player1"], "c");
        QCOMPARE(window.input(), QStringList());

        tap(window, {Start, Down, South, Down, Up, Up, Left});
        QCOMPARE(window.presenter.detail(), (player::Detail{0.7, false, false, false}));
        tap(window, {East, East});
        QCOMPARE(window.presenter.state(), player::State::Playing);
    }

    void aWayThatIsHeldRepeatsInAMenu()
    {
        FakeWindow window(duelGame());
        tap(window, {Down, Down});
        for (int poll = 0; poll < 36; ++poll, window.now += 0.02)
            window.presenter.notePads({pad(7, {}, {1, 0})});
        tap(window, {Start});
        QCOMPARE(window.header["options"]["speed"], 0.4);
    }

    void aPadOfNoStandardLayoutNeitherSpinsTheCameraNorWalksByItself()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        const auto inputAfter = [&](player::PadState state) {
            state.isStandard = false;
            window.now += 0.05;
            window.presenter.notePads({state});
            return window.input();
        };
        QCOMPARE(inputAfter(pad(7, {South, Up}, {-1, 0, -1, 1})), QStringList{"+Space"});
        QCOMPARE(inputAfter(pad(7, {South}, {0, 0, -1, 1})), QStringList());
        QCOMPARE(inputAfter(pad(7, {South}, {1, 0, -1, 1})), QStringList({"+KeyD", "+ArrowRight", "stick 1000,0"}));
    }

    void automaticQualityGivesUpTheDearestEffectsFirstAndPixelsLast()
    {
        const auto settled = [](double plainMilliseconds) {
            player::Quality quality(player::QualityChoice::Automatic, true);
            for (int frame = 0; frame < 300; ++frame) {
                const player::Detail it = quality.detail();
                quality.noteDraw(plainMilliseconds * std::pow(player::scaleFor(it, true, 1e6), 2)
                                 * (1 + (it.hasShadows ? 1 : 0) + (it.softensShadows ? 1 : 0)));
            }
            return quality.detail();
        };
        QCOMPARE(settled(1), player::Detail());
        player::Quality swamped(player::QualityChoice::Automatic, true);
        QVERIFY(!swamped.detail().smoothsEdges && swamped.detail(true).smoothsEdges);
        for (const double milliseconds : {0, 2, 900, 250, 250})
            swamped.noteDraw(milliseconds);
        QCOMPARE(swamped.detail(), (player::Detail{1, false, false, false}));
        QCOMPARE(settled(6), (player::Detail{1, false, true, true}));
        QCOMPARE(settled(11), (player::Detail{1, false, false, true}));
        QCOMPARE(settled(45), (player::Detail{0.7, false, false, false}));
    }
};

TSUMIKI_TEST(GamepadsTest)
#include "GamepadsTest.moc"
