#include "project/storage/FileNames.h"
#include "platform/Disk.h"
#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/TextFiles.h"
#include "tests/project/ScratchFolder.h"
#include "tests/support/Games.h"

using namespace tsumiki;

/// What it takes for a project to pass between Linux and Windows.
class FileNamesTest : public QObject, ScratchFolder {
    Q_OBJECT

private Q_SLOTS:
    void init() { renewScratch(); }

    void whatWindowsForbidsIsRefused()
    {
        for (const char* name : {"con", "CON.json", "aux.old.wav", "nul .png", "com1.json", "LPT²", "conout$"})
            VERIFY_CONTAINS(errorOf(checkPortableName(name)), "keeps the name");
        for (const char* name : {"a:b.json", "where?.json", "a*", "<b>", "a|b", "\"a\"", "a\\b", "end.", "end "})
            VERIFY_CONTAINS(errorOf(checkPortableName(name)), "cannot be a file's name");
        for (const char* name : {"console.json", "con-2.json", "a.con", "com10", "どこ？.json", "My game", "a..json"})
            VERIFY_OK(checkPortableName(name));
    }

    void anyTextBecomesAPortableName()
    {
        QCOMPARE(portableNameOf("aux.wav"), "aux_.wav");
        QCOMPARE(portableNameOf("Act 1: Why?"), "Act 1_ Why_");
        const QStringList pieces{"con", "NUL", "com", "1", ".", " ", ":", "?", "\n", "森", "a"};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(1, 5); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            VERIFY_OK(checkPortableName(portableNameOf(text)));
            QCOMPARE(portableNameOf(text) == text, checkPortableName(text).has_value());
        }
    }

    void aNameFromAnEarlierTsumikiIsSavedWhereTheDiskAllowsIt()
    {
        for (const char* name : {"con", "a:b", "Main"}) {
            renewScratch();
            const Project before = Game().map("1").project;
            const Project after = Game().map("1").map("2", "[]", name).project;
            const QString error = errorOf(createProject(game(), before)->write(after));
            QCOMPARE(error.contains("Windows"), hasWindowsFileNames());
            QVERIFY(loadProject(game()) == (hasWindowsFileNames() ? before : after));
            QCOMPARE(unportableAmong(after.paths()).size(), 1U);

            put("game.tsumiki", *bundleOfFiles(filesOf(after)));
            QCOMPARE(openGame(at("game.tsumiki"))->maps.size(), 2U);
        }
    }

    void aMapCanBeRenamedInLetterCaseAlone()
    {
        const Project renamed = Game().map("1", "[]", "Cave").project;
        VERIFY_OK(createProject(game(), Game().map("1", "[]", "cave").project)->write(renamed));
        QCOMPARE(QDir(at("game/maps")).entryList(QDir::Files), QStringList{"Cave.json"});
        QVERIFY(loadProject(game()) == renamed);
    }

    void aLongJapanesePathHoldsAProjectAndABundle()
    {
        const QString folder = QString("山田 ソ表/").repeated(50) + "ゲーム";
        const Project after = Game().map("2", "[]", "洞窟").rules("new").project;
        Result<ProjectFolder> created = createProject(at(folder), Game().map("1").rules("old").project);
        VERIFY_OK(created);
        VERIFY_OK(created->write(after));
        QVERIFY(loadProject(at(folder)) == after);
        put(folder + ".tsumiki", *bundleOfFiles(filesOf(after)));
        QVERIFY(openGame(at(folder + ".tsumiki")) == after);
    }

    void aReadOnlyFileIsSavedOver()
    {
        ProjectFolder folder = *createProject(game(), Game().rules("old").project);
        QVERIFY(QFile::setPermissions(at("game/game.js"), QFile::ReadOwner));
        VERIFY_OK(folder.write(Game().rules("new").project));
        QCOMPARE(contents("game/game.js"), "new");
    }

    void aFolderHasOneLock()
    {
        put("game/notes", "");
        auto lock = std::make_unique<FolderLock>(game(), std::chrono::milliseconds());
        QCOMPARE(lock->state(), FolderLock::State::Held);
        QCOMPARE(FolderLock(game() + "/../game", {}).state(), FolderLock::State::Busy);
        QCOMPARE(FolderLock(at("."), {}).state(), FolderLock::State::Held);
        QCOMPARE(FolderLock(at("gone"), {}).state(), FolderLock::State::Unavailable);
        lock.reset();
        QCOMPARE(FolderLock(game(), {}).state(), FolderLock::State::Held);
    }

    void shiftJisIsReadAsWindowsWritesIt()
    {
        QCOMPARE(decodeShiftJis("\x95\x5c\x87\x40\x81\x60\\~\xb1").value_or(""), "表①～\\~ｱ");
        QCOMPARE(errorOf(decodeShiftJis("\x81\x20")), notUnicode());
    }
};

TSUMIKI_TEST(FileNamesTest)
#include "FileNamesTest.moc"
