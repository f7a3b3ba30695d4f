#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

class RulesTest : public QObject {
    Q_OBJECT

    /// What `body` returns when it runs as `init`.
    static Json result(const QByteArray& body, Game game = Game())
    {
        const Json snapshot
            = simulate(game.rules("export function init(g) { g.state = (() => {" + body + "})(); }"), 0);
        return snapshot.is_object() ? snapshot["state"] : snapshot;
    }

    /// What `expression` is at each of `ticks` ticks.
    static Json trace(const QByteArray& expression, int ticks, const QString& inputs, Game game = Game())
    {
        return simulate(game.rules("export function tick(g) { (g.state.seen ||= []).push(" + expression + "); }"),
                        ticks, inputs)["state"]["seen"];
    }

private Q_SLOTS:
    void aTickIsInputThenRulesThenMovement()
    {
        const Game game = Game().rules(R"(
            export function init(g) { g.spawn('dot', { vx: 10 }); g.state.seen = []; }
            export function tick(g) { g.state.seen.push([g.tick, g.entities()[0].x]); })");
        Json snapshot = simulate(game, 3);
        COMPARE_JSON(snapshot["state"]["seen"], "[[0, 0], [1, 10], [2, 20]]");
        QCOMPARE(snapshot["entities"][0]["x"], 30);
        QCOMPARE(snapshot["prev"]["entities"][0]["x"], 20);
        QCOMPARE(snapshot["tick"], 3);
    }

