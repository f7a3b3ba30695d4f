#include "editor/playtesting/PlaytestCache.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Programs.h"
#include "tests/support/RuinableGames.h"
#include "tests/support/Searches.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// `tsumiki playtest`, as a script would run it.
class PlaytestCommandTest : public QObject {
    Q_OBJECT

    static Outcome playtest(const Game& game, const QString& options)
    {
        const QTemporaryDir folder;
        must(createProject(folder.filePath("game"), game.project));
        return runProgram("tsumiki playtest game --seconds 60 " + options, folder.path());
    }

    static Json reportOf(const Game& game, const QString& options = {})
    {
        return Json::parse(playtest(game, options + " --json").output.toStdString());
    }

private Q_SLOTS:
    void theCommandWritesAReplayThatWins()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram("tsumiki new game --template village", folder.path()).status, 0);
        const Outcome tested = runProgram("tsumiki playtest game --seed 5 -o win.jsonl --json", folder.path());
        QCOMPARE(tested.status, 0);
        const Json report = Json::parse(tested.output.toStdString());
        QVERIFY(report["won"] == true && report["searched"] > report["ticks"]);
        const Outcome played
            = runProgram(fill("tsumiki simulate game --inputs win.jsonl --ticks %1 --json", report["ticks"].get<int>()),
                         folder.path());
        QCOMPARE(Json::parse(played.output.toStdString())["winner"], "player1");

        QCOMPARE(runProgram("tsumiki new coded --template dodge", folder.path()).status, 0);
        const Outcome refused = runProgram("tsumiki playtest coded -o none.jsonl --json", folder.path());
        QCOMPARE(refused.status, 1);
        QCOMPARE(Json::parse(refused.output.toStdString())["won"], false);
        QVERIFY(refused.messages.contains("game.js") && !QFile::exists(folder.filePath("none.jsonl")));
        QCOMPARE(runProgram("tsumiki playtest game --seconds 0", folder.path()).status, 2);
    }

    void itNamesTheWrongDoorAndTheShop()
    {
        const Json report = reportOf(gameWithOneKey());
        QVERIFY(report["won"] == true && report["untried"] == 0 && !report.contains("hard"));
        COMPARE_JSON(report["softLocks"],
                     "[{\"map\": \"main\", \"id\": \"shed\", \"finding\": \"After spending the last of "
                     "“keys” at the door “shed” (row 1, column 3), no way to win was found.\"}]");

        const Outcome told = playtest(gameWithSweets(), {});
        QCOMPARE(told.status, 0);
        const QStringList lines = QString::fromUtf8(told.output).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.value(0).startsWith("It can be won."));
        QCOMPARE(
            lines.mid(1),
            QStringList{"After spending 1 of “coins” at the post “stall” (row 1, column 6), no way to win was found."});
    }

    void aPitIsATrapOnlyIfNothingLeadsOut()
    {
        const Json freed = reportOf(gameWithPit(R"([{"kind": "post", "z": 500, "scale": 300,
            "events": [{"on": "touch", "do": [{"wait": 3600}, {"move": "player", "to": "ledge"}]}]}])"));
        QVERIFY(freed["won"] == true);
        COMPARE_JSON(freed["traps"], "[]");

        const Json held = reportOf(gameWithPit(R"([
            {"kind": "post", "z": 500, "events": [{"on": "touch", "do": [{"checkpoint": true}]}]},
            {"kind": "post", "x": 1000, "z": 500, "events": [{"on": "touch", "do": [{"hurt": 1}]}]}])"));
        QCOMPARE(held["traps"].size(), 1U);
        QCOMPARE(held["traps"][0]["row"], 2);
        VERIFY_CONTAINS(QString(toBytes(held["findings"])), "dying only leads back into it");
    }

    void difficultyIsAnEstimateInPercent()
    {
        const Json hard
            = reportOf(strip("3,3,3,3,0,0,0,3,3,3", R"({"kinds": {"hero": {"speed": 130}}})"), "--difficulty")["hard"];
        QCOMPARE(hard.size(), 1U);
        QVERIFY(hard[0]["map"] == "main" && hard[0]["row"] == 1 && hard[0]["column"] == 4);
        QVERIFY(hard[0]["success"] > 0 && hard[0]["success"] < 50);
        VERIFY_CONTAINS(QString(playtest(strip("0,0,0"), "--difficulty").output),
                        "No leap or fight of that run seems hard.");
    }

    void whatItLearnsGoesInTheCache()
    {
        const QTemporaryDir folder;
        must(createProject(folder.filePath("game"), strip("0,0,0").project));
        const QString ownName = QCoreApplication::applicationName();
        QCoreApplication::setApplicationName("Tsumiki");
        const QString kept = playtestCachePath(folder.filePath("game"));
        QCoreApplication::setApplicationName(ownName);

        const QStringList files = QDir(folder.filePath("game")).entryList(QDir::AllEntries | QDir::Hidden);
        QCOMPARE(runProgram("tsumiki playtest game --fresh", folder.path()).status, 0);
        QVERIFY(!QFile::exists(kept));
        QCOMPARE(runProgram("tsumiki playtest .", folder.filePath("game")).status, 0);
        QVERIFY(QFile::exists(kept));
        QCOMPARE(QDir(folder.filePath("game")).entryList(QDir::AllEntries | QDir::Hidden), files);
    }
};

TSUMIKI_TEST(PlaytestCommandTest)
#include "PlaytestCommandTest.moc"
