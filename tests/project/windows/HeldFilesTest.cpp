#include "platform/Disk.h"
#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"
#include "tests/project/ScratchFolder.h"
#include "tests/support/Games.h"

#include <future>

using namespace tsumiki;

/// On Windows, a file that is open anywhere cannot be replaced.
class HeldFilesTest : public QObject, ScratchFolder {
    Q_OBJECT

    std::unique_ptr<QFile> hold(const QString& path) const
    {
        auto file = std::make_unique<QFile>(at(path));
        return file->open(QIODevice::ReadOnly) ? std::move(file) : nullptr;
    }

    QStringList namesIn(const QString& folder) const
    {
        return QDir(at(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void init() { renewScratch(); }

    void aSaveOverAHeldFileChangesNothingAndSaysWhy()
    {
        const Project before = Game().rules("old").visual("old").project;
        const Project after = Game().rules("new").visual("new").project;
        ProjectFolder folder = *createProject(game(), before);
        const QStringList names = namesIn("game");
        auto holder = hold("game/visual.js");
        VERIFY_CONTAINS(errorOf(folder.write(after)),
                        "visual.js cannot be written, because another program has it open");
        QVERIFY(loadProject(game()) == before);
        QCOMPARE(namesIn("game"), names);

        holder.reset();
        VERIFY_OK(folder.write(after));
        QVERIFY(loadProject(game()) == after);
    }

    void anExportOverAHeldFileLeavesItAndNoLitter()
    {
        put("out/game.zip", "old");
        const auto holder = hold("out/game.zip");
        VERIFY_CONTAINS(errorOf(writeFile(at("out/game.zip"), "new")), "another program has it open");
        QCOMPARE(contents("out/game.zip"), "old");
        QCOMPARE(namesIn("out"), QStringList{"game.zip"});
    }

    void aWriteOutwaitsABriefHolder()
    {
        put("out/game.zip", "old");
        auto holder = hold("out/game.zip");
        auto written = std::async(std::launch::async, [this] { return writeFile(at("out/game.zip"), "new"); });
        QVERIFY(eventually([this] { return namesIn("out").size() == 2; }));
        holder.reset();
        VERIFY_OK(written.get());
        QCOMPARE(contents("out/game.zip"), "new");
    }

    void aFileThatIsTakenInTheMiddleOfASaveIsReplacedLater()
    {
        const Project before = Game().rules("old").project;
        const Project after = Game().rules("new").project;
        VERIFY_OK(createProject(game(), before));
        VERIFY_OK(journal::stage(game(), changesBetween(before, after)));
        auto holder = hold("game/game.js");
        QVERIFY(loadProject(game()) == after);
        QCOMPARE(contents("game/game.js"), "old");

        holder.reset();
        QVERIFY(loadProject(game()) == after);
        QCOMPARE(contents("game/game.js"), "new");
    }

    void theLockKnowsAFolderInAnyLetterCase()
    {
        put("game/notes", "");
        const FolderLock lock(game(), {});
        QCOMPARE(FolderLock(at("GAME"), {}).state(), FolderLock::State::Busy);
    }
};

TSUMIKI_TEST(HeldFilesTest)
#include "HeldFilesTest.moc"
