#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// `tsumiki playtest`, as a script would run it.
class PlaytestCommandTest : public QObject {
    Q_OBJECT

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
};

TSUMIKI_TEST(PlaytestCommandTest)
#include "PlaytestCommandTest.moc"
