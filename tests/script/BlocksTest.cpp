#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

class BlocksTest : public QObject {
    Q_OBJECT

    /// The template on a strip of `heights`, with the hero on its first cell looking along it.
    static Game strip(const QString& heights)
    {
        return Game::fromTemplate("blocks").map(heights,
                                                R"([{"kind": "hero", "x": -2000, "facing": 90, "role": "player1"}])");
    }

    static core::Heightmap after(const Game& game, int ticks, const QString& inputs)
    {
        return Match(game.project, *readReplay(inputs), Session::Mode::Play)
            .frame(ticks)
            .session.scene()
            .terrain()
            .heights();
    }

private Q_SLOTS:
    void aClickBreaksTheTopBlockAndHoldingGoesOn()
    {
        QCOMPARE(after(strip("0,0,5,0,0"), 40, R"({"tick": 0, "down": ["Mouse0"], "up": ["Mouse0"]})"),
                 heightsFrom("0,0,4,0,0"));
        QCOMPARE(after(strip("0,0,5,0,0"), 25, R"({"tick": 0, "down": ["Mouse0"]})"), heightsFrom("0,0,2,0,0"));
    }

    void theRightButtonBuildsButNeverInsideThePlayer()
    {
        const QString click = R"({"tick": 0, "down": ["Mouse2"], "up": ["Mouse2"], "look": {"pitch": %1}})";
        QCOMPARE(after(strip("0,0,0,0,0"), 1, click.arg(-38'000)), heightsFrom("0,0,1,0,0"));
        QCOMPARE(after(strip("0,0,5,0,0"), 1, click.arg(0)), heightsFrom("0,1,5,0,0"));
        QCOMPARE(after(strip("0,0,0,0,0"), 1, click.arg(-89'000)), heightsFrom("0,0,0,0,0"));
        QCOMPARE(after(strip("0,5,0,0,0"), 1, click.arg(0)), heightsFrom("0,5,0,0,0"));
    }

    void theFlagIsOutOfReachUntilStepsAreBuilt()
    {
        // To the tower's south side, then either jumping at it, or building under one's feet at the top of each jump.
        const QString walk = R"({"tick": 0, "down": ["KeyD"]}
                                {"tick": 20, "up": ["KeyD"], "down": ["KeyW"]}
                                {"tick": 100, "down": ["Space"]})";
        const Game game = Game::fromTemplate("blocks");
        QCOMPARE(simulate(game, 600, walk)["phase"], "play");
        Json won = simulate(game, 600, walk + "\n" + R"({"tick": 100, "look": {"pitch": -89000}, "down": ["Mouse2"]})");
        COMPARE_JSON((Json{won["phase"], won["winner"], won["effects"].back()["name"]}),
                     R"(["over", "player1", "win"])");
    }

    void theArmSwingsRepeatsAndEndsAtRest()
    {
        Game game = strip("0,0,0,0,0");
        game.project.files[kVisualFile].replace("  moveChips(dt);\n}",
                                                "console.log(Math.round(arm.rotation.x * 180 / Math.PI)); }");
        Match match(game.project,
                    *readReplay("{\"tick\": 0, \"down\": [\"Mouse0\"]}\n{\"tick\": 15, \"up\": [\"Mouse0\"]}"),
                    Session::Mode::Play);
        for (int tick = 0; tick < 40; ++tick)
            match.frame(1, {{160, 120}, 1.0 / 30});
        QStringList everyThird;
        for (int tick = 0; tick < 33; tick += 3)
            everyThird << match.log.value(tick);
        QCOMPARE(everyThird.join(' '), "-10 -55 -100 -55 -10 -55 -100 -55 -10 -10 -10");
    }

    void aBrokenBlockScattersChipsThatGoAway()
    {
        Match match(strip("0,0,2,0,0").project, *readReplay(R"({"tick": 1, "down": ["Mouse0"], "up": ["Mouse0"]})"),
                    Session::Mode::Play);
        const auto instances = [&](int ticks, double seconds) {
            qsizetype count = 0;
            for (const Batch& batch : match.frame(ticks, {{160, 120}, seconds}).session.scene().frame().batches)
                count += batch.count();
            return count;
        };
        const qsizetype before = instances(1, 0);
        QVERIFY(instances(1, 0.01) >= before + 10);
        QCOMPARE(std::ranges::count(match.session.status().effects, "break"), 1);
        QCOMPARE(instances(1, 1), before);
    }
};

TSUMIKI_TEST(BlocksTest)
#include "BlocksTest.moc"
