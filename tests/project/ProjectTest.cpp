#include "project/model/Settings.h"
#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class ProjectTest : public QObject {
    Q_OBJECT

    static QByteArray contents(const QString& path) { return readFile(path, 1 << 20).value_or("missing"); }

private Q_SLOTS:
    void writesOneRowALineAndKeepsUnknownKeysInOrder()
    {
        const QByteArray file = "{\n  \"note\": \"mine\",\n  \"colors\": [\"#4ca64c\"],\n  \"heights\": [\n    "
                                "[0,1],\n    [2,255]\n  ],\n"
                                "  \"things\": [\n    { \"kind\": \"a\", \"x\": 500, \"extra\": true }\n  ]\n}\n";
        QCOMPARE(writeMap(*readMap(file)), file);
    }

    void savingLeavesUnchangedFilesAsTheyWereTyped()
    {
        const QTemporaryDir folder;
        const QByteArray typed = "\xef\xbb\xbf{\"format\":3,   \"mine\":[1.50]}";
        QDir(folder.path()).mkdir("maps");
        VERIFY_OK(writeFile(folder.filePath("project.json"), typed));
        VERIFY_OK(writeFile(folder.filePath("maps/a.json"), "{\"heights\":[[1.0]]}"));
        VERIFY_OK(writeFile(folder.filePath("maps/b.json"), "{\"heights\":[[2]]}"));
        ProjectFolder disk = *ProjectFolder::open(folder.path());
        Project edited = disk.project();
        edited.maps["b"].editHeights().set({0, 0}, 7);
        VERIFY_OK(disk.write(edited));
        QCOMPARE(contents(folder.filePath("project.json")), typed);
        QCOMPARE(contents(folder.filePath("maps/a.json")), "{\"heights\":[[1.0]]}");
        QCOMPARE(*loadProject(folder.path()), edited);
    }

    void aSaveCutShortLeavesTheOldProjectOrTheNew()
    {
        const Project before = Game().rules("old").map("1", "[]", "gone").project;
        const Project after = Game().rules("new").map("2").project;
        for (const QString stage : {"before the commit", "after the commit", "half moved"}) {
            const QTemporaryDir folder;
            VERIFY_OK(createProject(folder.path(), before));
            VERIFY_OK(journal::stage(folder.path(), changesBetween(before, after)));
            if (stage == "before the commit")
                QVERIFY(QFile::remove(folder.filePath(".tsumiki-save/journal.json")));
            if (stage == "half moved")
                QVERIFY(QFile::remove(folder.filePath("game.js"))
                        && QFile::rename(folder.filePath(".tsumiki-save/0"), folder.filePath("game.js")));
            QCOMPARE(*loadProject(folder.path()), stage == "before the commit" ? before : after);
            QVERIFY(!QFile::exists(folder.filePath(".tsumiki-save")));
        }
    }

    void aSaveThatCannotBeWholeChangesNothing()
    {
        const QTemporaryDir folder;
        const Project before = Game().rules("old").project;
        VERIFY_OK(createProject(folder.path(), before));
        VERIFY_OK(writeFile(folder.filePath("maps"), "a file where the folder should be"));
        VERIFY_CONTAINS(errorOf(ProjectFolder::open(folder.path())->write(Game().rules("new").map("1").project)),
                        "maps/main.json");
        QCOMPARE(*loadProject(folder.path()), before);
    }

    void aJournalCannotReachOutsideTheProject()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createProject(folder.filePath("game"), Game().project));
        VERIFY_OK(writeFile(folder.filePath("other"), "kept"));
        QDir(folder.path()).mkpath("game/.tsumiki-save");
        VERIFY_OK(writeFile(folder.filePath("game/.tsumiki-save/journal.json"),
                            "[{\"path\": \"../other\", \"remove\": true}]"));
        VERIFY_CONTAINS(errorOf(loadProject(folder.filePath("game"))), "journal.json");
        QCOMPARE(contents(folder.filePath("other")), "kept");
    }

    void badSettingsAreNamed()
    {
        const auto problem = [](const QByteArray& text) { return errorOf(projectFrom({{kSettingsFile, text}})); };
        VERIFY_CONTAINS(problem("{\"format\": 4}"), "project.json: it has format 4");
        VERIFY_CONTAINS(problem("{\"format\": 1,\n \"title\": }"), "line 2, column 11");
        VERIFY_CONTAINS(problem("{\"format\": 1, \"meta\": {\"camera\": \"Top\"}}"),
                        "\"meta.camera\" is \"Top\", and must be one of: fixed");
        VERIFY_CONTAINS(problem("{\"format\": 1, \"kinds\": {\"a\": {\"radius\": -1}}}"), "\"kinds.a.radius\" is -1");
        VERIFY_CONTAINS(problem("[]"), "must be an object");
        const auto nested = [](int depth) {
            return "{\"format\": 1, \"a\": " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + '}';
        };
        QCOMPARE(problem(nested(64)), "");
        VERIFY_CONTAINS(problem(nested(65)), "64 levels");
    }

    void badMapsAreNamed()
    {
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\": [[0, 0], [0]]}")), "row 2, column 2");
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\": [[0, 256]]}")), "row 1, column 2 is \"256\"");
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\": []}")), "from 1 to 2048");
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\": [[0]], \"colors\": [\"green\"]}")), "\"colors[0]\"");
    }

    void resizingKeepsTheAnchoredSideAndThingsOnTheirCells()
    {
        const Map map = Game().map("1,2\n3,4", "[{\"kind\": \"a\", \"x\": 500, \"z\": -500}]").project.maps["main"];
        const Map grown = map.resized(3, 4, {2, 1});
        QCOMPARE(grown.heights(), heightsFrom("0,0,0\n0,1,2\n0,3,4\n0,0,0"));
        COMPARE_JSON(grown.things().json(), "[{\"kind\": \"a\", \"x\": 1000, \"z\": -500}]");
        const Map shrunk = map.resized(1, 1, {0, 2});
        QCOMPARE(shrunk.heights(), heightsFrom("3"));
        COMPARE_JSON(shrunk.things().json(), "[{\"kind\": \"a\", \"x\": 0, \"z\": 0}]");
    }

    void aReplayIsSortedAndMadeOfIntegers()
    {
        const auto replay
            = readReplay("{\"seed\": 7}\r\n\r\n{\"tick\": 5, \"look\": [1.6, 2]}\r\n"
                         "{\"tick\": 1, \"ray\": {\"origin\": [0, 9, 0], \"direction\": [0, -0.6, 0.8]}}\r\n");
        VERIFY_OK(replay);
        COMPARE_JSON(replay->lines()[0]["ray"]["direction"], "{\"x\": 0, \"y\": -600, \"z\": 800}");
        COMPARE_JSON(replay->lines()[1], "{\"tick\": 5, \"role\": \"player1\", \"look\": {\"yaw\": 2, \"pitch\": 2}}");
        QCOMPARE(readReplay(writeReplay(*replay))->input, replay->input);
        QCOMPARE(readReplay(writeReplay(*replay))->header["seed"], 7);
    }

    void aBadReplayIsNamedByLine()
    {
        VERIFY_CONTAINS(errorOf(readReplay("{\"tick\": 0}\n{\"tick\": 1, \"down\": [\"W\"]}")),
                        "line 2: \"down[0]\" is \"W\"");
        VERIFY_CONTAINS(errorOf(readReplay("\n\n{\"tick\": 0")), "line 3");
        VERIFY_CONTAINS(errorOf(readReplay("{\"tick\": 0, \"Down\": []}")), "\"Down\" is not known");
        VERIFY_CONTAINS(errorOf(readReplay("{\"format\": 9}")), "Update Tsumiki");
    }
};

TSUMIKI_TEST(ProjectTest)
#include "ProjectTest.moc"
