#include "tests/support/host/Match.h"
#include "description/Describe.h"
#include "player/Choices.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What a snapshot promises of seats, names, phases and looks.
class MatchTest : public QObject {
    Q_OBJECT

    static constexpr auto kPlay = Session::Mode::Play;
    static constexpr auto kLooks
        = R"({"meta": {"seats": 2, "opponents": ["Ann", "Bo"], "options": {"speed": {"min": 1, "max": 5, "default": 2}}, "looks": {
        "hat": {"owner": "each", "default": "b", "options": [{"id": "a"}, {"id": "b"}]},
        "table": {"owner": "player1", "default": "x", "options": [{"id": "x"}, {"id": "y"}]}}}})";

    /// A game whose visual prints `fields`, a list of expressions of the snapshot `s`, at each frame.
    static Game printing(const char* settings, const QByteArray& fields)
    {
        return Game(settings).visual("export function init() { console.log('init'); }"
                                     "export function update(s) { console.log(["
                                     + fields + "]); }");
    }

    static Json last(const Match& match) { return Json::parse(match.log.last().toStdString()); }

private Q_SLOTS:
    void theSeatChangesBetweenMatchesWhileInitRunsOnce()
    {
        const Game game = printing(kLooks, "s.match, s.myRole, s.names");
        const QString name = QString::fromUtf8("<b>&\x22太郎");
        Match match(game.project, {player::Choices{.name = name.toStdString()}.header(describeGame(game.project))},
                    kPlay);
        QCOMPARE(last(match.frame()), (Json{1, "player1", {{"player1", name}, {"player2", "Ann"}}}));
        match.session.startMatch(game.project, {},
                                 player::Choices{.seat = 1, .opponent = 1}.header(describeGame(game.project)));
        COMPARE_JSON(last(match.frame()), R"([2, "player2", {"player1": "Bo", "player2": null}])");
        QCOMPARE(match.log.count("init"), 1);
        QCOMPARE(simulate(Game(R"({"meta": {"seats": 2}})"), 0)["names"]["player2"], "CPU");
    }

    void aWarmUpIsPlayedByTheCpuAndHasNoRoleNamesOrSound()
    {
        Game game
            = printing(kLooks, "s.phase, s.myRole, s.names, s.state, s.effects.length > 0, s.alpha, s.prev.state");
        game.rules(R"(
            export function cpu() { return { keys: ['KeyA'] }; }
            export function tick(g) { g.state.both = g.roles.every((role) => g.input(role).down('KeyA')); g.effect('step'); })");
        Match match(game.project, {}, kPlay);
        match.session.warmUp(game.project, player::Choices{.name = "Me"}.header(describeGame(game.project)));
        COMPARE_JSON(
            last(match.frame(3, {{160, 120}, 0.1, 0.5})),
            R"(["warmup", null, {"player1": null, "player2": null}, {"both": true}, true, 1, {"both": true}])");
        QVERIFY(match.session.status().effects.empty());
    }

    void theRulesStandStillInTheCountdownAndTheBreakAndIdsRestart()
    {
        Game game = printing(
            R"({"meta": {"seats": 2, "rounds": 3, "countdown": 1, "interpolate": true}})",
            "s.phase, s.round, s.tick, s.countLeft, s.breakLeft > 0, s.alpha, s.entities.map((e) => e.id), s.winner");
        game.rules(R"(
            export function init(g) { g.spawn('a'); }
            export function tick(g) { if (g.tick === 0) g.spawn('a'); if (g.tick === 4) g.endRound('player2'); })");
        Match match(game.project, {}, kPlay);
        const View half{{160, 120}, 0, 0.5};
        COMPARE_JSON(last(match.frame(10, half)), R"(["countdown", 1, 0, 20, false, 1, ["e1"], null])");
        COMPARE_JSON(last(match.frame(22, half)), R"(["play", 1, 2, 0, false, 0.5, ["e1", "e2"], null])");
        COMPARE_JSON(last(match.frame(5, half)), R"(["break", 1, 5, 0, true, 1, ["e1", "e2"], null])");
        while (match.fault().isEmpty() && last(match.frame(1, half))[0] == "break") {}
        COMPARE_JSON(last(match), R"(["play", 2, 0, 0, false, 0.5, ["e1"], null])");
        COMPARE_JSON(last(match.frame(9, half)), R"(["over", 2, 5, 0, false, 1, ["e1", "e2"], "player2"])");
    }

    void defaultsFillTheGapsInLooksWhichNeverReachTheHash()
    {
        const Game game = printing(kLooks, "s.looks, s.device");
        Match plain(game.project, {}, kPlay);
        COMPARE_JSON(last(plain.frame(5)), R"([{"hat": {"player1": "b", "player2": "b"}, "table": "x"}, "pc"])");
        Match dressed(game.project, {}, kPlay);
        dressed.frame(5,
                      {.size = {160, 120},
                       .looks = Json::parse(R"({"hat": {"player1": "gone", "player2": "a"}, "table": "y"})"),
                       .isMobile = true});
        COMPARE_JSON(last(dressed), R"([{"hat": {"player1": "b", "player2": "a"}, "table": "y"}, "mobile"])");
        QCOMPARE(dressed.run(5)["hash"], plain.run(5)["hash"]);
        COMPARE_JSON(simulate(Game(), 0)["looks"], "{}");
    }

    void aPreviewRunsInsteadOfUpdateAndGetsEachTapOnce()
    {
        Game game = printing(kLooks, "0");
        game.project.files[kVisualFile] += "export function preview(v) { console.log([v.slot, v.role, v.looks.table, "
                                           "v.taps, v.scene.children.some((o) => o.isLight)]); }";
        Match match(game.project, {}, kPlay);
        COMPARE_JSON(last(match.frame(0, {.size = {200, 100}, .preview = Preview{"hat", 1, {{150, 25}}}})),
                     R"(["hat", "player2", "x", [{"x": 150, "y": 25, "ndc": {"x": 0.5, "y": 0.5}}], true])");
        QCOMPARE(match.log.size(), 2);
    }

    void thePictureIsOfThePersonWhoseTurnItIs()
    {
        const Replay friends{Json::parse(R"({"seats": {"player1": "person", "player2": "person"}})")};
        const Game game = printing(kLooks, "s.myRole").rules("export function tick(g) { g.turn = 'player2'; }");
        COMPARE_JSON(last(Match(game.project, friends, kPlay).frame(1)), R"(["player2"])");
        COMPARE_JSON(last(Match(game.project, {}, kPlay).frame(1)), R"(["player1"])");
    }
};

TSUMIKI_TEST(MatchTest)
#include "MatchTest.moc"
