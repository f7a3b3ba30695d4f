#include "editor/replaying/PlayedRun.h"

#include "editor/replaying/RunFolder.h"
#include "editor/replaying/RunReport.h"
#include "tests/support/Suite.h"
#include "tests/support/player/Mine.h"

using namespace tsumiki;

/// What is found of a friend's run by playing it again.
class PlayedRunTest : public QObject {
    Q_OBJECT

    static RunTrack trackIn(const Project& game, const std::vector<Replay>& matches)
    {
        TrackingProgress progress;
        return must(trackOf({.matches = matches}, game, progress));
    }

    /// It waits before each walk into the spikes, since the hero is safe for a while after a death.
    static Replay losing()
    {
        return must(readReplay(R"({"ticks": 900}
            {"tick": 0, "down": ["KeyD"]}
            {"tick": 30, "up": ["KeyD"]}
            {"tick": 100, "down": ["KeyD"]}
            {"tick": 125, "up": ["KeyD"]}
            {"tick": 200, "down": ["KeyD"]})"));
    }

    /// In `game`, which lies in `folder`.
    static Result<PlayedRun> play(const QByteArray& file, const Project& game, const QTemporaryDir& folder)
    {
        must(writeFile(folder.filePath("run.jsonl"), file));
        TrackingProgress progress;
        return playRun(folder.filePath("run.jsonl"), game, folder.path(), progress);
    }

private Q_SLOTS:
    void aWinIsFollowedAcrossMaps()
    {
        const RunTrack track = trackIn(mineGame(), {holding("KeyA", 900, 900)});
        QVERIFY(track.ending == RunTrack::Ending::Won && track.ticks() < 200 && track.deaths.empty());
        QCOMPARE(track.end.map, "cave");
        QVERIFY(track.visits.at("main").at({4, 5}).comesFrom.contains({5, 5}));
        QVERIFY(track.visits.at("cave").at({5, 5}).comesFrom.empty());
    }

    void deathsAreWhereTheyHappenedAndNotWhereTheHeroCameBack()
    {
        const Json run = trackAsJson(trackIn(mineGame(), {losing()}));
        QCOMPARE(run["ended"], "lost");
        QCOMPARE(run["deaths"].size(), 3);
        for (const Json& death : run["deaths"])
            QVERIFY2(death["map"] == "main" && death["row"] == 6 && death["column"] >= 8, toBytes(death));
    }

    void everyTickIsOnSomeCell()
    {
        QRandomGenerator random(3);
        std::vector<Replay> matches(4);
        for (Replay& match : matches) {
            const int ticks = random.bounded(1, 1000);
            const int held = random.bounded(ticks);
            match = holding(std::array{"KeyW", "KeyS", "KeyD"}[random.bounded(3)], held, ticks);
        }
        const RunTrack track = trackIn(mineGame(), matches);
        int ticks = 0;
        for (const auto& [cell, visits] : track.visits.at("main"))
            ticks += visits.ticks;
        QCOMPARE(ticks, track.ticks());
        QCOMPARE(track.starts.size(), matches.size());
    }

    void aSittingEndsAsItsLastMatchDoesUnlessOneWasWon()
    {
        const Replay idle = holding("KeyW", 10, 1800);
        const RunTrack track = trackIn(mineGame(), {losing(), idle});
        QCOMPARE(track.end.moment, (RunMoment{1, 1800}));
        VERIFY_CONTAINS(summaryOf(track), "Gave up after 1:0");
        QStringList lines;
        for (const RunLine& line : linesAbout(track))
            lines << line.text;
        VERIFY_CONTAINS(lines.join('\n'), "in main, and longest (0:59) at row 5, column 6");
        VERIFY_CONTAINS(lines.last(), "Began again");
        QVERIFY(trackIn(mineGame(), {holding("KeyA", 900, 900), idle}).ending == RunTrack::Ending::Won);
    }

    void aScriptsOwnLivesAndItsErrorAreNoted()
    {
        Game game;
        game.rules(R"(export function init(g) { g.state = {lives: 2}; }
            export function tick(g) { if (g.tick === 400) g.state.lives--; if (g.tick === 500) throw Error('Oops'); })");
        const Json run = trackAsJson(trackIn(game.project, {holding("KeyW", 1, 900)}));
        COMPARE_JSON(run["deaths"], R"([{"map": null, "row": null, "column": null}])");
        QVERIFY(run["ended"] == "quit" && run["ticks"] == 500);
        VERIFY_CONTAINS(run["error"].get<QString>(), "Oops");
    }

    void itIsPlayedInTheExportThatItNames()
    {
        const QTemporaryDir folder;
        const QByteArray file = runOfExport(mineGame(), {holding("KeyA", 900, 900)}, "Easy");
        Project changed = mineGame();
        changed.maps.at("main").editLayers().edit({}).set({4, 5}, 9);
        QCOMPARE(must(play(file, mineGame(), folder)).warning, QString());
        const PlayedRun guessed = must(play(file, changed, folder));
        QVERIFY(guessed.track.ending == RunTrack::Ending::Quit && guessed.warning.contains("not kept"));

        VERIFY_OK(keepExport(folder.path(), mineGame()));
        const PlayedRun run = must(play(file, changed, folder));
        QVERIFY(run.track.ending == RunTrack::Ending::Won && run.exported.isValid() && run.warning.isEmpty());
    }

    void whatIsNoRunOfThisGameIsRefused()
    {
        const QTemporaryDir folder;
        const Project other = Yard("[]", R"({"title": "Mill", "id": "game:mill"})").project;
        VERIFY_CONTAINS(errorOf(play(runOfExport(other, {holding("KeyA", 9, 9)}), mineGame(), folder)),
                        "run.jsonl: it is a run of another game, \"Mill\"");
        VERIFY_CONTAINS(errorOf(play("", mineGame(), folder)), "empty");
        VERIFY_CONTAINS(errorOf(play(R"({"ticks": 900000000})", mineGame(), folder)), "hours");
        Replay differing = holding("KeyW", 9, 90);
        differing.hashes[30] = QString(16, '0');
        VERIFY_CONTAINS(errorOf(play(writeReplay(differing), mineGame(), folder)), "no longer matches");
    }

    void filesOfOneNameAreAllKeptAndNoneTwice()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Mine.run.jsonl.txt");
        for (const auto& [bytes, name] : {std::pair("{}", "Mine"), {" {}", "Mine 2"}, {"{}", "Mine"}}) {
            VERIFY_OK(writeFile(path, bytes));
            QVERIFY(looksLikeRun(path));
            QCOMPARE(must(storeRun(folder.path(), path)), name);
        }
        QCOMPARE(storedRunNames(folder.path()).size(), 2);
        VERIFY_OK(writeFile(path, "0,1\n1,0"));
        QVERIFY(!looksLikeRun(path));
    }
};

TSUMIKI_TEST(PlayedRunTest)
#include "PlayedRunTest.moc"
