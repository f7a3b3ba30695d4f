#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// Events as scripts, snapshots and replays meet them.
class EventsApiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSnapshotTellsOfThem()
    {
        Yard game(R"([{"id": "sign", "kind": "post", "x": 2000}])", R"({"meta": {"music": "a.wav"}})");
        Json before = simulate(game, 1);
        COMPARE_JSON((Json{before["vars"], before["map"], before["music"], before["dialogue"]}),
                     R"([{}, "main", "a.wav", null])");
        COMPARE_JSON((Json{before["entities"][0]["thing"], before["entities"][1]["thing"]}), R"([null, "sign"])");
        Json after = simulate(game.mapEvents(R"([{"on": "start", "do": [{"add": "score", "value": 2}, {"music": null},
            {"clip": "wave", "of": "sign"}, {"sound": "b.wav"},
            {"ask": {"en": "<b>\"{score}\"\n", "ja": "あ"}, "name": "Aki", "choices": [{"text": "Yes"}]}]}])"),
                              1);
        COMPARE_JSON((Json{after["vars"], after["state"], after["music"], after["entities"][1]["clip"],
                           after["effects"][0]["name"]}),
                     R"([{"score": 2}, {"score": 2}, null, "wave", "sound:b.wav"])");
        COMPARE_JSON(after["dialogue"], R"({"text": "<b>\"2\"\n", "name": "Aki", "choices": ["Yes"]})");
    }

    void textsPassBetweenEventsScriptsAndReplays()
    {
        Yard game;
        game.mapEvents(R"([{"on": "start", "do": [{"set": "a", "value": "\"<あ>\""}]}])")
            .rules("export function tick(g) { if (g.tick === 2) { g.vars.b = g.vars.a + g.vars.c; g.say('{b}'); } }");
        Json snapshot = simulate(game, 4, R"({"tick": 0, "set": {"c": "7"}})");
        COMPARE_JSON((Json{snapshot["vars"], snapshot["dialogue"]["text"]}),
                     R"([{"a": "<あ>", "b": "<あ>7", "c": "7"}, "<あ>7"])");
    }

    void dividingByZeroIsWarnedOfOnce()
    {
        Match match(
            Yard().mapEvents(R"([{"on": "every", "ticks": 1, "do": [{"add": "n", "value": "1 + 5 / 0"}]}])").project);
        QCOMPARE(match.run(5)["vars"]["n"], 5);
        QCOMPARE(match.log.size(), 1);
        VERIFY_CONTAINS(match.log.first(), "by zero");
    }

    void aScriptCalledFromASkippedSceneIsStillCalled()
    {
        Yard game;
        game.mapEvents(
                R"([{"on": "start", "do": [{"scene": [{"wait": 50}, {"call": "ring"}, {"wait": 50}, {"add": "n", "value": 1}]}]}])")
            .rules("export function ring(g) { g.vars.n += 10; }");
        QCOMPARE(simulate(game, 3, R"({"tick": 1, "command": {"skip": true}})")["vars"]["n"], 11);
    }

    void aScriptIsCalledAndHasTheSameMeans()
    {
        Yard game(
            R"([{"id": "bell", "kind": "post", "events": [{"on": "touch", "do": [{"call": "ring"}, {"add": "n", "value": 1}]},
            {"on": "when", "if": "score >= 40", "do": [{"add": "score", "value": 2}]}]}])");
        game.another("cave", R"([{"id": "mouth", "kind": "post", "x": 3000}])").rules(R"(
            export function ring(g, thing, player) { g.state.who = [thing.thing, player.role, g.vars.n]; g.vars.n += 10; }
            export function tick(g) {
              if (g.tick === 1) g.state.score = 40;
              if (g.tick !== 3) return;
              g.state.found = [g.thing('bell').kind, g.thing('none'), { ...g.vars }];
              g.go('cave', 'mouth');
              g.music('b.wav');
              g.say({ en: 'n is {n}', ja: 'あ' }, { name: 'Bo' });
            })");
        Json end = simulate(game, 6);
        COMPARE_JSON(
            end["state"],
            R"({"score": 42, "who": ["bell", "player1", 0], "found": ["post", null, {"n": 11, "score": 42}]})");
        COMPARE_JSON((Json{end["map"], end["music"], end["dialogue"]["text"], end["entities"][1]["x"]}),
                     R"(["cave", "b.wav", "n is 11", 3000])");
    }

    void loadMapStillGivesTheMapAsItWasMade()
    {
        const Game game = Yard(R"([{"kind": "post"}])").rules(R"(export function tick(g) {
            if (g.tick % 2 === 0) return g.remove(g.entities('post')[0]);
            g.tick === 1 ? g.go('main') : g.loadMap('main');
            (g.state.posts ??= []).push(g.entities('post').length); })");
        COMPARE_JSON(simulate(game, 4)["state"]["posts"], "[0, 1]");
    }

    void eventsWithoutEndStopWithTheirNames_data()
    {
        QTest::addColumn<QByteArray>("events");
        QTest::addColumn<QString>("names");
        QTest::newRow("named") << QByteArray(R"([{"on": "start", "do": [{"run": "ping"}]}])") << "The named event pong";
        QTest::newRow("deep") << QByteArray(R"([{"on": "start", "do": [{"run": "deep"}]}])") << "The named event deep";
        QTest::newRow("doors") << QByteArray(R"([{"on": "start", "do": [{"go": "main"}]}])") << "The map main: “";
        QTest::newRow("when") << QByteArray(R"([{"on": "when", "if": "a == 0",
            "do": [{"set": "a", "value": 1}], "else": [{"set": "a", "value": 0}]}])")
                              << "The map main: “";
    }

    void eventsWithoutEndStopWithTheirNames()
    {
        QFETCH(QByteArray, events);
        QFETCH(QString, names);
        Yard game("[]", R"({"namedEvents": {"ping": {"do": [{"run": "pong"}]}, "pong": {"do": [{"run": "ping"}]},
                                            "deep": {"do": [{"run": "deep"}, {"save": true}]}}})");
        const QString fault = toBytes(simulate(game.mapEvents(events), 5));
        VERIFY_CONTAINS(fault, "without end");
        VERIFY_CONTAINS(fault, names);
        QVERIFY2(!fault.contains("game.js"), qPrintable(fault));
    }

    void spawningThatRunsAwayStopsWithTheEventsName_data()
    {
        QTest::addColumn<QByteArray>("blob");
        QTest::newRow("ghosts") << QByteArray("{}");
        if (!isQuickRun())
            QTest::newRow("solid walkers") << QByteArray(R"({"body": "walker", "solid": true})");
    }

    void spawningThatRunsAwayStopsWithTheEventsName()
    {
        QFETCH(QByteArray, blob);
        Yard game(
            R"([{"id": "nest", "kind": "post"}, {"kind": "blob"}])",
            R"({"kinds": {"blob": {"events": [{"on": "every", "ticks": 1, "do": [{"spawn": "blob", "at": "nest"}]}]}}})");
        Match match(game.patch({{"kinds", {{"blob", Json::parse(blob)}}}}).project, {}, Session::Mode::Simulate,
                    {.silence = std::chrono::minutes(2)});
        match.run(30);
        VERIFY_CONTAINS(match.fault(), "keep up with");
        VERIFY_CONTAINS(match.fault(), "Every blob: “Every");
        QVERIFY2(!match.fault().contains("game.js"), qPrintable(match.fault()));
    }

    void aReplayCarriesItsSaveAndWhatTheAuthorSet()
    {
        const QString text = R"({"progress": [["map", "cave"], ["variable", "score", "7"], ["player", "0", "hero"]]}
            {"tick": 2, "set": {"keys": 3}})";
        const QByteArray written = writeReplay(readReplay(text).value_or(Replay()));
        VERIFY_CONTAINS(written, R"("format":3)");
        for (const QByteArray script : {"", "export function init(g) { g.state = {}; }"}) {
            Yard game;
            game.another("cave", "[]");
            Json end = simulate(script.isEmpty() ? game : game.rules(script), 4, written);
            COMPARE_JSON((Json{end["map"], end["vars"], end["state"], end["entities"].size()}),
                         R"(["cave", {"keys": 3, "score": 7}, {"score": 7}, 1])");
        }
    }
};

TSUMIKI_TEST(EventsApiTest)
#include "EventsApiTest.moc"
