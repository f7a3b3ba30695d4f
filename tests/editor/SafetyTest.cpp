#include "common/SizeLimits.h"
#include "editor/document/Recovery.h"
#include "editor/document/RecoveryCopy.h"
#include "editor/edits/EventEdits.h"
#include "editor/edits/MapEdits.h"
#include "editor/export/ExportDialog.h"
#include "editor/shell/NewFolderDialog.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// Work is never lost.
class SafetyTest : public QObject {
    Q_OBJECT

    static Project twoMaps() { return Game(R"({"id": "two"})").map("0,0").map("1", "[]", "other").project; }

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

    static QByteArray contents(const QString& path) { return readFile(path, 1 << 20).value_or("missing"); }

    /// Has the studio copy its unsaved work, and then closes the project with the copy left behind, as a crash does.
    static void crash(Studio& studio, const std::function<void()>& edit)
    {
        Recovery& recovery = studio.window.projectCommands().recovery();
        recovery.setDelay({});
        const QSignalSpy written(&recovery, &Recovery::written);
        edit();
        QVERIFY(eventually([&] { return !written.isEmpty(); }));
        FileSet copies;
        for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.zip", "*.json"}))
            copies[file.filePath()] = contents(file.filePath());
        studio.window.document().close();
        QVERIFY(!copies.empty() && !hasCopies());
        for (const auto& [path, bytes] : copies)
            VERIFY_OK(writeFile(path, bytes));
    }

    static QDir recoveryFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
    }
    static bool hasCopies() { return !recoveryFolder().entryList({"*.zip", "*.json"}).isEmpty(); }

