#include "core/rules/Encounters.h"
#include "editor/playtesting/PlaytestCache.h"
#include "playtest/Rollout.h"
#include "project/compile/Blueprints.h"
#include "project/storage/Files.h"
#include "tests/support/LargeGame.h"
#include "tests/support/LongErrand.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What one playtest hands on to the next.
class KnownTracksTest : public QObject {
    Q_OBJECT

    /// With no time to search, so that a win can only come of what was kept.
    bool isWonFromMemory(const Game& game) const
    {
        return Tested(game, 1, {}, {.home = m_home.path()}).outcome.isWon();
    }

    static void editThings(Game& game, const QString& name, const std::function<void(Json& things)>& edit)
    {
        Map& map = game.project.maps.at(name);
        Json things = map.things().json();
        edit(things);
        map.editThings() = Things(things);
    }

    /// Straight to each keeper and on to the door, so that these tests do not go by what a search happens to find.
    static playtest::Route errandIn(const core::World& start)
    {
        const playtest::GoalAnalysis goals(start.blueprint());
        std::int64_t ticks = 0;
        playtest::Rollout hero(goals, start, ticks);
        const auto stepToward = [&](const core::Vec3& goal) {
            return hero.act({.heading = playtest::headingToward(hero.feet(), goal, hero.kind().speed)})
                && ticks < 10'000;
        };
        while (hero.canGoOn() && ticks < 10'000) {
            const core::Spot keeper = hero.world().map().things.back().spot;
            while (!core::whoWouldTalkTo(hero.world(), hero.slot()) && stepToward({keeper.x, 0, keeper.z})) {}
            hero.act({.talks = true});
            while (stepToward({0, 0, -3000})) {}
        }
        return hero.route();
    }

    const QTemporaryDir m_home;
    const Game m_game = longErrand(3, 21, 0);
    playtest::Route m_win;
    QByteArray m_kept;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(!isWonFromMemory(m_game));
        const auto blueprint = blueprintOf(m_game.project, kFirstMapName);
        const core::World start = playtest::startOf(blueprint, 0);
        m_win = errandIn(start);
        keepKnownTracks(m_home.path(), {.win = playtest::trackOf(start, m_win)}, *blueprint);
        m_kept = must(readFile(playtestCachePath(m_home.path()), kMostPlaytestCacheBytes));
        QVERIFY(isWonFromMemory(m_game));
    }

    void init() { VERIFY_OK(writeFile(playtestCachePath(m_home.path()), m_kept)); }

    void aWallOnTheWinningRouteIsGoneRound()
    {
        for (int map = 0; map < 3; ++map) {
            for (const int percent : {15, 30, 70, 80}) {
                for (const int height : {1, 5}) {
                    init();
                    Game game = m_game;
                    const QString name = largeGameMap(map);
                    // The hero arrives in the middle, and would stand on top of it.
                    if (const core::Cell cell = cellOnRun(game.project, m_win, name, percent);
                        cell != core::Cell{10, 10})
                        game.project.maps.at(name).editHeights().set(cell, height);
                    QVERIFY2(isWonFromMemory(game), qPrintable(fill("%1, at %2%, %3 high", name, percent, height)));
                }
            }
        }
    }

    void linesMayBeAddedAndTakenAway()
    {
        Game game = m_game;
        editThings(game, "main", [](Json& things) { things[3]["events"][0]["do"].erase(0); });
        editThings(game, "map-1", [](Json& things) {
            things[2]["events"][0]["do"].push_back({{"say", "Off you go"}});
        });
        game.project.maps.at("map-2").setEvents(Json::parse(R"([{"on": "start", "do": [{"say": "At last"}]}])"));
        QVERIFY(isWonFromMemory(game));
    }

    void aMapMayBeAddedAndTheHeroSlowed()
    {
        Game game = m_game;
        game.map("0", "[]", "attic").patch({{"kinds", {{"hero", {{"speed", 110}}}}}});
        QVERIFY(isWonFromMemory(game));
    }

    void aWinThatNoLongerHoldsIsNotClaimedButOutlastsThat()
    {
        Game game = m_game;
        editThings(game, "map-1", [](Json& things) { things.erase(2); });
        QVERIFY(!Tested(game, 100'000, {}, {.home = m_home.path()}).outcome.isWon());
        QVERIFY(isWonFromMemory(m_game));
    }

    void aSearchWithNoWinIsGoneOnFrom()
    {
        Game game = m_game;
        editThings(game, "map-2", [](Json& things) { things[1]["y"] = 9000; });
        const QTemporaryDir home;
        QVERIFY(!Tested(game, 600'000, {}, {.home = home.path()}).outcome.isWon());
        QVERIFY(!Tested(game, 1, {}, {.home = home.path()}).playtest.trailOn("map-2").isBlank());
        QVERIFY(Tested(game, 1).playtest.trailOn("map-2").isBlank());
    }

    void aDamagedFileIsIgnored()
    {
        QByteArray changed = m_kept;
        changed[changed.size() / 2] ^= 1;
        for (const QByteArray& bytes : {changed, m_kept.left(m_kept.size() - 1), QByteArray(), QByteArray("{}")}) {
            VERIFY_OK(writeFile(playtestCachePath(m_home.path()), bytes));
            QVERIFY(!isWonFromMemory(m_game));
        }
        QVERIFY(Tested(m_game, 2'000'000, {}, {.home = m_home.path()}).outcome.isWon());
        QVERIFY(isWonFromMemory(m_game));
    }

    void onlySoManyGamesAreKept()
    {
        const QDir cache = QFileInfo(playtestCachePath(m_home.path())).dir();
        for (int game = 0; game < kMostCachedPlaytests + 5; ++game) {
            QFile file(cache.filePath(fill("%1.tracks", game)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        QVERIFY(isWonFromMemory(m_game));
        QCOMPARE(cache.entryList(QDir::Files).size(), kMostCachedPlaytests);
        QVERIFY(QFile::exists(playtestCachePath(m_home.path())));
    }
};

TSUMIKI_TEST(KnownTracksTest)
#include "KnownTracksTest.moc"
