#include "project/storage/RunFile.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// "Save my run": where it is offered, what it records, and what its screen says.
class MyRunTest : public QObject {
    Q_OBJECT

    using Command = player::Command;

    static player::Surroundings offering() { return {.commands = {Command::SaveMyRun}, .hasStartScreen = true}; }

    /// Runs frames as a window does, from the tick `from` to at least `to`. Returns the input that went to the rules.
    static core::InputEvents play(FakeWindow& window, int from, int to)
    {
        core::InputEvents sent;
        window.presenter.noteFrame({.step = from}, player::Cause::Live);
        for (int step = from; step < to;) {
            window.now += 0.034;
            const player::FramePlan plan = window.presenter.planFrame({});
            sent.insert(sent.end(), plan.input.begin(), plan.input.end());
            step = std::min(step + plan.ticks, to);
            window.presenter.noteFrame({.step = step}, player::Cause::Live);
        }
        return sent;
    }

    static void press(FakeWindow& window, std::initializer_list<const char*> ids)
    {
        for (const char* id : ids) {
            QVERIFY2(window.part(id).onPress, id);
            window.presenter.menu().press(id);
        }
    }

    /// From play, or from a screen that offers it.
    static RunFile savedRun(FakeWindow& window)
    {
        window.presenter.pauseWithMenu();
        press(window, {"saveMyRun", "saveRunFile", "back"});
        return must(readRun(QString::fromStdString(window.runFile)));
    }

    static QString textOf(FakeWindow& window, const char* id) { return QString::fromStdString(window.part(id).text); }

private Q_SLOTS:
    void itIsOfferedOnceThereHasBeenPlay()
    {
        FakeWindow window(soloGame(), offering());
        QVERIFY(!window.controls().contains("saveMyRun"));
        press(window, {"start"});
        play(window, 0, 5);
        window.tap({"Escape"});
        VERIFY_CONTAINS(window.controls(), "saveMyRun");
        press(window, {"startScreen"});
        VERIFY_CONTAINS(window.controls(), "saveMyRun");
        press(window, {"start"});
        window.presenter.noteFrame({.step = 3, .isOver = true}, player::Cause::Live);
        VERIFY_CONTAINS(window.controls(), "saveMyRun");
    }

    void itIsNotOfferedInTheStudioOrForAReplay()
    {
        FakeWindow studio(soloGame());
        play(studio, 0, 5);
        studio.tap({"Escape"});
        QVERIFY(!studio.controls().contains("saveMyRun"));

        FakeWindow watching(soloGame(), offering());
        watching.presenter.watch(player::Json::object());
        play(watching, 0, 5);
        watching.tap({"Escape"});
        VERIFY_CONTAINS(watching.controls(), "resume");
        QVERIFY(!watching.controls().contains("saveMyRun"));
    }

