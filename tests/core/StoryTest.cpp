#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Loops, scenes, branches that run side by side, questions, and the game's own events.
class StoryTest : public QObject {
    Q_OBJECT

    static Yard startingWith(const QString& actions, const char* things = "[]", const char* settings = "{}")
    {
        Yard game(things, settings);
        game.another("cave", "[]");
        return game.mapEvents(fill(R"([{"on": "start", "once": true, "do": %1}])", actions).toUtf8());
    }

    static NativeMatch& command(NativeMatch& match, const core::ScreenCommand& command)
    {
        match.world.input.push(0, command);
        return match.wait(1);
    }

    static QString variablesOf(const NativeMatch& match)
    {
        QStringList all;
        for (const auto& [name, value] : match.world.variables.all())
            all << QString::fromStdU16String(name + u'=' + core::textOf(value));
        return all.join(' ');
    }

    /// With dice, a door, branches, a named event and a clock.
    static Yard longScene()
    {
        return startingWith(
            R"([{"scene": [{"say": "One"}, {"wait": 400}, {"together": [
                {"while": "a < 9", "do": [{"add": "a", "value": "random(1, 3) "}, {"wait": 7}]},
                {"scene": [{"wait": 3}, {"go": "cave"}, {"say": "Two"}, {"run": "roll", "with": {"sides": "a + 50"}}]}]},
                {"run": "roll", "with": {"sides": 1000}}]}, {"set": "took", "value": "clock"}, {"say": "Done"}])",
            "[]",
            R"({"namedEvents": {"roll": {"do": [{"wait": 5}, {"add": "b", "value": "random(1, sides) "}]}},
                "events": [{"on": "every", "ticks": 3, "do": [{"add": "clock", "value": 1}]}]})");
    }

    static NativeMatch& watchToTheEnd(NativeMatch& match)
    {
        for (int tick = 0; tick < 1000 && match.said() != "Done"; ++tick)
            command(match, core::Close());
        return match;
    }

