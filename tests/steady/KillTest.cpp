#include "Games.h"
#include "Processes.h"
#include "ProjectFolder.h"
#include "Suite.h"

using namespace tsumiki;

/// A kill at any moment leaves what was there before, or all that the command meant to write.
class KillTest : public QObject {
    Q_OBJECT

    /// Commands run in `work`, on the project `game` and the earlier export `out`.
    static void prepare(const QString& work)
    {
        QDir(work).removeRecursively();
        VERIFY_OK(createProject(work + "/game", Game::fromTemplate("blocks").project));
        VERIFY_OK(writeFile(work + "/out", "an earlier export"));
    }

    static FileSet outcomeIn(const QString& work)
    {
        FileSet files = loadProject(work + "/game").map(filesOf).value_or(FileSet());
        for (const QFileInfo& file : QDir(work).entryInfoList(QDir::Files | QDir::Hidden))
            files[file.fileName()] = readFile(file.filePath(), 1 << 24).value_or("");
        return files;
    }

private Q_SLOTS:
    void nothingIsLostOrHalfWritten_data()
    {
        const QString assets = TSUMIKI_SOURCE_DIR "/resources/templates/village/assets/";
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("save") << QStringList{"slice", assets + "hero.png", "--into", "game"};
        QTest::newRow("import") << QStringList{"import", "game", assets, "--fit"};
        QTest::newRow("map") << QStringList{"map", "import", "game", assets + "hero.png", "--max-height", "9"};
        QTest::newRow("bundle") << QStringList{"export", "game", "-o", "out"};
        QTest::newRow("page") << QStringList{"export", "game", "-o", "out", "--target", "web"};
    }

    void nothingIsLostOrHalfWritten()
    {
        QFETCH(QStringList, arguments);
        const QTemporaryDir scratch;
        const QString work = scratch.filePath("work");
        QProcess command;
        command.setWorkingDirectory(work);
        command.setProgram(programPath("tsumiki"));
        command.setArguments(arguments);

        prepare(work);
        const FileSet before = outcomeIn(work);
        QElapsedTimer timer;
        timer.start();
        command.start();
        QVERIFY(command.waitForFinished(60'000) && command.exitCode() == 0);
        const auto microseconds = static_cast<int>(timer.nsecsElapsed() / 1000);
        const FileSet after = outcomeIn(work);
        QVERIFY(before != after);

        QRandomGenerator random(1);
        for (int round = 0; round < effort(8, 40); ++round) {
            prepare(work);
            command.start();
            // Writing is a small part of the run, so every other kill is aimed at it.
            const bool isAimed = round % 2 == 0 && arguments.first() != "export";
            while (isAimed && !QFile::exists(work + "/game/.tsumiki-save") && isRunning(command.processId()))
                QThread::yieldCurrentThread();
            QThread::usleep(isAimed ? random.bounded(5000) : random.bounded(microseconds / 2, microseconds));
            command.kill();
            command.waitForFinished();
            const FileSet left = outcomeIn(work);
            QVERIFY2(left == before || left == after, qPrintable(QString::number(round)));
        }
    }
};

TSUMIKI_TEST(KillTest)
#include "KillTest.moc"