    void theFileHoldsWhatTheScreenSaysAndNoMore()
    {
        player::Description game = soloGame();
        game.id = "game:1";
        game.exportId = std::string(32, 'a');
        FakeWindow window(game, offering(), {{player::StorageKey::Saved, R"({"best": 3})"}});
        press(window, {"start"});
        window.press("KeyW");
        const core::InputEvents sent = play(window, 0, 95);
        window.tap({"Escape"});
        press(window, {"saveMyRun"});
        VERIFY_CONTAINS(textOf(window, "detail"), "Nothing is sent");
        VERIFY_CONTAINS(textOf(window, "runContents"), "0:00:04");
        window.presenter.menu().type("runNote", "橋で \"stuck\" %1");
        window.tap({"Enter"});

        const QStringList lines = QString::fromStdString(window.runFile).split('\n');
        COMPARE_JSON(Json::parse(lines.value(0).toUtf8()), R"({"run": 1, "title": "Solo", "note": "橋で \"stuck\" %1",
            "game": "game:1", "export": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "matches": 1})");
        const Replay match = must(readRun(lines.join('\n'))).matches.at(0);
        COMPARE_JSON(match.header, R"({"names": {"player1": null}, "options": {}, "saved": {"best": 3},
                                       "seed": 4000000002, "ticks": 95})");
        QCOMPARE(sent.size(), 1U);
        QVERIFY(match.input == sent);
    }

    void everyMatchOfASittingIsKeptWithTheSaveThatItBeganFrom()
    {
        FakeWindow window(soloGame(), offering());
        window.calendar = {1e12, "2001-09-09 01:46"};
        window.picture = "data:image/jpeg;base64,AAAA";
        press(window, {"start"});
        play(window, 0, 10);
        window.presenter.noteFrame({.step = 11, .savedGame = R"([["map", "cave"]])"}, player::Cause::Live);
        window.presenter.noteFrame({.step = 12, .isOver = true}, player::Cause::Live);
        window.now += 2;
        window.presenter.noteFrame({.step = 12, .isOver = true}, player::Cause::Live);
        QCOMPARE(savedRun(window).matches.size(), 1U);

        press(window, {"continue"});
        window.press("KeyD");
        const core::InputEvents sent = play(window, 0, 7);
        const RunFile run = savedRun(window);
        QCOMPARE(run.matches.size(), 2U);
        QCOMPARE(run.matches[0].length(), 12);
        QVERIFY(!run.matches[0].header.contains("progress"));
        // With neither the save's date nor its picture.
        COMPARE_JSON(run.matches[1].header["progress"], R"([["map", "cave"]])");
        QCOMPARE(run.matches[1].header["seed"], Json(window.seed));
        QVERIFY(run.matches[1].input == sent);
    }

    void thePointerIsKeptOnlyForAScript()
    {
        for (const bool hasRules : {false, true}) {
            player::Description game = soloGame();
            game.hasRules = hasRules;
            FakeWindow window(game, offering());
            press(window, {"start"});
            window.presenter.devices().moveMouse(10, 20);
            QCOMPARE(play(window, 0, 3).size(), 1U);
            QCOMPARE(savedRun(window).matches.at(0).input.size(), hasRules ? 1U : 0U);
        }
    }

    void afterAnErrorItGoesOnToTheTickThatFailed()
    {
        FakeWindow window(soloGame(), offering());
        press(window, {"start"});
        play(window, 0, 20);
        window.now += 0.1;
        const int asked = window.presenter.planFrame({}).ticks;
        window.presenter.noteFault("game.js:3: oops");
        QVERIFY(asked > 0);
        QCOMPARE(savedRun(window).matches.at(0).length(), 20 + asked);
    }

    void aPauseKeyIsALetterOfTheNoteAndEscapeGoesBack()
    {
        player::Description game = soloGame();
        game.pauseKeys = {*core::keyNamed("KeyP")};
        FakeWindow window(game, offering());
        press(window, {"start"});
        window.tap({"KeyP"});
        press(window, {"saveMyRun"});
        QCOMPARE(window.screen().focus, "runNote");
        QCOMPARE(window.press("KeyP"), player::Taker::Window);
        QCOMPARE(window.press("Space"), player::Taker::Window);
        window.tap({"Escape"});
        QCOMPARE(window.screen().kind, player::ScreenKind::Pause);
    }

    void aGamepadReachesItAndSaves()
    {
        using enum player::PadButton;
        FakeWindow window(soloGame(), offering());
        window.tapPad({South});
        play(window, 0, 5);
        window.tapPad({Start});
        for (int left = 9; left > 0 && window.screen().focus != "saveMyRun"; --left)
            window.tapPad({Down});
        window.tapPad({South, South});
        VERIFY_CONTAINS(QString::fromStdString(window.runFile), R"("ticks":5)");
    }

    void itSaysWhatBecameOfTheFile()
    {
        FakeWindow window(soloGame(), offering());
        press(window, {"start"});
        window.tap({"Escape"});
        press(window, {"saveMyRun"});
        window.presenter.noteRunFile({.name = "a.jsonl", .problem = "The disk is full."});
        QCOMPARE(textOf(window, "warning"), "Your run was not saved: The disk is full.");
        QVERIFY(window.part("saveRunFile").isDefault);

        window.presenter.noteRunFile({.name = "b.jsonl"});
        VERIFY_CONTAINS(textOf(window, "detail"), "saved as b.jsonl");
        QCOMPARE(window.controls() + textOf(window, "warning"), "runNote saveRunFile back");
        QVERIFY(window.part("back").isDefault);

        window.presenter.noteRunFile({.name = "c.jsonl", .isDownload = true});
        press(window, {"saveRunFile", "copyRun"});
        QCOMPARE(window.copied, window.runFile);
        VERIFY_CONTAINS(textOf(window, "detail"), "is copied");
        window.refusal = "No.";
        press(window, {"copyRun"});
        VERIFY_CONTAINS(textOf(window, "warning"), "did not let");
    }

    void itSaysWhenThereWasNoRoomForAll()
    {
        FakeWindow window(soloGame(), offering());
        press(window, {"start"});
        window.presenter.noteFrame({.step = core::kMaxRunTicks}, player::Cause::Live);
        window.presenter.startMatch();
        play(window, 0, 5);
        QCOMPARE(savedRun(window).matches.size(), 1U);
        press(window, {"saveMyRun"});
        VERIFY_CONTAINS(textOf(window, "runContents"), "some is left out");
    }
};

TSUMIKI_TEST(MyRunTest)
#include "MyRunTest.moc"
