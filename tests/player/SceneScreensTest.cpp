#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// Typing an answer, skipping a scene, and what a fade hides.
class SceneScreensTest : public QObject {
    Q_OBJECT

    using enum player::PadButton;

    static void ask(FakeWindow& window, int openedAt = 10)
    {
        const player::Speech speech{.text = "Your name?", .isTyped = true};
        window.presenter.noteFrame({.step = openedAt, .eventOverlay = {.speech = speech}}, player::Cause::Live);
    }

    static void press(FakeWindow& window, std::initializer_list<const char*> ids)
    {
        for (const char* id : ids)
            window.presenter.overlay().press(id);
    }

    static void showScene(FakeWindow& window, const std::optional<player::Speech>& speech = {})
    {
        window.presenter.noteFrame({.eventOverlay = {.speech = speech, .isInScene = true}}, player::Cause::Live);
    }

private Q_SLOTS:
    void typedKeysNeverReachTheGameOrPauseIt()
    {
        player::Description game = soloGame();
        game.pauseKeys = {*core::keyNamed("KeyP")};
        FakeWindow window(game);
        ask(window);
        QCOMPARE(window.part("title").text, "Your name?");
        for (const char* key : {"KeyP", "KeyE", "Space", "Digit1"})
            QCOMPARE(window.press(key), player::Taker::Window);
        window.presenter.menu().type("typed", " 太郎🐟é　");
        window.tap({"Enter"});
        QCOMPARE(window.input(), QStringList{"enter 太郎🐟é"});
        window.presenter.noteFrame({}, player::Cause::Live);
        QVERIFY(!window.presenter.menu().isOpen() && window.presenter.takesInput());
    }

    void theKeyThatBroughtUpTheQuestionTypesNothingAndEnterNeedsAText()
    {
        FakeWindow window(soloGame());
        window.press("KeyE");
        window.input();
        ask(window);
        QCOMPARE(window.press("KeyE", true, true), player::Taker::Menu);
        window.press("KeyE", false);
        QCOMPARE(window.press("KeyE"), player::Taker::Window);
        window.tap({"Enter"});
        QCOMPARE(window.input(), QStringList{"-KeyE"});
    }

    void aHeldMouseIsFreedAndAPauseKeepsTheText()
    {
        FakeWindow window(soloGame());
        window.presenter.noteFrame({.usesMouseLook = true}, player::Cause::Live);
        QVERIFY(window.holdsMouse);
        ask(window);
        window.presenter.noteHold(player::Hold::Lost);
        QVERIFY(!window.holdsMouse);
        window.presenter.menu().type("typed", "Aki");
        window.tap({"Escape"});
        QCOMPARE(window.screen().kind, player::ScreenKind::Pause);
        window.tap({"Escape"});
        QCOMPARE(window.part("typed").text, "Aki");
        ask(window, 20);
        QCOMPARE(window.part("typed").text, "");
    }

    void aGamepadSpellsANameOnTheGrid()
    {
        FakeWindow window(soloGame());
        window.tapPad({North});
        window.input();
        ask(window);
        window.tapPad({South, Left, South, East, Down, South, Up, Up, South});
        QCOMPARE(window.input(), QStringList{"enter AT"});
    }

    void kanaTakeTheirMarksAndSmallForms()
    {
        FakeWindow window(soloGame(), {.device = player::Device::Phone});
        ask(window);
        QCOMPARE(window.screen().focus, "");
        press(window, {"vary", "alphabet2", "letter5", "vary", "vary", "letter23", "vary", "blank", "vary"});
        press(window,
              {"alphabet3", "letter1", "vary", "letter0", "vary", "vary", "letter29", "vary", "letter9", "delete"});
        QCOMPARE(window.part("typed").text, "ぱっ ガアン");
    }

    void aRecordingShowsTheQuestionAsAMessage()
    {
        FakeWindow window(soloGame());
        window.hasFuture = true;
        ask(window);
        QVERIFY(!window.presenter.menu().isOpen() && window.hud().box);
    }

    void aSceneIsSkippedFromThePauseScreenWhichTheHudSays()
    {
        FakeWindow window(soloGame());
        showScene(window);
        QCOMPARE(window.hud().labels[player::kTopRight], "Esc to skip");
        window.tap({"Escape", "Enter"});
        QCOMPARE(window.input(), QStringList());
        window.tapPad({Start, Down, South});
        // A message that comes up first does not call it off.
        showScene(window, player::Speech{.text = "Hello"});
        QCOMPARE(window.input(), QStringList{"skip"});
        QCOMPARE(window.hud().labels[player::kTopRight], "“Start” to skip");
    }

    void thereIsNothingToSkipOutsideASceneOrAtAQuestion()
    {
        FakeWindow window(soloGame());
        window.tap({"Escape"});
        QVERIFY(!window.controls().contains("skipScene"));
        window.tap({"Escape"});
        showScene(window, player::Speech{.text = "Well?", .choices = {"Yes", "No"}});
        QCOMPARE(window.hud().labels[player::kTopRight], "");
        window.tap({"Escape"});
        QVERIFY(!window.controls().contains("skipScene"));
    }

    void aFadeHidesTheCountersButNotAMessage()
    {
        FakeWindow window(soloGame());
        const player::EventOverlay dark{
            .speech = player::Speech{.text = "Zzz"}, .counters = {{.text = "5"}}, .darkness = 1};
        window.presenter.noteFrame({.eventOverlay = dark}, player::Cause::Live);
        QVERIFY(window.hud().fade == 1 && window.hud().counters.empty() && window.hud().box);
    }
};

TSUMIKI_TEST(SceneScreensTest)
#include "SceneScreensTest.moc"
