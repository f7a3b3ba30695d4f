#include "core/match/World.h"
#include "core/match/WorldBytes.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Shopping.h"
#include "tests/support/Story.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// The core as WebAssembly in a real host, held against the native one.
class CoreInHostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nativeAndWebAssemblyGiveTheSameHashes()
    {
        constexpr int ticks = 600;
        QRandomGenerator random(21);
        QSet<QString> effects;
        for (int run = 0; run < 12; ++run) {
            const Game game = randomLevel(random);
            const Replay play = randomPlay(random, ticks);
            core::World world(blueprintOf(game.project, kFirstMapName), {play.header["seed"].get<quint32>()});
            core::startMatch(world);
            Match hosted(game.project, play);
            for (int tick = ticks / 4; tick <= ticks; tick += ticks / 4) {
                while (world.flow.step() < tick
                       && core::playTick(world, play.between(world.flow.step(), world.flow.step()).input)) {}
                const Json snapshot = hosted.run(ticks / 4);
                QCOMPARE(snapshot["hash"].get<QString>().toULongLong(nullptr, 16), core::hashOf(world));
                for (const Json& effect : snapshot["effects"])
                    effects << effect["name"].get<QString>();
            }
        }
        QVERIFY(effects.contains({"touch:coin", "touch:7", "touch:foe", "touch:door"}));
    }

    void theAdventureIsTheSameWrittenAndReadAtEveryTickAndInTheHost()
    {
        const Project project = Game::fromTemplate("adventure").project;
        const auto blueprint = blueprintOf(project, project.startMap());
        const Replay input = playThrough("adventure");
        core::World world(blueprint, {});
        QVERIFY(core::startMatch(world));
        while (world.flow.phase() != core::Phase::Over && world.flow.step() < input.length()) {
            std::optional<core::World> read = core::worldFrom(blueprint, core::bytesOf(world));
            QVERIFY(read);
            world = read.value_or(world);
            core::playTick(world, input.between(world.flow.step(), world.flow.step()).input);
        }
        QCOMPARE(world.flow.winner(), 0);
        QCOMPARE(Match(project, input).run(10'000)["hash"],
                 Json(QString::number(core::hashOf(world), 16).rightJustified(16, '0')));
    }

    void aStoryHasTheSameHashInTheHost()
    {
        Match match(storyGame().project, storyInput());
        Json end = match.run(400);
        COMPARE_JSON((Json{end["winner"], end["map"], end["vars"]["name"], end["vars"].contains("by")}),
                     R"(["player1", "cave", "あき", false])");
        QCOMPARE(end["hash"], storyHash());
        QCOMPARE(match.log, QStringList());
    }

    void shoppingSavingAndContinuingHaveTheSameHashesInTheHost()
    {
        const auto [first, second] = shoppingSittings();
        Json saved = Match(shoppingGame().project, first.input).run(first.ticks);
        COMPARE_JSON(
            (Json{saved["vars"], saved["equipped"]}),
            R"([{"errand": 2, "gem": 2, "gold": 10, "key": 0, "level": 2, "lives": 3, "potion": 1, "sword": 1, "xp": 10},
                         {"weapon": "sword"}])");
        QCOMPARE(saved["hash"], first.hash);
        Json end = Match(shoppingGame().project, second.input).run(second.ticks);
        COMPARE_JSON((Json{end["winner"], end["vars"]["gold"]}), R"(["player1", 4])");
        QCOMPARE(end["hash"], second.hash);
    }

    void aWorldIsTheSameInWebAssemblyAndWhenWrittenAndRead()
    {
        constexpr int ticks = 240;
        for (quint32 seed = 0; seed < 8; ++seed) {
            QRandomGenerator random(seed);
            const Game game = randomWorld(random);
            const Replay play = randomPlay(random, ticks);
            const auto blueprint = blueprintOf(game.project, kFirstMapName);
            core::World world(blueprint, {play.header["seed"].get<quint32>()});
            core::startMatch(world);
            for (int tick = 0; tick < ticks; ++tick) {
                core::playTick(world, play.between(tick, tick).input);
                if (tick % 50 == 0)
                    world = core::worldFrom(blueprint, core::bytesOf(world)).value();
            }
            QCOMPARE(Match(game.project, play).run(ticks)["hash"].get<QString>().toULongLong(nullptr, 16),
                     core::hashOf(world));
        }
    }

    void aStickWalksAsFarAsItIsPushedAndReplays()
    {
        const Replay replay = *readReplay(R"({"tick": 0, "down": ["KeyA"], "stick": {"x": 300, "y": 400}}
                                             {"tick": 10, "up": ["KeyA"], "stick": [0, 0]})");
        QVERIFY(readReplay(writeReplay(replay))->input == replay.input);
        const Json hero = Match(Yard().project, replay).run(20)["entities"][0];
        COMPARE_JSON((Json{hero["x"], hero["z"], hero["facing"]}), "[450, -600, 143]");

        Replay takenOver = replay;
        takenOver.cutAt(5);
        QCOMPARE(Match(Yard().project, takenOver).run(20)["entities"][0]["x"], 225);
    }
};

TSUMIKI_TEST(CoreInHostTest)
#include "CoreInHostTest.moc"
