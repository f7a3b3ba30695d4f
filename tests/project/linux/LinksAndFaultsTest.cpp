#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"
#include "tests/disk/FailingDisk.h"
#include "tests/project/ScratchFolder.h"
#include "tests/support/Games.h"

using namespace tsumiki;

/// Project folders with symbolic links in them, or on a disk that fails.
class LinksAndFaultsTest : public QObject, ScratchFolder {
    Q_OBJECT

private Q_SLOTS:
    void init() { renewScratch(); }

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
};

TSUMIKI_TEST(LinksAndFaultsTest)
#include "LinksAndFaultsTest.moc"
