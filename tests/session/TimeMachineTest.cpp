#include "desktop/rewind/TimeMachine.h"
#include "desktop/rewind/Revision.h"
#include "desktop/session/SceneLoader.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// A time machine with all that it said.
struct Rig {
    explicit Rig(const Project& project, const Replay& replay = {})
        : machine(project, std::make_unique<Session>(Session::Mode::Play), [] {
              return View{{160, 120}};
          })
    {
        QObject::connect(&machine, &TimeMachine::logged, [this](Session::Level, const QString& text) { log << text; });
        QObject::connect(&machine, &TimeMachine::diverged, [this](const QString& text) { log << text; });
        QObject::connect(&machine, &TimeMachine::refused, [this](const Fault& fault) { log << fault.text(); });
        machine.keepPast();
        machine.start(replay);
        settle();
    }

    void settle()
    {
        QVERIFY(eventually([this] { return !machine.isBusy(); }));
    }

    Json snapshot()
    {
        settle();
        machine.session().requestReport();
        return machine.session().wait() ? Json::parse(machine.session().report()) : Json();
    }

    Json seek(int tick)
    {
        settle();
        ticksRun = 0;
        const QObject listener;
        QObject::connect(&machine.session(), &Session::traced, &listener,
                         [this](const Trace& part) { ticksRun += part.to - part.from; });
        machine.seek(tick);
        return snapshot();
    }

    Json play(int ticks, const char* key = nullptr)
    {
        settle();
        if (key)
            machine.record({{machine.position(), 0, core::KeyChange{*core::keyNamed(key), true}}});
        machine.advance(ticks, {{160, 120}});
        return snapshot();
    }

    TimeMachine machine;
    QStringList log;
    /// By the latest `seek`.
    int ticksRun = 0;
};

class TimeMachineTest : public QObject {
    Q_OBJECT

    static Game walking()
    {
        return Game(R"({"kinds": {"hero": {"body": "walker"}}})")
            .map("0,0,0,0,0,0,0,0,0", R"([{"kind": "hero", "x": -4000, "role": "player1"}])");
    }

    static Json straight(const Project& project, const Replay& replay, int ticks)
    {
        return Match(replay.beforeMapEdits(project), replay).run(ticks);
    }

private Q_SLOTS:
    void seekingGivesTheHashOfPlayingStraightThere()
    {
        SKIP_IN_QUICK_RUN();
        Game game = walking().rules(R"(
            let secret = 1;
            export function init(g) { g.spawn('die', { y: 900, vx: g.random(99) }); }
            export function tick(g) {
                secret = (secret * 7 + g.random(9) + g.input().down('KeyD')) % 1009;
                g.state.secret = secret;
                if (g.tick === 700) g.endRound(null);
            })");
        game.patch(Json::parse(R"({"meta": {"rounds": 3, "countdown": 1}, "kinds": {"die": {"body": "rigid"}}})"));
        QRandomGenerator random(9);
        Replay replay{{{"seed", 5}, {"ticks", 2300}}};
        for (int tick = 0; tick < 2100; tick += random.bounded(40))
            replay.input.push_back(
                {tick, 0,
                 core::KeyChange{*core::keyNamed(random.bounded(2) == 0 ? "KeyD" : "KeyA"), random.bounded(2) == 0}});
        replay.addMapEdits(400, {{.map = "main", .changes = {{{4, 0}, 0, 1}}}});
        Rig rig(game.project, replay);
        QList<int> ticks{2300, 0, 1500, 701, 400, 399};
        for (int count = 0; count < 6; ++count)
            ticks << random.bounded(2100);
        for (const int tick : ticks) {
            rig.machine.seek(random.bounded(2300));
            rig.machine.seek(tick);
            QCOMPARE((Json{tick, rig.snapshot()["hash"]}), (Json{tick, straight(game.project, replay, tick)["hash"]}));
        }
    }

