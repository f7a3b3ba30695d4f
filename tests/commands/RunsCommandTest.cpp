#include "project/storage/ProjectFolder.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/player/Mine.h"

using namespace tsumiki;

/// `tsumiki runs`, and what `tsumiki export` keeps for it.
class RunsCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunOfAnOlderExportIsToldOf()
    {
        const QTemporaryDir folder;
        ProjectFolder project = must(createProject(folder.filePath("game"), mineGame()));
        putFiles(folder.path(),
                 {{"won.jsonl", runOfExport(mineGame(), {holding("KeyA", 900, 900)})},
                  {"idle.jsonl", runOfExport(mineGame(), {holding("KeyA", 0, 90)}, "<b>Where?")}});
        QCOMPARE(runProgram("tsumiki export game -o old.tsumiki", folder.path()).status, 0);
        Project changed = mineGame();
        changed.maps.erase("cave");
        VERIFY_OK(project.write(changed));

        for (const char* game : {"game", "old.tsumiki"}) {
            const Outcome told = runProgram(fill("tsumiki runs %1 won.jsonl idle.jsonl --json", game), folder.path());
            QCOMPARE(told.messages, QString());
            const Json runs = Json::parse(told.output.toStdString())["runs"];
            QVERIFY(runs[0]["ended"] == "won" && runs[0]["map"] == "cave");
            COMPARE_JSON(runs[1], R"({"ticks": 90, "ended": "quit", "map": "main", "row": 6, "column": 6,
                                      "deaths": [], "note": "<b>Where?"})");
        }
        VERIFY_CONTAINS(runProgram("tsumiki runs game idle.jsonl", folder.path()).output,
                        "Note: <b>Where?\n  Gave up after 0:03: main, row 6, column 6");

        const Outcome refused = runProgram("tsumiki runs game won.jsonl old.tsumiki --json", folder.path());
        QVERIFY(refused.status == 1 && refused.output.isEmpty() && refused.messages.contains("old.tsumiki"));
        QCOMPARE(runProgram("tsumiki runs game", folder.path()).status, 2);
    }

    void aProjectThatCannotKeepAnExportStillExports()
    {
        const QTemporaryDir folder;
        must(createProject(folder.filePath("game"), mineGame(), {{kKeptExportsFolder, "A file is in the way."}}));
        const Outcome exported = runProgram("tsumiki export game -o game.tsumiki", folder.path());
        QVERIFY(exported.status == 0 && QFile::exists(folder.filePath("game.tsumiki")));
        VERIFY_CONTAINS(exported.messages, "Warning: The project could not keep this export");
    }
};

TSUMIKI_TEST(RunsCommandTest)
#include "RunsCommandTest.moc"
