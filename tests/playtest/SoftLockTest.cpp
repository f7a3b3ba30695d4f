#include "project/compile/Blueprints.h"
#include "tests/support/PlantedGames.h"
#include "tests/support/QuestGame.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <QtConcurrentMap>

using namespace tsumiki;

/// The playtester: the steps after which there is no win.
class SoftLockTest : public QObject {
    Q_OBJECT

    using Sort = playtest::Step::Sort;
    static constexpr qint64 kTicks = 6'000'000;

    struct Planted {
        playtest::Report report;
        bool isFound = false;
        bool blamesAnother = false;
    };

    static QList<Planted> testPlanted(bool isSafe)
    {
        QList<quint32> seeds(isQuickRun() ? 10 : 100);
        std::iota(seeds.begin(), seeds.end(), 0);
        return QtConcurrent::blockingMapped(seeds, [=](quint32 seed) {
            const Tested tested(plantedGame(seed, isSafe), kTicks, {.seed = seed});
            const auto game = blueprintOf(tested.project, kFirstMapName);
            const auto isAtPlantedThing = [&](const playtest::SoftLock& softLock) {
                const playtest::Step& step = softLock.step;
                return step.thing ? QString::fromStdU16String(game->map(step.map)->things[*step.thing].id) == kPlantedId
                                  : step.sort == plantedSort(seed);
            };
            const auto isOfPlantedSort
                = [=](const playtest::SoftLock& each) { return each.step.sort == plantedSort(seed); };
            const std::vector<playtest::SoftLock>& found = tested.outcome.report.softLocks;
            return Planted{tested.outcome.report, std::ranges::any_of(found, isOfPlantedSort),
                           !std::ranges::all_of(found, isAtPlantedThing)};
        });
    }

    /// A key lies beside the hero. The gate before the goal takes it, and so does each of `more` that is a lock.
    static Game withOneKey(const char* more)
    {
        Json things = Json::parse(more);
        things.push_back(Json::parse(R"({"kind": "post", "x": -3000, "z": -1000,
            "events": [{"on": "touch", "do": [{"add": "keys", "value": 1}, {"remove": "self"}]}]})"));
        things.push_back({{"kind", "lock"}, {"x", 3000}});
        return strip("0,0,0,0,0,0,0,9,9\n0,0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,9,9", R"({"kinds": {"lock": {
            "solid": true, "box": [1000, 3000, 1000],
            "events": [{"on": "talk", "if": "keys >= 1", "do": [{"add": "keys", "value": -1}, {"remove": "self"}]}]}}})",
                     toBytes(things));
    }

private Q_SLOTS:
    void plantedSoftLocksAreFound()
    {
        const QList<Planted> games = testPlanted(false);
        for (int seed = 0; seed < games.size(); ++seed) {
            const playtest::Report& report = games[seed].report;
            QVERIFY2(report.win && report.traps.empty(), qPrintable(QString::number(seed)));
            QVERIFY2(!games[seed].blamesAnother, qPrintable(QString::number(seed)));
        }
        const auto found = std::ranges::count_if(games, &Planted::isFound);
        QVERIFY2(found * 100 >= games.size() * 95, qPrintable(QString::number(found)));
    }

    void noneIsClaimedOnceTheyAreMended()
    {
        const QList<Planted> games = testPlanted(true);
        for (int seed = 0; seed < games.size(); ++seed) {
            const playtest::Report& report = games[seed].report;
            QVERIFY2(report.win && report.softLocks.empty() && report.traps.empty() && report.unchecked == 0,
                     qPrintable(QString::number(seed)));
        }
    }

    void itsRouteEndsWithTheStep()
    {
        const Tested tested(withOneKey(R"([{"kind": "lock", "x": -1000, "z": 1000}])"), kTicks);
        QCOMPARE(tested.outcome.report.softLocks.size(), 1);
        const auto& [step, route, isSaved] = tested.outcome.report.softLocks.front();
        QVERIFY(step.sort == Sort::Spent && step.thing == 0 && step.name == u"keys" && step.wasLast && !isSaved);
        const auto keysAt = [&](int tick) {
            core::World world = playtest::startOf(blueprintOf(tested.project, kFirstMapName), 0);
            tested.outcome.report.softLocks.front().route.part(0, tick).follow(
                [&](const playtest::Gesture& gesture) { return playtest::perform(world, gesture); });
            return world.variables[u"keys"];
        };
        QCOMPARE(keysAt(step.begins), 1);
        QCOMPARE(keysAt(route.ticks()), 0);
    }

    void oneThatIsSavedComesFirst()
    {
        const Tested tested(
            withOneKey(R"([{"kind": "lock", "x": -1000, "z": 1000}, {"kind": "post", "x": 1000, "z": -1000,
            "events": [{"on": "talk", "if": "keys >= 1", "do": [{"add": "keys", "value": -1}, {"save": true}]}]}])"),
            kTicks);
        const std::vector<playtest::SoftLock>& found = tested.outcome.report.softLocks;
        QCOMPARE(found.size(), 2);
        QVERIFY(found[0].isSaved && found[0].step.thing == 1);
        QVERIFY(!found[1].isSaved && found[1].step.thing == 0);
    }

    void aDoorIntoAnEmptyRoomIsOneAndNoTrap()
    {
        Yard game(R"([{"kind": "post", "x": -3000, "events": [{"on": "touch", "do": [{"go": "cellar"}]}]},
            {"kind": "goal", "x": 3000}])",
                  kGoal);
        const Tested tested(game.another("cellar", "[]"), kTicks);
        const playtest::Report& report = tested.outcome.report;
        QVERIFY(report.traps.empty());
        QCOMPARE(report.softLocks.size(), 1);
        QVERIFY(report.softLocks[0].step.sort == Sort::Door && report.softLocks[0].step.thing == 1);
    }

    void oneIsFoundLateInALongGame()
    {
        SKIP_IN_QUICK_RUN();
        // The shop then buys the only rope, which the tower needs.
        Game game = questGame({.side = 17, .sideQuests = 0});
        game.project.settings.items["rope"].price = 10;
        const Tested tested(game, kTicks);
        const playtest::Report& report = tested.outcome.report;
        QVERIFY(report.win);
        QCOMPARE(report.softLocks.size(), 1);
        QVERIFY(report.softLocks[0].step.sort == Sort::Sold && report.softLocks[0].step.name == u"rope");
    }

    void whatThereWasNoTimeForIsNotClaimed()
    {
        const Tested tested(withOneKey(R"([{"kind": "lock", "x": -1000, "z": 1000}])"), 8000);
        QVERIFY(tested.outcome.isWon());
        QVERIFY(tested.outcome.report.softLocks.empty());
        QVERIFY(tested.outcome.report.unchecked > 0);
    }

    void aSearchByTicksIsTheSameEveryTime()
    {
        const Game game = plantedGame(0, false);
        QCOMPARE(Tested(game, kTicks).outcome.report.searched, Tested(game, kTicks).outcome.report.searched);
    }
};

TSUMIKI_TEST(SoftLockTest)
#include "SoftLockTest.moc"