    void withNoScriptASeekGoesOnFromAKeptWorld()
    {
        SKIP_IN_QUICK_RUN();
        QRandomGenerator random(5);
        for (int run = 0; run < 3; ++run) {
            Game game = randomLevel(random);
            game.patch({{"meta", {{"lives", 999}, {"rounds", 99}}}});
            game.project.settings.kinds.erase("goal");
            Replay replay = randomPlay(random, 1000);
            replay.addMapEdits(320, {{.map = "main", .changes = {{{2, 2}, 0, 2}}}});
            Rig rig(game.project, replay);
            rig.seek(1000);
            for (const int tick : {999, 0, 320, 319, random.bounded(1000), random.bounded(1000)}) {
                Json sought = rig.seek(tick);
                QVERIFY(rig.ticksRun <= 16);
                Json played = straight(game.project, replay, tick);
                for (const char* key : {"hash", "state", "entities", "round"})
                    QCOMPARE((Json{tick, sought[key]}), (Json{tick, played[key]}));
            }
        }
    }

    void whatIsKeptOfADroppedFutureIsForgotten()
    {
        Rig rig(walking().project);
        rig.play(40, "KeyD");
        rig.seek(5);
        rig.machine.takeOver();
        rig.play(40);
        QCOMPARE(rig.seek(35)["entities"][0]["x"], -3250);
    }

    void aScriptsLastSecondsAreShownWithoutRunningIt()
    {
        const Game game = walking().rules(R"(
            export function tick(g) {
                g.label('tick', g.tick);
                g.state = g.entities()[0].data = g.tick;
                if (g.tick === 50) g.map.setHeight(-4000, 0, 3);
            })");
        Rig rig(game.project);
        rig.play(60, "KeyD");
        for (const int tick : {59, 20, 0, 51, 50, 60}) {
            Json sought = rig.seek(tick);
            QCOMPARE(rig.ticksRun, 0);
            Json played = straight(game.project, rig.machine.recording(), tick);
            sought["match"] = played["match"];
            QCOMPARE(sought, played);
            QCOMPARE(rig.machine.session().scene().terrain().heights().at({0, 0}), tick > 50 ? 3 : 0);
        }
        rig.seek(20);
        QCOMPARE(rig.machine.session().status().labels.at(0).text, "19");
        QSignalSpy inspections(&rig.machine, &TimeMachine::inspected);
        rig.machine.session().inspect("e1");
        QVERIFY(inspections.wait());
        QCOMPARE(inspections[0][0].value<Json>()["fields"]["data"], 19);
    }

    void takingOverALongScriptedMatchGoesOnFromTheLaggingSimulation()
    {
        Game game = walking().map("1", "[]", "next").rules(R"(
            let secret = 1;
            export function init(g) { console.log('init'); }
            export function tick(g) {
                g.state = secret = (secret * 7 + g.random(9) + g.input().down('KeyD')) % 1009;
                if (g.tick === 10) g.loadMap('next');
            })");
        Rig rig(game.project);
        rig.play(3000, "KeyD");
        for (const int tick : {2900, 2950, 100}) {
            rig.seek(tick);
            rig.machine.takeOver();
            const Json end = rig.play(100, "KeyA");
            QCOMPARE(end["hash"], straight(game.project, rig.machine.recording(), tick + 100)["hash"]);
        }
        QCOMPARE(rig.log, QStringList{"init"});
    }

    void aLongEditCanBeStoppedOnItsWay()
    {
        Game game = walking().rules("export function tick(g) { g.state = 'old'; }");
        Rig rig(game.project);
        rig.play(2000, "KeyD");
        rig.machine.revise(game.rules("export function tick(g) { g.state = 'new'; }").project);
        const int reached = rig.machine.seekingAt().value_or(0);
        QVERIFY(reached > 0 && reached < 2000);
        Json now = rig.seek(reached);
        QCOMPARE((Json{now["tick"], now["state"], rig.machine.length()}), (Json{reached, "new", 2000}));
        QVERIFY(!rig.machine.seekingAt());
    }

