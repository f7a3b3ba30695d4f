#include "playtest/Playthrough.h"

#include "playtest/WinSearch.h"
#include "project/compile/Blueprints.h"
#include "tests/support/GatedGames.h"
#include "tests/support/QuestGame.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// The playtester's player that goes from thing to thing, in games that are gated by all that needs no code.
class PlaythroughTest : public QObject {
    Q_OBJECT

    struct Played {
        /// Whether its route wins when it is played again.
        bool isWon = false;
        /// Whether it has ended by itself, within its ticks.
        bool hasEnded = false;
    };

    static Played play(const Game& game, quint32 seed, qint64 mostTicks)
    {
        const auto blueprint = blueprintOf(game.project, game.project.startMap());
        const playtest::GoalAnalysis goals(*blueprint);
        core::World world = playtest::startOf(blueprint, seed);
        qint64 ticks = 0;
        const playtest::Route route
            = playtest::playThrough(world, goals, seed, [&](int ran) { return (ticks += ran) < mostTicks; });
        route.follow([&](const playtest::Gesture& gesture) { return playtest::perform(world, gesture); });
        return {playtest::isWon(world), ticks < mostTicks};
    }

    static void addGatedGames()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(gatedGames()); ++index)
            QTest::newRow(gatedGames()[index].name) << index;
    }

private Q_SLOTS:
    void wins_data() { addGatedGames(); }

    void wins()
    {
        QFETCH(int, index);
        for (const int size : {1, 2, 4})
            QVERIFY2(play(gatedGames()[index].make(size, true), size, 600'000).isWon,
                     qPrintable(fill("size %1", size)));
    }

    void givesUpOnItsTwin_data() { addGatedGames(); }

    void givesUpOnItsTwin()
    {
        QFETCH(int, index);
        const Played played = play(gatedGames()[index].make(1, false), 0, 1'000'000);
        QVERIFY(!played.isWon);
        QVERIFY(played.hasEnded);
    }

    void winsAWholeQuest()
    {
        for (quint32 seed = 0; seed < 2; ++seed) {
            const QuestGameOptions options{
                .seed = seed, .side = 21 + 20 * static_cast<int>(seed), .sideQuests = 4 + 12 * static_cast<int>(seed)};
            QVERIFY2(play(questGame(options), seed, 1'500'000).isWon, qPrintable(fill("seed %1", seed)));
        }
    }

    void givesUpOnAQuestWithNoCat()
    {
        const Played played = play(questGame({.side = 21, .hasCat = false}), 0, 1'500'000);
        QVERIFY(!played.isWon);
        QVERIFY(played.hasEnded);
    }

    void theSearchWinsAQuestAndFindsNoFaultWithIt()
    {
        const Tested tested(questGame({.side = 21, .sideQuests = 4}), 700'000);
        QVERIFY(tested.outcome.isWon());
        QCOMPARE(tested.outcome.report.softLocks.size(), 0U);
        QCOMPARE(tested.outcome.report.traps.size(), 0U);
        QCOMPARE(tested.outcome.report.missed.size(), 0U);
    }

    void theSearchTakesOverAtASpringAndHandsBack()
    {
        // The spring is the only way over the wall, and the gate behind it asks for a number.
        const Game game = strip("0,0,0,3,0,0,0,0,0", R"({"kinds": {"wall": {"box": [1000, 9000, 1000]}}})",
                                R"([{"kind": "post", "x": -2000, "events": [{"on": "touch", "do": [{"launch": 4000}]}]},
                {"kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"add": "gold", "value": 1}]}]},
                {"kind": "wall", "x": 3000, "events": [{"on": "talk", "do": [{"input": "n"},
                    {"if": "n == 4711 and gold >= 150", "do": [{"remove": "self"}]}]}]}])");
        QVERIFY(!play(game, 0, 100'000).isWon);
        QVERIFY(Tested(game, 100'000).outcome.isWon());
    }
};

TSUMIKI_TEST(PlaythroughTest)
#include "PlaythroughTest.moc"
