#include "Games.h"
#include "MapEdits.h"
#include "ProjectFolder.h"
#include "Recovery.h"
#include "Studio.h"
#include "Suite.h"

#include <csignal>
#include <sys/resource.h>

using namespace tsumiki;

/// Work is never lost.
class SafetyTest : public QObject {
    Q_OBJECT

    static Project twoMaps() { return Game().map("0,0").map("1", "[]", "other").project; }

    static void saveOutside(const QString& folder, const QString& map, const QString& heights)
    {
        VERIFY_OK(writeFile(folder + '/' + mapPath(map), writeMap(Game().map(heights).project.maps["main"])));
    }

    static void answerWith(const QString& button, QString* question = nullptr)
    {
        onDialog<QMessageBox>([button, question](QMessageBox& box) {
            if (question)
                *question = box.text();
            for (QAbstractButton* each : box.buttons()) {
                if (each->text() == button)
                    each->click();
            }
        });
    }

private Q_SLOTS:
    void unsavedWorkIsOfferedAfterACrash()
    {
        Studio studio(twoMaps());
        Document& document = studio.window.document();
        Recovery& recovery = studio.window.projectCommands().recovery();
        recovery.setDelay({});
        QSignalSpy written(&recovery, &Recovery::written);
        fillCells(document, "main", {0, 0, 1, 1}, 7);
        document.editProject([](Project& project) { project.maps.erase("other"); }, {});
        const Project edited = document.project();
        QVERIFY(eventually([&] { return !written.isEmpty(); }));

        // A crash leaves the copy, which closing removes.
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        const QString copy = copies.entryInfoList({"*.zip"}).value(0).filePath();
        const QByteArray bytes = readFile(copy, 1 << 20).value_or("");
        document.close();
        QVERIFY(!bytes.isEmpty() && !QFile::exists(copy));
        VERIFY_OK(writeFile(copy, bytes));
        answerWith("Recover it");
        studio.window.projectCommands().open(studio.folder());
        QVERIFY(eventually([&] { return document.project() == edited && document.isModified(); }));
        VERIFY_OK(document.save());
        QVERIFY(!QFile::exists(copy));
    }

    void filesChangedOutsideReloadOrAsk()
    {
        Studio studio(twoMaps());
        Document& document = studio.window.document();
        saveOutside(studio.folder(), "main", "4,4,4");
        QVERIFY(eventually([&] { return studio.heights() == "4,4,4\n"; }));
        QVERIFY(!document.isModified());

        fillCells(document, "main", {0, 0, 1, 1}, 7);
        saveOutside(studio.folder(), "other", "2,2");
        QVERIFY(eventually([&] { return document.map("other")->heights.width() == 2; }));
        QVERIFY(document.isModified() && document.map("main")->heights == heightsFrom("7,4,4"));

        for (const auto& [button, theirs, expected] :
             {std::tuple("Keep mine", "5", "7,4,4"), {"Load the other version", "6,6", "6,6"}}) {
            QString question;
            answerWith(button, &question);
            saveOutside(studio.folder(), "main", theirs);
            QVERIFY(eventually([&] { return question.contains("maps/main.json"); }));
            QCOMPARE(document.map("main")->heights, heightsFrom(expected));
        }
        document.undoStack().undo();
        VERIFY_OK(document.save());
        QCOMPARE(loadProject(studio.folder())->maps["main"].heights, heightsFrom("7,4,4"));
    }

    void openingAProjectTwiceWarns()
    {
        const Studio studio(twoMaps());
        MainWindow second;
        QString question;
        answerWith("Cancel", &question);
        second.projectCommands().open(studio.folder());
        VERIFY_CONTAINS(question, "is open in another window");
        QVERIFY(!second.document().isOpen());
    }

    void aFullDiskLeavesTheFilesWholeAndTheDocumentDirty()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createProject(folder.path(), twoMaps()));
        Document document;
        document.open(folder.path(), twoMaps());
        fillCells(document, "main", {0, 0, 1, 1}, 7);
        replaceHeights(document, "other", core::Heightmap(200, 200), {});

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<> saved = document.save();
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(errorOf(saved), "cannot be written");
        QVERIFY(document.isModified());
        QCOMPARE(*loadProject(folder.path()), twoMaps());
    }
};

TSUMIKI_TEST(SafetyTest)
#include "SafetyTest.moc"