    void aSeekDeliversNoEffectAndIsStillTheSameMatch()
    {
        Rig rig(
            Game()
                .rules("export function tick(g) { if (g.tick % 10 === 9) { g.effect('pop'); console.log('rules'); } }")
                .visual("export function update(s) { console.log(s.match, s.tick, s.effects.length); }")
                .project);
        rig.play(30);
        rig.log.clear();
        rig.machine.seek(20);
        rig.settle();
        QVERIFY(rig.machine.session().status().effects.empty());
        // The first only brings the rules to the moment that was shown.
        rig.play(99);
        rig.play(99);
        QCOMPARE(rig.log, (QStringList{"1 20 0", "1 20 0", "rules", "1 30 1"}));
        QCOMPARE(rig.machine.trace().effects, (std::map<int, QString>{{10, "pop"}, {20, "pop"}, {30, "pop"}}));
    }

    void takingOverDropsTheFutureAndLetsGoOfItsKeys()
    {
        Rig rig(walking().project);
        rig.play(20, "KeyD");
        rig.play(10, "Space");
        rig.machine.seek(10);
        rig.machine.takeOver();
        Json hero = rig.play(30)["entities"][0];
        COMPARE_JSON((Json{hero["x"], hero["y"], rig.machine.length()}), "[-2500, 0, 40]");
        QCOMPARE(straight(walking().project, rig.machine.recording(), 40)["hash"], rig.snapshot()["hash"]);
    }

    void aMapEditIsAnEventThatReplaysWithOrWithoutIt()
    {
        Project edited = walking().project;
        Rig rig(edited);
        rig.play(20, "KeyD");
        edited.maps["main"].editHeights() = heightsFrom("0,3,0,2,0,0,5,0,0");
        rig.machine.revise(edited);
        // It has passed the first new wall, and stands in the second.
        COMPARE_JSON((Json{rig.snapshot()["entities"][0]["x"], rig.snapshot()["entities"][0]["y"]}), "[-1000, 2000]");
        QCOMPARE(rig.machine.session().scene().terrain().heights(), edited.maps["main"].heights());
        Json end = rig.play(40);
        QCOMPARE(end["entities"][0]["x"], 1200);
        const Replay saved = *readReplay(writeReplay(rig.machine.recording()));
        QCOMPARE(straight(edited, saved, 60)["hash"], end["hash"]);
        QCOMPARE(straight(walking().project, saved, 60)["hash"], end["hash"]);
        rig.machine.seek(19);
        rig.settle();
        QCOMPARE(rig.machine.session().scene().terrain().heights(), walking().project.maps["main"].heights());
    }

    void newRulesReplayTheInputAndANewVisualDoesNot()
    {
        Game game = walking().rules("export function init(g) { g.state = 'old'; }");
        Rig rig(game.project);
        rig.play(10, "KeyD");
        rig.machine.follow(Followed{"e1"});
        game.project.settings.kinds["hero"].speed = 200;
        rig.machine.revise(game.rules("export function init(g) { g.state = 'new'; }").project);
        Json now = rig.snapshot();
        COMPARE_JSON((Json{now["tick"], now["state"], now["entities"][0]["x"]}), R"([10, "new", -2000])");
        QCOMPARE(rig.machine.trace().path.at(5).x(), -3.0F);

        rig.machine.revise(
            game.visual("export function update(s) { console.log(s.tick, s.entities.length); }").project);
        QCOMPARE(rig.snapshot()["hash"], now["hash"]);
        QCOMPARE(rig.log, QStringList{"10 1"});
    }

    void thePathOfTheFutureFollowsAnEdit()
    {
        Game game = walking();
        Rig rig(game.project);
        rig.play(20, "KeyD");
        rig.machine.seek(5);
        rig.machine.follow(Followed{"e1"});
        const auto endsAt = [&](float x) {
            return eventually(
                [&] { return rig.machine.trace().path.contains(20) && rig.machine.trace().path.at(20).x() == x; });
        };
        QVERIFY(endsAt(-1));
        game.project.settings.kinds["hero"].speed = 100;
        rig.machine.revise(game.project);
        QVERIFY(endsAt(-2));
    }

