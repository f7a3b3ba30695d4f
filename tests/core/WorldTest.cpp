#include "core/match/World.h"
#include "core/match/WorldBytes.h"
#include "core/rules/TerrainEdits.h"
#include "core/saves/SavedGame.h"
#include "core/saves/Saving.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class WorldTest : public QObject {
    Q_OBJECT

    static constexpr int kTicks = 600;

    /// A random game, natively.
    struct Native {
        explicit Native(QRandomGenerator& random)
            : game(randomLevel(random)),
              replay(randomPlay(random, kTicks)),
              blueprint(blueprintOf(game.project, kFirstMapName)),
              world(blueprint, {replay.header["seed"].get<quint32>()})
        {
            core::startMatch(world);
        }

        void playTo(core::World& played, int tick) const
        {
            while (played.flow.step() < tick
                   && core::playTick(played, replay.between(played.flow.step(), played.flow.step()).input)) {}
        }

        Game game;
        Replay replay;
        std::shared_ptr<const core::Blueprint> blueprint;
        core::World world;
    };

private Q_SLOTS:
    void aCopyAndAWrittenMatchHaveTheSameFuture()
    {
        QRandomGenerator random(15);
        for (int run = 0; run < 60; ++run) {
            Native match(random);
            for (int edit = 0; edit < 3; ++edit) {
                match.playTo(match.world, match.world.flow.step() + random.bounded(kTicks / 4));
                core::editCell(match.world, random.bounded(2), {}, {random.bounded(18), random.bounded(18)},
                               random.bounded(3));
                core::liftBuried(match.world);
            }
            core::World copy = match.world;
            std::optional<core::World> read = core::worldFrom(match.blueprint, core::bytesOf(match.world));
            QVERIFY(read);
            for (core::World* each : {&match.world, &copy, &*read})
                match.playTo(*each, kTicks);
            QCOMPARE(core::hashOf(copy), core::hashOf(match.world));
            QCOMPARE(core::hashOf(*read), core::hashOf(match.world));
            QCOMPARE(core::bytesOf(*read), core::bytesOf(match.world));
        }
    }

    void aCopySharesItsMapUntilItChangesIt()
    {
        QRandomGenerator random(1);
        const Native match(random);
        const std::uint64_t before = core::hashOf(match.world);
        core::World copy = match.world;
        QCOMPARE(&copy.heights(), &match.world.heights());
        core::editCell(copy, copy.mapIndex, {}, {1, 1}, 9);
        core::World second = copy;
        core::editCell(second, second.mapIndex, {}, {1, 1}, 8);
        second.entities.kindNamed(u"new");
        QCOMPARE(copy.heights().at({1, 1}), 9);
        QCOMPARE(core::hashOf(match.world), before);
    }

    void aMapIsAskedForOnlyWhenTheMatchGetsThere()
    {
        const Game game = Game(R"({"kinds": {"hero": {}, "door": {"touch": {"result": "map", "map": "next"}}}})")
                              .map("0", R"([{"kind": "hero", "role": "player1"}, {"kind": "door"}])")
                              .map("1", "[]", "next")
                              .map("2", "[]", "never");
        const auto whole = blueprintOf(game.project, kFirstMapName);
        auto watched = std::make_shared<core::Blueprint>(*whole);
        QStringList asked;
        watched->map = [&](int index) {
            asked << QString::fromStdU16String(whole->mapNames[index]);
            return whole->map(index);
        };
        core::World world(watched, {});
        QVERIFY(core::startMatch(world));
        QCOMPARE(asked, QStringList{"main"});
        QVERIFY(core::playTick(world));
        QCOMPARE(asked, (QStringList{"main", "next"}));
    }

    void damagedBytesAreRefusedOrPlayOn()
    {
        QRandomGenerator random(3);
        Native match(random);
        match.playTo(match.world, 100);
        core::editCell(match.world, match.world.mapIndex, {}, {1, 1}, 9);
        const core::Bytes whole = core::bytesOf(match.world);
        for (std::size_t length = 0; length < whole.size(); ++length)
            QVERIFY(!core::worldFrom(match.blueprint, std::span(whole).first(length)));
        int refused = 0;
        for (int run = 0; run < 2000; ++run) {
            core::Bytes damaged = whole;
            damaged[random.bounded(static_cast<int>(damaged.size()))] = random.bounded(256);
            std::optional<core::World> read = core::worldFrom(match.blueprint, damaged);
            refused += read ? 0 : 1;
            for (int tick = 0; read && tick < 5; ++tick)
                core::playTick(*read);
            if (read)
                core::savedGameOf(*read);
        }
        QVERIFY(refused > 0);
    }
};

TSUMIKI_TEST(WorldTest)
#include "WorldTest.moc"
