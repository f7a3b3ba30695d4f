#include "common/SizeLimits.h"
#include "project/storage/Bundle.h"
#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"
#include "tests/disk/FailingDisk.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Project folders as other programs and accidents leave them.
class FolderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_scratch;

    QString game() const { return m_scratch->filePath("game"); }
    QString at(const QString& path) const { return m_scratch->filePath(path); }
    QByteArray contents(const QString& path) const { return readFile(at(path), 1 << 20).value_or("missing"); }

    void put(const QString& path, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(at(path)).path());
        VERIFY_OK(writeFile(at(path), bytes));
    }

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<QTemporaryDir>(); }

    void litterIsPassedOverAndLeftAlone()
    {
        const Project clean = Game().map("0").file("assets/hero.png", "png").project;
        VERIFY_OK(createProject(game(), clean));
        const QStringList litter{"assets/Thumbs.db", "assets/desktop.ini",   "assets/hero.png~", "assets/README",
                                 "assets/README.md", "assets/hero.aseprite", "assets/hero.vox",  "assets/.DS_Store",
                                 "maps/main.json~",  "maps/._main.json"};
        for (const QString& path : litter)
            put("game/" + path, "litter");
        ProjectFolder folder = *ProjectFolder::open(game());
        QVERIFY(folder.project() == clean && folder.unreadable().empty());
        VERIFY_OK(folder.write(Game().project));
        for (const QString& path : litter)
            QCOMPARE(contents("game/" + path), "litter");
    }

    void aBadFileIsListedAndStopsOnlyAGameThatNeedsIt()
    {
        const Project good = Game(R"({"kinds": {"door": {"touch": {"result": "map", "map": "cave"}}}})")
                                 .map("0")
                                 .map("1", "[]", "cave")
                                 .project;
        VERIFY_OK(createProject(game(), good));
        put("game/maps/a-note.json", "{}");
        put("game/sprites/atlas.json", "{\"frames\": {}}");
        const ProjectFolder folder = *ProjectFolder::open(game());
        QCOMPARE(folder.unreadable().size(), 2);
        VERIFY_CONTAINS(folder.unreadable().at("sprites/atlas.json"), "sprites/atlas.json: ");
        QVERIFY(loadGame(game()) == good);
        VERIFY_CONTAINS(errorOf(folder.checkReplaceable(Game().map("0", "[]", "a-note").project)), "maps/a-note.json");

        for (const char* path : {"maps/cave.json", "maps/main.json"}) {
            const QByteArray before = contents(QString("game/") + path);
            put(QString("game/") + path, "<<<<<<< HEAD\n" + before);
            VERIFY_OK(ProjectFolder::open(game()));
            VERIFY_CONTAINS(errorOf(loadGame(game())), QString(path) + ": line 1");
            put(QString("game/") + path, before);
        }
    }

    void aJournalThatAFullDiskCutShortIsDiscarded()
    {
        VERIFY_OK(createProject(game(), Game().rules("old").project));
        for (const QByteArray journal : {"", "[{\"path\":\"game.js\",\"rem"}) {
            put("game/.tsumiki-save/0", "ne");
            put("game/.tsumiki-save/journal.json", journal);
            QCOMPARE(loadProject(game())->files.at(kRulesFile), "old");
        }
        VERIFY_OK(ProjectFolder::open(game())->write(Game().rules("new").project));
    }

    void aSaveThatCannotBeFinishedIsReadWhereItLies()
    {
        const Project before = Game().rules("old").project;
        const Project after = Game().rules("new").map("1").project;
        VERIFY_OK(createProject(game(), before));
        VERIFY_OK(journal::stage(game(), changesBetween(before, after)));
        failing_disk::arm(qPrintable(QDir(game()).canonicalPath()), 1);
        const Result<Project> read = loadProject(QDir(game()).canonicalPath());
        QVERIFY(failing_disk::disarm());
        QCOMPARE(contents("game/game.js"), "old");
        QVERIFY(read == after);
    }

    void linksAndPermissionsSurviveASave()
    {
        VERIFY_OK(createProject(game(), Game().visual("old").project));
        put("common/rules.js", "old");
        put("common/art/gone.png", "old");
        QVERIFY(QFile::link("../common/rules.js", at("game/game.js"))
                && QFile::link("../common/art", at("game/assets")));
        QVERIFY(QFile::setPermissions(at("game/visual.js"), QFile::ReadOwner | QFile::WriteOwner));
        VERIFY_OK(
            ProjectFolder::open(game())->write(Game().rules("new").visual("new").file("assets/a.png", "new").project));
        QVERIFY(QFileInfo(at("game/game.js")).isSymLink() && QFileInfo(at("game/assets")).isSymLink());
        QCOMPARE(contents("common/rules.js"), "new");
        QCOMPARE(QDir(at("common/art")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.png"});
        QVERIFY(!QFile::permissions(at("game/visual.js")).testFlag(QFile::ReadOther));
    }

    void aStrangersJournalCannotWriteThroughALink()
    {
        VERIFY_OK(createProject(game(), Game().project));
        put("mine/notes.png", "kept");
        QVERIFY(QFile::link("../mine/notes.png", at("game/game.js")) && QFile::link("../mine", at("game/assets")));
        put("game/.tsumiki-save/0", "theirs");
        put("game/.tsumiki-save/journal.json",
            "[{\"path\": \"game.js\", \"remove\": false}, {\"path\": \"assets/notes.png\", \"remove\": true}]");
        VERIFY_OK(loadProject(game()));
        QCOMPARE(contents("mine/notes.png"), "kept");
    }

    /// Where letter case is ignored, both names are one file. No such disk is at hand, so this looks at the order.
    void aRenameThatChangesOnlyCaseRemovesFirstAndOnlyOnce()
    {
        const Project before = Game().map("1").project;
        VERIFY_OK(createProject(game(), before));
        VERIFY_OK(journal::stage(game(), changesBetween(before, Game().map("1", "[]", "Main").project)));
        failing_disk::arm(qPrintable(QDir(game()).canonicalPath()), 1);
        QVERIFY(!journal::complete(QDir(game()).canonicalPath()) && failing_disk::disarm());
        QCOMPARE(contents("game/maps/main.json"), "missing");

        // As such a disk looks if the save stops just after the move.
        QVERIFY(QFile::rename(at("game/.tsumiki-save/0"), at("game/maps/main.json")));
        VERIFY_OK(journal::complete(game()));
        QVERIFY(QFile::exists(at("game/maps/main.json")));
    }

    void aProjectWithAllTheFilesThatItMayHaveOpensAndTakesNoMore()
    {
        Game full;
        for (int file = 1; file < limits::kProjectFiles; ++file)
            full.file(fill("assets/%1.png", file), "x");
        QDir().mkpath(at("game/assets"));
        putFiles(game(), filesOf(full.project));
        ProjectFolder folder = *ProjectFolder::open(game());
        QVERIFY(folder.project() == full.project);
        VERIFY_CONTAINS(errorOf(folder.write(Game(full).rules("").project)), "up to 10240 files");
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        const Project saved = Game().map("1").project;
        ProjectFolder folder = must(createProject(game(), saved));
        VERIFY_CONTAINS(errorOf(folder.write(Game().rules(QByteArray(limits::kScriptBytes + 1, ' ')).project)),
                        "game.js: it is 2,097,153 bytes, and the limit is 2,097,152 bytes");
        Game crowded;
        for (int kind = 0; kind <= limits::kJsonKeys; ++kind)
            crowded.project.settings.kinds.append(QString::number(kind), {});
        VERIFY_CONTAINS(errorOf(folder.write(crowded.project)), "8192 keys");
        Game faraway = Game().map("0");
        faraway.project.maps["main"].editThings().add({.kind = "a", .x = 1e12});
        VERIFY_CONTAINS(errorOf(folder.write(faraway.project)), "maps/main.json: \"things[0].x\"");
        VERIFY_CONTAINS(errorOf(folder.write(Game().file("assets/a.txt", "a").project)), "assets/a.txt is not a name");
        QVERIFY(loadProject(game()) == saved);
    }
};

TSUMIKI_TEST(FolderTest)
#include "FolderTest.moc"