    void entitiesRoundTheirFieldsAndOutliveRemoval()
    {
        COMPARE_JSON(result(R"(
            const a = g.spawn('few', { x: 1.5, y: -2.4, data: { hp: 3 } });
            const b = g.spawn('few');
            const full = g.spawn('few');
            g.remove(a); g.remove(a);
            const c = g.spawn('few', { x: 99 });
            return [a.id, a.x, a.y, a.alive, a.data.hp, b.alive, full, c.id, g.entities('few').map(e => e.id), g.entities('none')];)",
                            Game(R"({"kinds": {"few": {"max": 2}}})")),
                     R"(["e1", 2, -2, false, 3, true, null, "e3", ["e2", "e3"], []])");
    }

    void aMatchHoldsAHundredThousandEntities()
    {
        COMPARE_JSON(
            result("let count = 0; while (g.spawn('dot')) count++; g.entities().forEach(g.remove); return count;"),
            "100000");
    }

    void notANumberIsAnErrorThatNamesTheField()
    {
        VERIFY_CONTAINS(result("g.spawn('a').vy = 0 / 0;").get<QString>(),
                        "game.js:1: RangeError: vy must be a number");
        VERIFY_CONTAINS(result("g.spawn('a', { z: undefined });").get<QString>(), "z must be a number");
    }

    void aTeleportSweepsNothing()
    {
        const Game game = Game().rules(R"(
            export function init(g) { g.spawn('post'); g.spawn('shot', { x: -5000, vx: 10000 }); }
            export function tick(g) {
                if (g.tick === 0) return;
                g.state.flown = g.hits('shot', 'post').map(pair => pair.map(e => e.id));
                g.entities('shot')[0].x = -5000;
                g.state.teleported = g.hits('shot', 'post').length;
            })");
        COMPARE_JSON(simulate(game, 2)["state"], R"({"flown": [["e2", "e1"]], "teleported": 0})");
    }

    void aTapBetweenTwoTicksIsNotLost()
    {
        const QString inputs = R"({"tick": 1, "down": ["KeyA"], "up": ["KeyA"]}
                                  {"tick": 3, "down": ["keya"]}
                                  {"tick": 5, "up": ["KeyA"]})";
        COMPARE_JSON(
            trace("['down', 'pressed', 'released'].filter(is => g.input('player1')[is]('KeyA')).join()", 6, inputs),
            R"(["", "down,pressed,released", "", "down,pressed", "down", "released"])");
    }

    void thePointerHasItsRayAndGround()
    {
        const QString inputs = R"({"tick": 0, "pointer": {"x": 500, "y": 1000, "wheel": 2}, "down": ["Mouse0"]}
                                  {"tick": 1, "ray": {"origin": [0, 2000, 0], "direction": [600, -800, 0]}})";
        Json seen = trace("g.input('player1').pointer", 2, inputs, Game(R"({"meta": {"camera": "top"}})"));
        COMPARE_JSON(seen[0]["ground"], R"({"x": 2500, "z": -5000})");
        COMPARE_JSON(
            seen[1],
            R"({"x": 500, "y": 1000, "dx": 0, "dy": 0, "wheel": 0, "down": true, "pressed": false, "released": false,
            "ray": {"origin": {"x": 0, "y": 2000, "z": 0}, "direction": {"x": 600, "y": -800, "z": 0}}, "ground": {"x": 1500, "z": 0}})");
        COMPARE_JSON((Json{seen[0]["dx"], seen[0]["wheel"], seen[0]["pressed"]}), "[500, 2, true]");
    }

    void theMapCanBeReadChangedAndReplaced()
    {
        Game game(R"({"kinds": {"hero": {"body": "walker"}}})");
        game.map("0,2,0", R"([{"kind": "hero", "x": 1000}])").map("5", R"([{"kind": "coin"}])", "next");
        COMPARE_JSON(result(R"(
            const before = [g.map.height(0, 0), g.map.color(0, 0), g.map.height(9000, 0), g.field.width];
            const set = [g.map.setHeight(-1000, 0, 4), g.map.setHeight(1000, 0, 1), g.map.setHeight(5000, 0, 1)];
            const hit = g.map.raycast({ origin: { x: 1400, y: 3500, z: 0 }, direction: { x: -1, y: 0, z: 0 } });
            g.loadMap('next');
            return [before, set, hit, g.entities().map(e => [e.kind, e.y])];)",
                            game),
                     R"([[2, "#8b4513", 0, 3000], [true, false, false],
            {"x": -1000, "z": 0, "face": "+x", "point": {"x": -500, "y": 3500, "z": 0}, "distance": 1900}, [["coin", 5300]]])");
    }

    void aRoundResetsAllButTheState()
    {
        Game game(R"({"meta": {"seats": 2, "rounds": 3, "countdown": 3}})");
        game.map("1").rules(R"(
            export function init(g) { (g.state.rounds ??= []).push([g.round, g.tick, g.spawn('a').id, g.map.height(0, 0)]); }
            export function tick(g) { g.map.setHeight(0, 0, 9); if (g.tick === 4) g.endRound('player2'); })");
        Json snapshot = simulate(game, 100);
        COMPARE_JSON(snapshot["state"]["rounds"], R"([[1, 0, "e1", 1], [2, 0, "e1", 1]])");
        COMPARE_JSON((Json{snapshot["phase"], snapshot["winner"], snapshot["wins"], snapshot["tick"]}),
                     R"(["over", "player2", {"player1": 0, "player2": 2}, 5])");

        // Sitting through the countdown and the break is the same match as skipping them.
        Match inRealTime(game.project, {}, Session::Mode::Play);
        QCOMPARE(inRealTime.frame(89).session.status().countLeft, 1);
        QCOMPARE(inRealTime.frame(200).run(0)["hash"], snapshot["hash"]);
    }

    void theCpuPlaysTheSecondSeat()
    {
        Game game(R"({"meta": {"seats": 2}, "kinds": {"hero": {"body": "walker"}}})");
        game.rules(R"(export function init(g) { g.spawn('hero', { role: 'player2' }); }
                      export function cpu(g, role) { return { keys: g.tick < 4 && role === 'player2' ? ['KeyD'] : [] }; })");
        Json hero = simulate(game, 10)["entities"][0];
        COMPARE_JSON((Json{hero["x"], hero["z"], hero["facing"]}), "[600, 0, 90]");
    }

    void optionsAndSavedDataComeFromTheHeader()
    {
        const Game game(R"({"meta": {"options": {"a": {"default": 3}, "b": {"min": 1, "max": 5, "default": 2}}}})");
        COMPARE_JSON(trace("[g.options, g.saved]", 1, R"({"options": {"b": 9}, "saved": {"best": 7}})", game),
                     R"([[{"a": 3, "b": 5}, {"best": 7}]])");
    }

    void theHashFollowsTheSeedTheInputAndTheState()
    {
        const Game game = Game().rules("export function tick(g) { g.state.roll = [Math.random(), g.random(6)]; }");
        const Json hash = simulate(game, 5)["hash"];
        QCOMPARE(simulate(game, 5)["hash"], hash);
        QVERIFY(simulate(game, 5, R"({"seed": 1})")["hash"] != hash);
        QVERIFY(simulate(game, 5, R"({"tick": 2, "down": ["KeyQ"]})")["hash"] != hash);
        const auto withState = [](const QByteArray& value) {
            return simulate(Game().rules("export const init = g => { g.state.a = " + value + " }"), 0)["hash"];
        };
        QVERIFY(withState("1") != withState("2"));
    }

    void promiseJobsRunAtTheSamePointsHoweverTicksAreGrouped()
    {
        const Game game
            = Game().rules("export async function tick(g) { await null; g.state.sum = (g.state.sum ?? 0) + g.tick; }");
        Match stepped(game.project);
        stepped.run(1);
        stepped.run(2);
        QCOMPARE(stepped.run(2)["state"]["sum"], 10);
        QCOMPARE(simulate(game, 5)["state"]["sum"], 10);
    }

    void theRulesHaveNoClockAndNoWayOut()
    {
        COMPARE_JSON(
            result(
                "return ['Date', 'Intl', 'WeakRef', 'fetch', 'THREE', 'hostCall'].filter(name => name in globalThis);"),
            "[]");
    }

    void powersKeepTheirMeaningWhenRewritten()
    {
        COMPARE_JSON(result(R"(
            let calls = 0, plain = 3;
            const box = { list: [2] }, pick = () => (calls++, box);
            pick().list[calls++, 0] **= 3 ** /* ** */ 2
            plain **= 2;
            class Secret { #n = 2; grow() { return this.#n **= 5; } }
            return [2 ** 3 ** 2, (-2) ** 3, box.list[0], calls, plain, new Secret().grow(), String(2n ** 64n), 'a ** b',
                    1.1 ** 3 === Math.pow(1.1, 3), Math.hypot(3, 4, 12), String(1 ** Infinity)];)"),
                     R"([512, -8, 512, 2, 9, 32, "18446744073709551616", "a ** b", true, 13, "NaN"])");
    }

    void everyFormOfExportIsFound()
    {
        for (const QByteArray source : {"export const { a: [init] } = { a: [g => { g.state = 1 }] }",
                                        "function start(g) { g.state = 1 }\nexport {\nstart as init };",
                                        "export default { init(g) { g.state = 1 } }",
                                        "\xef\xbb\xbf"
                                        "const one = await 1\r\nexport let init = g => { g.state = one } // end"})
            QCOMPARE(simulate(Game().rules(source), 0)["state"], 1);
    }
};

TSUMIKI_TEST(RulesTest)
#include "RulesTest.moc"
