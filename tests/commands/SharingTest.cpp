#include "editor/document/Document.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"

#include <future>

using namespace tsumiki;

/// Readers and writers of one project, all at once.
class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nobodyLosesAnythingOrSeesHalfASave()
    {
        constexpr int importers = 3;
        constexpr int rounds = 4;
        constexpr int filesAnImport = 5;
        const QTemporaryDir work;
        const QString folder = work.filePath("game");
        Document document;
        document.open(*createProject(folder, Game().map("0").project));
        for (int batch = 0; batch < importers * rounds; ++batch) {
            QDir(work.path()).mkdir(QString::number(batch));
            for (int file = 0; file < filesAnImport; ++file)
                VERIFY_OK(
                    writeFile(work.filePath(fill("%1/%1-%2.png", batch, file)), pngOf(QSize(batch + 1, file + 1))));
        }

        std::atomic<int> working = importers;
        const auto import = [&](int first) {
            QString messages;
            for (int batch = first; batch < first + rounds; ++batch) {
                if (const Outcome outcome = runProgram(fill("tsumiki import game %1", batch), work.path());
                    outcome.status != 0)
                    messages += "failed: " + outcome.messages;
            }
            --working;
            return messages;
        };
        const auto read = [&]() -> QString {
            for (; working > 0; QThread::msleep(3)) {
                const Result<Project> project = loadProject(folder);
                if (!project || project->assets().size() % filesAnImport != 0
                    || project->file(kRulesFile) != project->file(kVisualFile))
                    return "half a save: " + errorOf(project);
            }
            return {};
        };
        std::vector<std::future<QString>> others;
        others.push_back(std::async(std::launch::async, read));
        for (int importer = 0; importer < importers; ++importer)
            others.push_back(std::async(std::launch::async, import, importer * rounds));
        int saves = 0;
        for (; working > 0; QThread::msleep(10)) {
            const QByteArray script = "// " + QByteArray::number(++saves);
            document.changeFiles({{kRulesFile, script}, {kVisualFile, script}}, {});
            VERIFY_OK(saveAndWait(document));
        }
        for (std::future<QString>& other : others)
            QCOMPARE(other.get(), QString());

        const Project end = *loadProject(folder);
        QCOMPARE(end.assets().size(), importers * rounds * filesAnImport);
        QCOMPARE(end.files.at(kRulesFile), "// " + QByteArray::number(saves));
        VERIFY_OK(reloadAndWait(document));
        QVERIFY(document.project() == end && !document.isModified());
    }

    void aWriteThatWasOvertakenWritesNothing()
    {
        const QTemporaryDir folder;
        ProjectFolder slow = *createProject(folder.path(), Game().rules("old").project);
        QVERIFY(ProjectFolder::open(folder.path())->write(Game().rules("new").project) == ProjectFolder::Written::Done);
        QVERIFY(slow.write(Game().rules("late").project) == ProjectFolder::Written::Overtaken);
        QCOMPARE(loadProject(folder.path())->files.at(kRulesFile), "new");
    }
};

TSUMIKI_TEST(SharingTest)
#include "SharingTest.moc"
