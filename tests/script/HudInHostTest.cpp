#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"
#include "translations/Language.h"

using namespace tsumiki;

/// What the rules tell the player for its HUD and its maps.
class HudInHostTest : public QObject {
    Q_OBJECT

    static const player::Status& play(Match& match, int ticks)
    {
        return match.frame(ticks, {.size = {160, 120}, .seconds = 0.03}).session.status();
    }

    /// The hero walks east until a blow takes all its health, after 20 ticks.
    static Game deadlyYard(int lives)
    {
        Yard game("[]", R"({"meta": {"camera": "follow"}, "kinds": {"hero": {"health": 5}}})");
        game.mapEvents(R"([{"on": "start", "do": [{"wait": 20}, {"hurt": 9}]}])");
        return game.patch({{"meta", {{"lives", lives}}}});
    }

    static Replay walk() { return must(readReplay(R"({"tick": 0, "down": ["KeyD"]})")); }

private Q_SLOTS:
    void cleanup() { useLanguage(QLocale::English); }

    void aDeathIsShownWhereItHappenedUntilTheNextTick()
    {
        Match match(deadlyYard(3).project, walk(), Session::Mode::Play);
        const auto eyeX = [&] { return std::abs(match.session.scene().frame().camera.eye.x()); };
        QVERIFY(!play(match, 18).vitals.hasDied && eyeX() > 2);
        for (const int ticks : {3, 0, 0}) {
            const player::Vitals& vitals = play(match, ticks).vitals;
            QVERIFY(vitals.hasDied && vitals.health == 0 && vitals.lives == 2 && eyeX() > 2);
        }
        const player::Vitals& vitals = play(match, 1).vitals;
        QVERIFY(!vitals.hasDied && vitals.health == 5 && eyeX() < 1);
        QCOMPARE(match.run(0)["hash"], Match(deadlyYard(3).project, walk()).run(22)["hash"]);
    }

    void gameOverShowsNoFullHeart()
    {
        Match match(deadlyYard(1).project, {}, Session::Mode::Play);
        const player::Status& status = match.frame(30).session.status();
        QVERIFY(status.isOver && status.vitals.health == 0 && status.vitals.fullHealth == 5);
    }

    void theScoreAndTheLivesGiveWayToTheAuthorsCounters()
    {
        Yard game("[]", R"({"meta": {"lives": 4}})");
        game.mapEvents(R"([{"on": "start", "do": [{"add": "score", "value": 7}, {"hurt": 1}]}])");
        Match plain(game.project, {}, Session::Mode::Play);
        QCOMPARE(play(plain, 2).vitals.score, "7");
        QCOMPARE(play(plain, 1).vitals.lives, 3);
        game.patch(Json::parse(R"({"meta": {"counters": {"score": {}, "lives": {}}}})"));
        Match counted(game.project, {}, Session::Mode::Play);
        QVERIFY(play(counted, 2).vitals.score.empty() && !play(counted, 1).vitals.lives);
    }

    void aBarATitleAndABossAreInThePlayersLanguage()
    {
        Yard game(R"([{"kind": "slime", "x": 3000}])",
                  R"({"kinds": {"slime": {"health": 9, "boss": true, "bossName": {"en": "King", "ja": "王"}}}})");
        game.mapEvents(
            R"([{"on": "start", "do": [{"bar": "a", "value": 2, "color": "green", "label": {"en": "Air", "ja": "空気"}}]}])");
        game.project.maps.at(kFirstMapName).setTitle({{"en", "Yard"}, {"ja", "庭"}});
        useLanguage(QLocale::Japanese);
        Match match(game.project, {}, Session::Mode::Play);
        const player::Status& status = play(match, 2);
        QVERIFY(status.vitals.bars == (std::vector<player::BarStatus>{{"空気", 2, 100, player::BarColour::Green}}));
        QCOMPARE(status.vitals.boss.value().label + status.whereabouts.title, "王庭");
    }

    void aMapsPictureIsSentOnlyWhenItHasChangedAndCanBeSeen()
    {
        Yard game("[]", R"({"meta": {"hud": {"minimap": true, "map": true}}})");
        Map& map = game.project.maps.at(kFirstMapName);
        map = map.resized(101, 101, {1, 1});
        map.setTitle("Plain");
        Match match(game.project, must(readReplay(R"({"tick": 10, "down": ["KeyD"]})")), Session::Mode::Play);
        QVERIFY(play(match, 1).whereabouts.nearby);
        QVERIFY(!play(match, 5).whereabouts.nearby);
        const player::Whereabouts& moved = play(match, 30).whereabouts;
        QVERIFY(moved.nearby && !moved.explored && moved.marker.value().column > 52 && moved.marker->heading == 90);
        const player::Whereabouts& still = match.frame(0).session.status().whereabouts;
        QVERIFY(still.explored && still.visited == std::vector<std::string>{"Plain"});
        QVERIFY(!match.frame(0).session.status().whereabouts.explored);
    }
};

TSUMIKI_TEST(HudInHostTest)
#include "HudInHostTest.moc"
