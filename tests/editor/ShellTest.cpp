#include "editor/export/ExportDialog.h"
#include "editor/shell/NewFolderDialog.h"
#include "editor/shell/WelcomePage.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"
#include "tests/support/editor/Forms.h"
#include "tests/support/editor/Studio.h"
#include "translations/Language.h"

using namespace tsumiki;

class ShellTest : public QObject {
    Q_OBJECT

    static void answer(QMessageBox::StandardButton button, QString* text = nullptr)
    {
        onDialog<QMessageBox>([=](QMessageBox& box) {
            if (text)
                *text = box.text();
            QTest::mouseClick(box.button(button), Qt::LeftButton);
        });
    }

private Q_SLOTS:
    void theWelcomePageMakesAProjectAndRemembersIt()
    {
        const QTemporaryDir place;
        MainWindow window;
        window.show();
        onDialog<NewFolderDialog>([&](NewFolderDialog& dialog) {
            dialog.findChild<QLineEdit*>("location")->setText(place.path());
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Hill & dale\r");
        });
        QTest::mouseClick(window.findChild<QToolButton*>("blocks"), Qt::LeftButton);
        QCOMPARE(window.document().project().settings.title.shown(), "Hill & dale");
        QVERIFY(window.findChild<HeightGrid*>()->isVisible());
        QCOMPARE(ProjectCommands::recentProjects().value(0), place.filePath("Hill & dale"));

        window.projectCommands().menuActions().last()->trigger();
        QVERIFY(window.findChild<QToolButton*>("blocks")->isVisible());
        VERIFY_CONTAINS(window.findChild<WelcomePage*>()->findChild<QListWidget*>()->item(0)->text(), "Hill & dale");
    }

    void closingUnsavedWorkAsksFirst()
    {
        Studio studio(Game().map("0").project);
        QTest::keyClicks(&studio.grid(), "4");
        QVERIFY(studio.window.isWindowModified());
        answer(QMessageBox::Cancel);
        QVERIFY(!studio.window.close());
        QCOMPARE(loadProject(studio.folder())->maps["main"].heights(), heightsFrom("0"));
        answer(QMessageBox::Save);
        QVERIFY(studio.window.close());
        QCOMPARE(loadProject(studio.folder())->maps["main"].heights(), heightsFrom("4"));
    }

    void noPanelIsGivenTheFocusAsTheWindowGoes()
    {
        auto studio = std::make_unique<Studio>(Game::fromTemplate("village").project);
        studio->showTab("Assets");
        auto* search = studio->shown<QLineEdit>("assetSearch");
        QTest::mouseClick(search, Qt::LeftButton);
        QVERIFY(search->hasFocus());
        int given = 0;
        const QObject listener;
        connect(qApp, &QApplication::focusChanged, &listener, [&](QWidget*, QWidget* now) { given += now ? 1 : 0; });
        studio.reset();
        QCOMPARE(given, 0);
    }

    void aFailedSaveSaysSoAndKeepsTheWork()
    {
        Studio studio(Game().map("0").project);
        QTest::keyClicks(&studio.grid(), "4");
        QVERIFY(studio.scratch.remove());
        QString text;
        onDialog<QMessageBox>([&](QMessageBox& box) {
            text = box.text();
            QTest::keyClick(&box, Qt::Key_Escape);
        });
        studio.press(Qt::Key_S, Qt::ControlModifier);
        finishDiskWork(studio.window.document());
        VERIFY_CONTAINS(text, "was not saved");
        QVERIFY(studio.window.isWindowModified());
    }

    void aBadProjectLeavesTheOpenOneOpen()
    {
        Studio studio(Game().map("0").project);
        QString text;
        answer(QMessageBox::Ok, &text);
        studio.window.projectCommands().open(studio.scratch.path());
        VERIFY_CONTAINS(text, "no project.json");
        QCOMPARE(studio.window.document().folder(), studio.folder());
    }

    void theTreeSwitchesMaps()
    {
        Studio studio(Game().map("0").map("7,7", "[]", "second").project);
        clickRowNamed(*studio.shown<QTreeView>("projectTree"), "second");
        QCOMPARE(studio.heights(), "7,7\n");
    }

    void theExportKeysWorkInATextField()
    {
        Studio studio(Game().map("0").project);
        studio.showTab("Game settings");
        auto* field = studio.shown<QLineEdit>();
        QTest::mouseClick(field, Qt::LeftButton);
        QVERIFY(field->hasFocus());
        bool hasOpened = false;
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            hasOpened = true;
            dialog.reject();
        });
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(eventually([&] { return hasOpened; }));
    }

    void aListInTheSettingsKeepsItsRoomAboveItsForm()
    {
        Studio studio(Game(R"({"meta": {"counters": {"keys": {}}}})").project);
        studio.showTab("Game settings");
        QCOMPARE(faultsOfForms(studio.window), QStringList());
        const auto* counters = studio.shown<QWidget>("counters");
        QVERIFY(counters->height() >= counters->minimumSizeHint().height());
    }

    void speaksJapaneseDownToScriptErrors()
    {
        useLanguage(QLocale("ja_JP"));
        const auto restore = qScopeGuard([] { useLanguage(QLocale::c()); });
        Studio studio(Game().rules("fetch();").project);
        VERIFY_CONTAINS(studio.window.playControls().transportActions().first()->text(), "プレイ");
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\": [[256]]}")), "1 行 1 列");
        QVERIFY(studio.play());
        VERIFY_CONTAINS(studio.player()->session().fault()->text(), "fetch はここでは使えません");
    }
};

TSUMIKI_TEST(ShellTest)
#include "ShellTest.moc"