private Q_SLOTS:
    void unsavedWorkIsOfferedAfterACrashAlsoInARenamedFolder()
    {
        for (const QString rename : {"", " renamed"}) {
            Studio studio(twoMaps());
            Document& document = studio.window.document();
            Project edited;
            crash(studio, [&] {
                fillCells(document, "main", {0, 0, 1, 1}, 7);
                document.editProject([](Project& project) { project.maps.erase("other"); }, {});
                edited = document.project();
            });
            QVERIFY(rename.isEmpty() || QDir().rename(studio.folder(), studio.folder() + rename));
            answerWith("Recover it");
            studio.window.projectCommands().open(studio.folder() + rename);
            QVERIFY(eventually([&] { return document.project() == edited && document.isModified(); }));
            VERIFY_OK(saveAndWait(document));
            QVERIFY(!hasCopies());
        }
    }

    void recoveringAsksAboutAFileThatChangedAfterTheCrash()
    {
        Studio studio(twoMaps());
        Document& document = studio.window.document();
        crash(studio, [&] {
            fillCells(document, "other", {0, 0, 1, 1}, 8);
            fillCells(document, "main", {0, 0, 1, 1}, 7);
        });
        saveOutside(studio.folder(), "main", "5,5");
        QStringList asked;
        document.prefersDisk = [&](const QStringList& paths) { return !(asked = paths).isEmpty(); };
        answerWith("Recover it");
        studio.window.projectCommands().open(studio.folder());
        QVERIFY(eventually([&] { return document.isModified(); }));
        QCOMPARE(asked, QStringList{"maps/main.json"});
        QCOMPARE(document.map("main")->heights(), heightsFrom("5,5"));
        QCOMPARE(document.map("other")->heights(), heightsFrom("8"));
        document.undoStack().undo();
        QCOMPARE(document.map("main")->heights(), heightsFrom("7,0"));
    }

    void aFolderThatGoesIsWrittenWholeAgain()
    {
        for (const bool isMadeAgain : {false, true}) {
            Studio studio(Game::fromTemplate("village").patch({{"id", "village"}}).project);
            Document& document = studio.window.document();
            fillCells(document, "main", {0, 0, 1, 1}, 7);
            const Project edited = document.project();
            QVERIFY(QDir(studio.folder()).removeRecursively());
            QVERIFY(eventually([&] { return !document.disk().lost().empty() && hasCopies(); }));
            QVERIFY(!isMadeAgain || QDir().mkdir(studio.folder()));
            studio.press(Qt::Key_S, Qt::ControlModifier);
            finishDiskWork(studio.window.document());
            QVERIFY(loadProject(studio.folder()) == edited && !document.isModified());
        }
    }

    void aFolderThatIsDeletedFileByFileIsWrittenWholeAgain()
    {
        const QTemporaryDir scratch;
        const QDir folder(scratch.filePath("game"));
        Document document;
        document.open(*createProject(folder.path(), Game::fromTemplate("village").patch({{"id", "village"}}).project));
        int questions = 0;
        document.prefersDisk = [&](const QStringList&) { return ++questions < 0; };
        fillCells(document, "main", {0, 0, 1, 1}, 7);
        const Project edited = document.project();
        for (const QString& path : edited.paths()) {
            QVERIFY(QFile::remove(folder.filePath(path)));
            VERIFY_OK(reloadAndWait(document));
        }
        QCOMPARE(edited.paths().last(), kSettingsFile);
        QCOMPARE(questions, 1);
        QVERIFY(document.project() == edited && document.isModified());
        VERIFY_OK(saveAndWait(document));
        QVERIFY(loadProject(folder.path()) == edited);
    }

    void aFileThatWasRenamedOutsideDoesNotComeBackWithItsFolder()
    {
        const QTemporaryDir scratch;
        QDir folder(scratch.filePath("game"));
        Document document;
        document.open(*createProject(folder.path(), twoMaps()));
        QVERIFY(folder.rename("maps/other.json", "maps/cave.json"));
        VERIFY_OK(reloadAndWait(document));
        QVERIFY(folder.removeRecursively());
        VERIFY_OK(saveAndWait(document));
        QCOMPARE(QDir(folder.filePath("maps")).entryList(QDir::Files), (QStringList{"cave.json", "main.json"}));
    }

    void questionsAreNestedOnlyAsDeepAsCanBeOpenedAndRecovered()
    {
        using Sort = EventOwner::Sort;
        const QTemporaryDir folder;
        Document document;
        Game game(R"({"kinds": {"a": {}}, "namedEvents": {"b": {"do": []}}})");
        document.open(*createProject(folder.path(), game.map("0", R"([{"kind": "a"}])").project));
        const ThingId thing = document.map("main")->things().begin()->id;
        const auto nested = [](int questions) {
            Json actions = Json::array();
            for (int count = 0; count < questions; ++count)
                actions = Json::array({{{"ask", "?"}, {"choices", Json::array({{{"text", "Yes"}, {"do", actions}}})}}});
            return Json::array({{{"on", "start"}, {"do", actions}}});
        };
        for (const EventOwner& owner :
             {EventOwner{Sort::Thing, "main", thing}, {Sort::Map, "main"}, {Sort::Kind, "a"}, {Sort::Named, "b"}}) {
            VERIFY_OK(changeEvents(document, owner, nested(63), {}));
            VERIFY_CONTAINS(errorOf(changeEvents(document, owner, nested(64), {})), "into a named event");
        }
        QVERIFY(RecoveryCopy::of(document.disk(), document.project()).appliedTo(document.onDisk())
                == document.project());
        VERIFY_OK(saveAndWait(document));
        QVERIFY(loadProject(folder.path()) == document.project());
        QVERIFY(simulate(Game(game).patch(toJson(document.project().settings)), 2).is_object());
    }

    void aFileThatIsPastALimitCostsTheRecoveryCopyOnlyItsLastEdit()
    {
        Studio studio(twoMaps());
        Document& document = studio.window.document();
        Recovery& recovery = studio.window.projectCommands().recovery();
        recovery.setDelay({});
        const QSignalSpy written(&recovery, &Recovery::written);
        const QSignalSpy failed(&recovery, &Recovery::failed);
        document.changeFiles({{kRulesFile, "// Good"}}, {});
        QVERIFY(eventually([&] { return !written.isEmpty(); }));
        crash(studio, [&] {
            fillCells(document, "main", {0, 0, 1, 1}, 7);
            document.changeFiles({{kRulesFile, QByteArray(limits::kScriptBytes + 1, '\n')}}, {});
        });
        VERIFY_CONTAINS(failed.value(0).value(0).toString(), "game.js: it is");
        answerWith("Recover it");
        studio.window.projectCommands().open(studio.folder());
        QVERIFY(eventually([&] { return document.isModified(); }));
        QCOMPARE(document.map("main")->heights(), heightsFrom("7,0"));
        QCOMPARE(document.project().files.at(kRulesFile), "// Good");
    }

    void aProjectOnADiskThatIsGoneIsExportedAndSavedElsewhere()
    {
        Studio studio(twoMaps());
        Document& document = studio.window.document();
        const QTemporaryDir elsewhere;
        fillCells(document, "main", {0, 0, 1, 1}, 7);
        QVERIFY(studio.scratch.remove());
        onDialog<ExportDialog>([](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            QVERIFY(dialog.findChild<QPushButton*>("write")->isEnabled());
        });
        studio.trigger("export");

        QString text;
        answerWith("Save &as…", &text);
        onDialog<NewFolderDialog>([&](NewFolderDialog& dialog) {
            dialog.findChild<QLineEdit*>("location")->setText(elsewhere.path());
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "rescued\r");
        });
        studio.press(Qt::Key_S, Qt::ControlModifier);
        finishDiskWork(studio.window.document());
        VERIFY_CONTAINS(text, "is gone");
        QCOMPARE(document.folder(), elsewhere.filePath("rescued"));
        QVERIFY(loadProject(document.folder()) == document.project() && !document.isModified() && !hasCopies());
        document.undoStack().undo();
        QVERIFY(document.project() == twoMaps() && document.isModified());
    }

    void aDeletedProjectOutlivesACrash()
    {
        Studio studio(twoMaps());
        crash(studio, [&] { QDir(studio.folder()).removeRecursively(); });
        QVERIFY(ProjectCommands::recentProjects().contains(studio.folder()));
        studio.window.projectCommands().open(studio.folder());
        QVERIFY(studio.window.document().isModified());
        VERIFY_OK(saveAndWait(studio.window.document()));
        QVERIFY(loadProject(studio.folder()) == twoMaps());
    }

    void aFileThatCannotBeReadHidesNoConflictAndIsReplacedOnlyOnRequest()
    {
        const QTemporaryDir folder;
        Document document;
        document.open(*createProject(folder.path(), twoMaps()));
        QStringList asked;
        document.prefersDisk = [&](const QStringList& paths) { return !(asked = paths).isEmpty(); };
        fillCells(document, "main", {0, 0, 1, 1}, 7);
        VERIFY_OK(writeFile(folder.filePath("maps/other.json"), "<<<<<<< HEAD"));
        saveOutside(folder.path(), "main", "5");
        VERIFY_OK(saveAndWait(document));
        QCOMPARE(asked, QStringList{"maps/main.json"});
        QCOMPARE(document.map("main")->heights(), heightsFrom("5"));

        fillCells(document, "other", {0, 0, 1, 1}, 8);
        VERIFY_CONTAINS(errorOf(saveAndWait(document)), "maps/other.json: line 1");
        QCOMPARE(contents(folder.filePath("maps/other.json")), "<<<<<<< HEAD");
        document.mayReplace = [](const QString&) { return true; };
        VERIFY_OK(saveAndWait(document));
        QVERIFY(loadProject(folder.path()) == document.project());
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
        QVERIFY(eventually([&] { return document.map("other")->heights().width() == 2; }));
        QVERIFY(document.isModified() && document.map("main")->heights() == heightsFrom("7,4,4"));

        for (const auto& [button, theirs, expected] :
             {std::tuple("Keep mine", "5", "7,4,4"), {"Load the other version", "6,6", "6,6"}}) {
            QString question;
            answerWith(button, &question);
            saveOutside(studio.folder(), "main", theirs);
            QVERIFY(eventually([&] { return question.contains("maps/main.json"); }));
            QCOMPARE(document.map("main")->heights(), heightsFrom(expected));
        }
        document.undoStack().undo();
        VERIFY_OK(saveAndWait(document));
        QCOMPARE(loadProject(studio.folder())->maps["main"].heights(), heightsFrom("7,4,4"));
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
};

TSUMIKI_TEST(SafetyTest)
#include "SafetyTest.moc"
