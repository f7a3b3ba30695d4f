#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

class NoCodeTest : public QObject {
    Q_OBJECT

    static constexpr auto kRight = R"({"tick": 0, "down": ["KeyD"]})";

    /// The hero starts at x = -4000 of a strip ten cells long, and `it` at x = 0.
    static Game strip(const QByteArray& it, const QString& heights = "0,0,0,0,0,0,0,0,0,0")
    {
        return Game(R"({"startMap": "main", "kinds": {"hero": {"body": "walker"}, "it": )" + it + "}}")
            .map(heights, R"([{"kind": "hero", "x": -4000, "role": "player1"}, {"kind": "it", "facing": 90}])");
    }

    static std::pair<int, int> extremesOf(const Game& game)
    {
        Match match(game.project);
        std::pair extremes(0, 0);
        for (int tick = 0; tick < 150; ++tick) {
            const int x = match.run(1)["entities"][1]["x"];
            extremes = {std::min(extremes.first, x), std::max(extremes.second, x)};
        }
        return extremes;
    }

private Q_SLOTS:
    void aPatrolTurnsAtItsRangeAWallOrADrop()
    {
        QCOMPARE(extremesOf(strip(R"({"moves": "patrol", "speed": 100, "range": 2000})")), std::pair(0, 2000));
        QCOMPARE(extremesOf(strip(R"({"body": "walker", "moves": "patrol", "speed": 100, "range": 9000})",
                                  "1,1,0,1,1,1,1,2,1,1")),
                 std::pair(-2000, 1700));
    }

    void aChaserWaitsUntilThePlayerIsNearAndClimbsSteps()
    {
        QCOMPARE(extremesOf(strip(R"({"body": "walker", "moves": "chase", "range": 3000})")), std::pair(0, 0));
        Json chaser
            = simulate(strip(R"({"body": "walker", "moves": "chase"})", "1,1,1,0,0,0,0,0,0,0"), 90)["entities"][1];
        COMPARE_JSON((Json{chaser["x"], chaser["y"], chaser["facing"]}), "[-4000, 1000, 270]");
    }

    void aWandererRoamsByTheSeedAndStaysOnItsLevel()
    {
        const Game game = Game(R"({"kinds": {"it": {"body": "walker", "moves": "wander"}}})")
                              .map("0,0,0,0,0\n0,1,1,1,0\n0,1,1,3,0\n0,1,1,1,0\n0,0,0,0,0", R"([{"kind": "it"}])")
                              .rules("export function tick(g) { const [e] = g.entities(); if (e.y !== 1000) throw "
                                     "'left'; g.state[e.facing] = 1; }");
        QCOMPARE(simulate(game, 900)["state"].size(), 8);
        QCOMPARE(simulate(game, 90)["hash"], simulate(game, 90)["hash"]);
        QVERIFY(simulate(game, 90)["entities"] != simulate(game, 90, R"({"seed": 1})")["entities"]);
    }

    void collectingScoresAndTheRulesSeeItFirst()
    {
        Json end
            = simulate(strip(R"({"touch": {"result": "collect", "score": 5}})")
                           .rules("export function tick(g) { if (g.hits('hero', 'it').length) g.state.score += 100; }"),
                       60, kRight);
        COMPARE_JSON((Json{end["state"], end["entities"].size(), end["effects"][0]["name"]}),
                     R"([{"score": 105}, 1, "touch:it"])");
        QCOMPARE(strip(R"({"touch": {"result": "win", "sound": "a.wav"}})").project.sounds().value("touch:it"),
                 "a.wav");
    }

    void beingHurtCostsALifeAndAtLastTheGame()
    {
        const Game game = strip(R"({"radius": 5000, "touch": {"result": "hurt"}})");
        QCOMPARE(simulate(game, 40)["state"]["lives"], 2);
        Json end = simulate(game, 400);
        COMPARE_JSON((Json{end["phase"], end["winner"], end["effects"].size()}), R"(["over", null, 3])");
        QVERIFY(simulate(strip(R"({"touch": {"result": "hurt"}})"), 26, kRight)["entities"][0]["x"] < -3000);
    }

    void aDoorLeadsToAnotherMapAndItsGoal()
    {
        Game game = strip(R"({"touch": {"result": "map", "map": "next"}}, "goal": {"touch": {"result": "win"}})");
        Json end = simulate(game.map("2,2,2,2,2", R"([{"kind": "goal", "x": 2000}])", "next"), 200, kRight);
        COMPARE_JSON((Json{end["winner"], end["entities"][1]["kind"], end["entities"][1]["y"]}),
                     R"(["player1", "hero", 2000])");
    }

    void aDoorToNowhereNamesItsMap()
    {
        VERIFY_CONTAINS(simulate(strip(R"({"touch": {"result": "map", "map": "attic"}})"), 60, kRight).get<QString>(),
                        "There is no map called \"attic\".");
    }

    void aScriptMayGiveTheScoreAndTheLivesAFraction()
    {
        const auto withState = [](const char* touch, const QByteArray& state) {
            const Game game = strip(touch).rules("export function init(g) { g.state = " + state + "; }");
            Json end = simulate(game, 30, kRight);
            return Json{end["state"], end["phase"]};
        };
        COMPARE_JSON(withState(R"({"touch": {"result": "collect"}})", "{ score: 0.5 }"), R"([{"score": 1.5}, "play"])");
        COMPARE_JSON(withState(R"({"touch": {"result": "hurt"}})", "{ lives: 1 }"), R"([{"lives": 0}, "over"])");
        COMPARE_JSON(withState(R"({"touch": {"result": "hurt"}})", "{ lives: 1.5 }"), R"([{"lives": 0.5}, "play"])");
    }

    void theScoreInTheStateAndTheVariableAreOne()
    {
        const Game game = strip(R"({"touch": {"result": "collect"}})").rules(R"(
            const seen = [];
            export function tick(g) {
                if (g.tick === 0) g.state.score = 10;
                if (g.tick === 40) g.vars.score += 5;
                if (g.tick === 41) g.state = { score: 100 };
                if (g.tick === 42) g.state = {};
                if ([0, 39, 40, 41, 43].includes(g.tick)) seen.push([g.state.score, g.vars.score]);
                g.state.seen = seen;
            })");
        Json end = simulate(game, 45, kRight);
        COMPARE_JSON(end["state"]["seen"], "[[10, 10], [11, 11], [16, 16], [100, 100], [0, 0]]");
        QCOMPARE(end["vars"]["score"], 0);
    }

    void aGameThatCountsNoScoreLeavesTheNameToItsScript()
    {
        Json end = simulate(strip("{}").rules("export function init(g) { g.state.score = [1, 2]; }"), 2);
        COMPARE_JSON((Json{end["state"], end["vars"]}), R"([{"score": [1, 2]}, {}])");
    }

    void anEditorReplacesOneThing()
    {
        const Game game = Game(R"({"kinds": {"one": {"max": 1}}})")
                              .map("0,2,0", R"([{"kind": "one"}, {"kind": "one"}, {"kind": "it", "x": 1000}])");
        Match preview(game.project, {}, Session::Mode::Edit);
        preview.session.replaceThing(2, {.kind = "it", .x = -100});
        preview.session.replaceThing(2, {.kind = "other", .x = 100});
        Json all = preview.run(0)["entities"];
        COMPARE_JSON((Json{all.size(), all[0]["kind"], all[1]["kind"], all[1]["x"], all[1]["y"]}),
                     R"([2, "one", "other", 100, 2300])");
    }
};

TSUMIKI_TEST(NoCodeTest)
#include "NoCodeTest.moc"
