#include "editor/document/Document.h"
#include "tests/commands/linux/Workbench.h"
#include "tests/support/Processes.h"
#include "tests/support/document/Saving.h"

#include <sys/resource.h>

using namespace tsumiki;

/// Whichever write, sync or rename fails, the reason is given, the old files or the new are whole, and the next try
/// works.
class FullDiskTest : public QObject {
    Q_OBJECT

    static constexpr auto kDiskIsFull = "No space left on device";

    static Outcome runWithRoom(const Workbench& bench, const QString& command, rlim_t bytes)
    {
        QProcess process;
        process.setWorkingDirectory(bench.folder());
        process.setChildProcessModifier([bytes] {
            const rlimit room{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &room);
        });
        process.start(programPath("tsumiki"), QProcess::splitCommand(command).mid(1));
        process.waitForFinished(120'000);
        return {
            process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, {}, process.readAllStandardError()};
    }

private Q_SLOTS:
    void aCommandFailsAtEachCallInTurn_data() { Workbench::addCommands(); }

    void aCommandFailsAtEachCallInTurn()
    {
        QFETCH(QString, command);
        const Workbench bench;
        const FileSet before = bench.contents();
        QCOMPARE(bench.run(command).status, 0);
        const FileSet after = bench.contents();

        int call = 1;
        for (std::optional<Outcome> outcome; bench.reset(), (outcome = bench.runFailing(command, call, false));
             ++call) {
            // An export is done by the time that the project keeps its copy.
            const bool isDone = outcome->messages.contains("could not keep this export");
            QCOMPARE(outcome->status, isDone ? 0 : 1);
            VERIFY_CONTAINS(outcome->messages, kDiskIsFull);
            const FileSet left = bench.contents();
            QVERIFY2((left == before && !isDone) || left == after, qPrintable(QString::number(call)));
            QCOMPARE(bench.run(command).status, 0);
            QVERIFY(bench.contents() == after);
        }
        QVERIFY(call > 3);
    }

    void aCommandFailsWithTooLittleRoom_data() { Workbench::addCommands(); }

    void aCommandFailsWithTooLittleRoom()
    {
        QFETCH(QString, command);
        const Workbench bench;
        const FileSet before = bench.contents();
        Outcome outcome;
        for (rlim_t room = 1; (outcome = runWithRoom(bench, command, room)).status != 0; room *= 8) {
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "File too large");
            QVERIFY(bench.contents() == before);
        }
        const FileSet written = bench.contents();
        bench.reset();
        QCOMPARE(bench.run(command).status, 0);
        QVERIFY(written == bench.contents() && written != before);
    }

    void aSaveOfAnySizeFailsAtEachCallInTurn_data()
    {
        QTest::addColumn<int>("size");
        // Qt's own buffer holds 16,384 bytes.
        for (const int size : {1, 2, 511, 16'383, 16'384, 16'385, 1 << 20})
            QTest::addRow("%d", size) << size;
    }

    void aSaveOfAnySizeFailsAtEachCallInTurn()
    {
        QFETCH(int, size);
        const Project before = Game(R"({"id": "a"})").rules("old").map("1", "[]", "gone").project;
        const Project after = Game(R"({"id": "a"})").rules(QByteArray(size, ';')).map("2").project;
        for (int call = 1;; ++call) {
            const QTemporaryDir folder;
            Document document;
            document.open(*createProject(folder.path(), before));
            document.editProject([&](Project& project) { project = after; }, {});
            failing_disk::arm(qPrintable(QDir(folder.path()).canonicalPath()), call);
            const Result<> saved = saveAndWait(document);
            if (!failing_disk::disarm()) {
                QVERIFY(saved && call > 10);
                return;
            }
            VERIFY_CONTAINS(errorOf(saved), kDiskIsFull);
            QVERIFY(document.isModified());
            QVERIFY(loadProject(folder.path()) == before || loadProject(folder.path()) == after);
            VERIFY_OK(saveAndWait(document));
            QVERIFY(loadProject(folder.path()) == after && document.project() == after && !document.isModified());
        }
    }

    void aNewProjectThatFailsLeavesRoomForTheNextTry()
    {
        const Workbench bench;
        const QString command = "tsumiki new fresh --template blank";
        for (int call = 1; const std::optional<Outcome> outcome = bench.runFailing(command, call, false); ++call)
            VERIFY_CONTAINS(outcome->messages, kDiskIsFull);
        VERIFY_OK(loadProject(bench.folder() + "/fresh"));
    }
};

TSUMIKI_TEST(FullDiskTest)
#include "FullDiskTest.moc"
