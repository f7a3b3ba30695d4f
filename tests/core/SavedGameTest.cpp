#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"
#include "core/tick/Tick.h"
#include "project/compile/Blueprints.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Saved games, and the state of events as part of a match.
class SavedGameTest : public QObject {
    Q_OBJECT

    static constexpr auto kChest = R"({"id": "chest", "kind": "post", "z": -1000, "events": [
        {"on": "touch", "once": true, "do": [{"add": "gold", "value": 5}, {"remove": "lid"}, {"spawn": "slime", "at": "flag"},
                                             {"raise": "flag", "value": 1}]}]})";

    static core::SavedGame savedOf(const QStringList& facts)
    {
        core::SavedGame saved;
        for (const QString& fact : facts) {
            saved.emplace_back();
            for (const QString& part : fact.split('|'))
                saved.back().push_back(part.toStdU16String());
        }
        return saved;
    }

private Q_SLOTS:
    void aSaveOutlastsTheAuthorsNextVersion()
    {
        const Yard first(
            fill(R"([%1, {"id": "lid", "kind": "wall", "x": 3000}, {"id": "flag", "kind": "post", "x": -3000}])",
                 kChest)
                .toUtf8());
        const core::SavedGame saved = core::savedGameOf(NativeMatch(first).hold("KeyW", 7).world);

        // Other things come first, the chest has moved and has a new event in front, and there is a map before this
        // one.
        Json chest = Json::parse(kChest);
        chest["x"] = 2000;
        chest["events"].insert(chest["events"].begin(),
                               Json::parse(R"({"on": "touch", "once": true, "do": [{"add": "new", "value": 1}]})"));
        Yard next(fill(R"([{"id": "flag", "kind": "post", "x": -4000}, {"id": "other", "kind": "wall", "z": 4000}, %1,
                           {"id": "lid", "kind": "wall", "x": 4000}])",
                       toBytes(chest))
                      .toUtf8());
        NativeMatch resumed(next.another("a", "[]"), saved);
        QCOMPARE(resumed.mapName(), "main");
        QVERIFY(resumed.placeOf() == core::Vec3({2000, 0, -1050}));
        QCOMPARE((QList{resumed.countOf("wall"), resumed.countOf("slime"), resumed.world.heights().at({1, 5})}),
                 (QList{1, 1, 1}));
        resumed.hold("KeyS", 10).hold("KeyW", 10);
        QCOMPARE(std::pair(resumed["gold"], resumed["new"]), std::pair(5LL, 1LL));
    }

    void theFirstReleasesFactsAreReadAndAnyOthersArePassedOver()
    {
        const Yard game(fill(R"([%1, {"kind": "wall", "x": 3000}])", kChest).toUtf8());
        NativeMatch resumed(
            game,
            savedOf({"map|main", "player|0|hero||180|0|0|1000", "variable|gold|2", "tide|low", "memory|gone",
                     "about|id/chest", "removed", "memory|main", "about|id/chest", "spent|touch 1|7",
                     "about|wall@3000,0", "hidden", "about|id/lost", "removed", "raised|x|y|9", ""}));
        QCOMPARE((QList{resumed.placeOf().z, resumed.countOf("post"), resumed.countOf("wall")}), (QList{1000, 1, 0}));
        QCOMPARE(resumed.hold("KeyW", 30)["gold"], 2);
        QVERIFY(NativeMatch(game, savedOf({"map|gone", "player|0|hero||0|900|0|900"})).placeOf() == core::Vec3());
    }

    void factsInAnyOrderDoNoHarm()
    {
        const Game game = Game::fromTemplate("adventure");
        NativeMatch played(game);
        const Replay input = playThrough("adventure");
        while (played.world.flow.step() < 3000)
            core::playTick(played.world, input.between(played.world.flow.step(), played.world.flow.step()).input);
        const core::SavedGame saved = core::savedGameOf(played.world);
        QCOMPARE(core::savedGameOf(NativeMatch(game, saved).world).size(), saved.size());
        QRandomGenerator random(18);
        for (int round = 0; round < 100; ++round) {
            core::SavedGame damaged = saved;
            const auto anyPart = [&]() -> core::Name& {
                core::Fact& fact = damaged[random.bounded(static_cast<int>(damaged.size()))];
                return fact[random.bounded(static_cast<int>(fact.size()))];
            };
            for (int swaps = 0; swaps < 20; ++swaps)
                std::swap(anyPart(), anyPart());
            NativeMatch resumed(game, damaged);
            QVERIFY(
                core::worldFrom(blueprintOf(game.project, "village"), core::bytesOf(resumed.hold("KeyW", 5).world)));
        }
    }
};

TSUMIKI_TEST(SavedGameTest)
#include "SavedGameTest.moc"