private Q_SLOTS:
    void aLoopGoesRoundUntilItsConditionFailsOrItIsStopped()
    {
        const NativeMatch match(startingWith(
            R"([{"while": "n < 5", "do": [{"note": "Count"}, {"add": "n", "value": 1}]},
            {"run": "inner"}, {"set": "after", "value": 1}, {"while": "", "do": [{"add": "m", "value": 1}, {"if": "m == 3", "do": [{"stop": true}]}]},
            {"set": "never", "value": 1}])",
            "[]", R"({"namedEvents": {"inner": {"do": [{"stop": true}, {"set": "never", "value": 1}]}}})"));
        QCOMPARE(variablesOf(match), "after=1 m=3 n=5 never=0");
    }

    void aLoopWithNoEndFailsTheMatch()
    {
        for (const char* actions :
             {R"([{"wait": 1}, {"while": "1", "do": []}])", R"([{"wait": 1}, {"run": "twice"}])"}) {
            NativeMatch match(startingWith(
                actions, "[]",
                R"({"namedEvents": {"twice": {"do": [{"together": [{"run": "twice"}, {"run": "twice"}]}]}}})"));
            QVERIFY(!core::playTick(match.world));
        }
    }

    void branchesRunSideBySideAndTheEventWaitsForTheLast()
    {
        NativeMatch match(
            startingWith(R"([{"together": []}, {"together": [{"wait": 3}, {"stop": true}, {"set": "a", "value": 1},
            {"together": [{"wait": 6}, {"wait": 2}]}]}, {"add": "done", "value": 1}])"));
        QCOMPARE(variablesOf(match.wait(5)), "a=1 done=0");
        QCOMPARE(variablesOf(match.wait(1)), "a=1 done=1");
        QVERIFY(match.wait(9).world.events.runs.empty() && match.world.queue.busy.empty() && match["done"] == 1);
    }

    void aDoorInOneBranchTakesTheOthersAlong()
    {
        NativeMatch match(
            startingWith(R"([{"together": [{"wait": 3}, {"go": "cave"}, {"wait": 4}]}, {"set": "done", "value": 1}])"));
        QCOMPARE(match.wait(6).mapName(), "cave");
        QCOMPARE(match["done"], 1);
    }

    void playersAndEnemiesStandStillInAScene()
    {
        NativeMatch match(startingWith(
            R"([{"scene": [{"run": "pause"}]}])", R"([{"kind": "slime", "x": 3000},
            {"kind": "post", "events": [{"on": "touch", "do": [{"set": "met", "value": 1}]}, {"on": "press", "key": "KeyW", "do": [{"set": "met", "value": 1}]}]}])",
            R"({"kinds": {"slime": {"moves": "chase"}}, "namedEvents": {"pause": {"do": [{"wait": 20}]}}})"));
        match.hold("KeyW Space", 19);
        QVERIFY(match.placeOf() == core::Vec3() && match.placeOf("slime").x == 3000 && match["met"] == 0);
        match.hold("KeyW", 5);
        QVERIFY(match.placeOf().z < 0 && match.placeOf("slime").x < 3000);
    }

    void skippingASceneFromAnyTickLeavesTheSameVariables()
    {
        const Yard game = longScene();
        NativeMatch watched(game);
        QCOMPARE(watchToTheEnd(watched).said(), "Done");
        for (const int ticks : {0, 1, 200, 402, 404, 406, 412, 430}) {
            NativeMatch match(game);
            for (int tick = 0; tick < ticks; ++tick)
                command(match, core::Close());
            QCOMPARE(command(match, core::Skip()).wait(1).said(), "Done");
            QCOMPARE(variablesOf(match), variablesOf(watched));
            QCOMPARE(match.mapName(), "cave");
        }
    }

    void aSaveAtAnyTickOfASceneGoesOnToTheSameEnd()
    {
        const Yard game = longScene();
        NativeMatch watched(game);
        watchToTheEnd(watched);
        NativeMatch match(game);
        for (int tick = 0; match.said() != "Done"; ++tick, command(match, core::Close())) {
            if (tick > 3 && tick < 398)
                continue;
            NativeMatch resumed(game, core::savedGameOf(match.world));
            QVERIFY(core::isInScene(resumed.world));
            QCOMPARE(variablesOf(watchToTheEnd(resumed)), variablesOf(watched));
        }
    }

    void aSceneWhoseBranchesTheAuthorHasChangedStillEnds()
    {
        NativeMatch match(
            startingWith(R"([{"scene": [{"together": [{"wait": 50}, {"wait": 60}]}, {"add": "n", "value": 1}]}])"));
        NativeMatch resumed(startingWith(R"([{"scene": [{"together": [{"shake": 5}]}, {"add": "n", "value": 1}]}])"),
                            core::savedGameOf(match.wait(5).world));
        QCOMPARE(resumed.wait(100)["n"], 1);
        QVERIFY(!core::isInScene(resumed.world));
    }

    void skippingStopsAtAQuestionAndDoesNothingOutsideAScene()
    {
        NativeMatch match(startingWith(
            R"([{"say": "Before"}, {"scene": [{"wait": 50}, {"ask": "Well?", "choices": [{"text": "Yes"}]}, {"say": "After"}]}])"));
        QCOMPARE(command(match, core::Skip()).said(), "Before");
        QCOMPARE(command(match.tap("KeyE"), core::Skip()).said(), "Well?");
        QCOMPARE(match.tap("KeyE").wait(3).said(), "After");
    }

    void aChoiceIsOfferedOnlyWhileItsConditionHolds()
    {
        const Yard game = startingWith(
            R"([{"ask": "None?", "choices": [{"text": "a", "if": "0", "do": [{"set": "n", "value": 9}]}]},
            {"ask": "{n}?", "choices": [{"text": "a", "if": "n > 0", "do": [{"set": "n", "value": 1}]},
                {"text": "b{n + 1}", "do": [{"set": "n", "value": 2}]}, {"text": "c", "if": "not n", "do": [{"set": "n", "value": 3}]}]}])");
        NativeMatch match(game);
        QVERIFY(match.world.dialogue.shown()->speech.choices.empty());
        QCOMPARE(match.tap("KeyE").said(), "0?");
        QVERIFY(match.world.dialogue.shown()->speech.choices.front().leading() == u"b1");
        QCOMPARE(NativeMatch(game, core::savedGameOf(match.world)).tap("Digit2")["n"], 3);
        QCOMPARE(match.tap("Digit3").tap("Digit1")["n"], 2);
    }

    void aTypedTextIsKeptAndStaysText()
    {
        const Yard game = startingWith(R"([{"input": "name", "prompt": "Who?"}, {"say": "Hi, {name}."}])");
        NativeMatch match(game);
        QCOMPARE(command(match.tap("KeyE").tap("Enter"), core::Close()).said(), "Who?");
        NativeMatch resumed(game, core::savedGameOf(match.world));
        QCOMPARE(command(resumed, core::Enter{u"あき{lives}"}).said(), "Hi, あき{lives}.");
        QCOMPARE(variablesOf(NativeMatch(game, core::savedGameOf(resumed.world))), "name=あき{lives}");
        QCOMPARE(command(match, core::Enter{core::Name(500, u'a')}).said().size(), core::kMaxTypedLength + 5);
    }

    void aTypedTextIsNeverAMark()
    {
        const Yard game = startingWith(R"([{"input": "name"}, {"say": "{color:red}{name}{wait:1}{{/color}"}])");
        NativeMatch match(game);
        QCOMPARE(command(match, core::Enter{u"{wait:9}｜悪《わる》"}).said(),
                 "{color:red}{\u2060wait:9}｜\u2060悪《\u2060わる》\u2060{wait:1}{\u2060/color}");
    }

    void theGamesOwnEventsRunOnEveryMapAndTheirOnceIsOnceAGame()
    {
        Yard game("[]", R"({"events": [{"on": "start", "do": [{"add": "maps", "value": 1}]},
            {"on": "start", "once": true, "do": [{"add": "once", "value": 1}, {"wait": 15}, {"add": "waited", "value": 1}]},
            {"on": "every", "ticks": 10, "do": [{"add": "timer", "value": 1}]}, {"on": "when", "if": "maps", "do": [{"add": "when", "value": 1}]},
            {"on": "press", "key": "KeyG", "do": [{"go": "cave"}]}]})");
        game.another("cave", "[]");
        NativeMatch match(game);
        match.wait(5).tap("KeyG").wait(4).tap("KeyG");
        NativeMatch resumed(game, core::savedGameOf(match.world));
        QCOMPARE(variablesOf(match.wait(7)), "maps=3 once=1 timer=2 waited=1 when=1");
        QCOMPARE(variablesOf(resumed.wait(7).tap("KeyG")), "maps=4 once=1 timer=2 waited=1 when=1");
    }

    void aPressIsHeardOnceByWhoeverListensButNotBehindAMessage()
    {
        NativeMatch match(startingWith(
            R"([{"spawn": "post"}, {"say": "Wait"}])", R"([{"kind": "post", "x": 3000}])",
            R"({"kinds": {"post": {"events": [{"on": "press", "key": "keyq", "do": [{"add": "n", "value": 1}]}]}}})"));
        QCOMPARE(match.tap("KeyQ").tap("Enter")["n"], 0);
        QCOMPARE(match.hold("KeyQ", 9)["n"], 2);
    }
};

TSUMIKI_TEST(StoryTest)
#include "StoryTest.moc"