    void aScriptThatDoesNotLoadLeavesTheLastGoodOne()
    {
        Game game = walking().rules("export function tick(g) { g.state = g.tick; }");
        Rig rig(game.project);
        const Json before = rig.play(10, "KeyD");
        rig.machine.revise(
            game.rules("\nexport function tick(g) {{").visual("export function init() { nope(); }").project);
        QCOMPARE(rig.snapshot()["hash"], before["hash"]);
        VERIFY_CONTAINS(rig.log.join('\n'), "game.js:2: SyntaxError");
        VERIFY_CONTAINS(rig.log.join('\n'), "visual.js:1: ReferenceError");

        game.project.settings.kinds["hero"].speed = 100;
        rig.machine.revise(game.project);
        Json after = rig.play(1);
        COMPARE_JSON((Json{after["state"], after["entities"][0]["x"], rig.log.size()}), "[10, -2900, 2]");
    }

    void anErrorIsMarkedAndItsRunLeadsToItAgain()
    {
        Game game = walking().rules("export function tick(g) { if (g.entities()[0].x > -3000) nope(); }");
        Rig rig(game.project);
        QCOMPARE(rig.play(12, "KeyD"), Json());
        QCOMPARE(rig.machine.position(), 7);
        VERIFY_CONTAINS(rig.machine.trace().errors.at(8), "nope");
        const Replay saved = rig.machine.recording();
        VERIFY_CONTAINS(straight(game.project, saved, saved.length()).get<QString>(), "nope");
        rig.machine.revise(game.rules("").project);
        QCOMPARE(rig.play(3)["tick"], 10);
    }

    void aLoadedReplayNamesTheFirstTickThatDiffers()
    {
        const Project idle = walking().rules("export function tick(g) {}").project;
        Rig recorded(idle);
        recorded.play(100, "KeyD");
        const Replay saved = *readReplay(writeReplay(recorded.machine.recording()));
        Rig same(idle, saved);
        QCOMPARE(same.play(999)["hash"], recorded.snapshot()["hash"]);
        QVERIFY(same.log.isEmpty());
        for (const auto& [change, tick] : {std::pair("g.state.odd = 1", "tick 60"), {"g.endMatch(null)", "tick 46"}}) {
            Rig other(
                walking().rules(QByteArray("export function tick(g) { if (g.tick === 45) ") + change + "; }").project,
                saved);
            QVERIFY(eventually([&] { return !other.log.isEmpty(); }));
            VERIFY_CONTAINS(other.log[0], tick);
        }
    }

    void anEditReachesOnlyThoseWhoSeeIt()
    {
        const auto reached = [](const std::function<void(Settings&)>& edit) {
            const Project before = Game::fromTemplate("village").project;
            Project after = before;
            edit(after.settings);
            SceneLoader loader(false);
            loader.take(before);
            return QString(Revision(before, after).needsRules ? "rules" : "")
                + (loader.take(after) == SceneLoader::Change::NewScene ? "scene" : "");
        };
        QCOMPARE(reached([](Settings& game) { game.title = {"New"}; }), "");
        QCOMPARE(reached([](Settings& game) { game.kinds["hero"].jump = 1201; }), "rules");
        QCOMPARE(reached([](Settings& game) { game.startMap = "peak"; }), "rules");
        QCOMPARE(reached([](Settings& game) { game.kinds["hero"].appearance.opacity = 0.5; }), "scene");
        QCOMPARE(reached([](Settings& game) { game.meta.sky.fog = 12.5; }), "scene");
        QCOMPARE(reached([](Settings& game) { ++game.kinds["hero"].radius; }), "rulesscene");
    }
};

TSUMIKI_TEST(TimeMachineTest)
#include "TimeMachineTest.moc"
