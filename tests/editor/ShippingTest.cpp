#include "app/player/PlayerWindow.h"
#include "editor/export/ExportDialog.h"
#include "editor/exporting/KeptExports.h"
#include "editor/widgets/CommandPalette.h"
#include "project/storage/Bundle.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"
#include "translations/Language.h"
#include "web/WebPage.h"

#include <QQuickItem>

using namespace tsumiki;

/// What takes a game and the studio to other people: exporting, the player, languages and the keyboard.
class ShippingTest : public QObject {
    Q_OBJECT

    static QStringList unnamedIn(const QWidget& window)
    {
        QStringList unnamed;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || qobject_cast<QAbstractSpinBox*>(widget->parentWidget())
                || qobject_cast<QComboBox*>(widget->parentWidget());
            const bool isUsed = (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget);
            if (widget->isVisible() && isUsed && !isPart
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << fill("%1 %2 in %3", widget->metaObject()->className(), widget->objectName(),
                                widget->parentWidget()->metaObject()->className());
        }
        return unnamed;
    }

private Q_SLOTS:
    void cleanup()
    {
        chooseLanguage({});
        rememberLanguage({});
    }

    void theExportDialogListsSizesWritesAndRemembersItsTarget()
    {
        Studio studio(Game::fromTemplate("village").project);
        const QString page = studio.scratch.filePath("out.html");
        const QString bundle = studio.scratch.filePath("out.tsumiki");
        QSettings().remove("export");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            QCOMPARE(unnamedIn(dialog), QStringList());
            QCOMPARE(dialog.findChild<QTreeWidget*>()->findItems("assets/hero.png", Qt::MatchExactly).size(), 1);
            QVERIFY(!dialog.findChild<QPushButton*>("playResult")->isEnabled());
            answerFile(page);
            studio.click("write");
            VERIFY_CONTAINS(dialog.findChild<QRadioButton*>("web")->text(), sizeText(QFileInfo(page).size()));
            QVERIFY(dialog.findChild<QPushButton*>("playResult")->isEnabled());
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("outcome")->text(), "out.html");
            dialog.findChild<QRadioButton*>("bundle")->click();
            answerFile(bundle);
            studio.click("write");
        });
        studio.trigger("export");
        QVERIFY(*readFile(page, 1 << 24) == writeWebPage(*loadGame(bundle)));

        studio.window.document().undoStack().setClean();
        QVERIFY(QFile::remove(studio.folder() + "/assets/hero.png"));
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            QVERIFY(dialog.findChild<QRadioButton*>("bundle")->isChecked());
            QVERIFY(!dialog.findChild<QPushButton*>("write")->isEnabled());
            VERIFY_CONTAINS(dialog.findChild<QListWidget*>("checks")->item(0)->text(), "hero.png");
        });
        studio.trigger("export");
    }

    void theDialogAndTheCommandWriteTheSameZipForGameSites()
    {
        Studio studio(Game::fromTemplate("village").project);
        const QString byDialog = studio.scratch.filePath("dialog.zip");
        QSettings().remove("export");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            auto* site = dialog.findChild<QRadioButton*>("site");
            QTest::mouseClick(site, Qt::LeftButton, {}, {8, site->height() / 2});
            answerFile(studio.scratch.filePath("dialog"));
            studio.click("write");
            VERIFY_CONTAINS(site->text(), sizeText(QFileInfo(byDialog).size()));
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("outcome")->text(), "Upload it");
            QVERIFY(!dialog.findChild<QPushButton*>("playResult")->isEnabled());
        });
        studio.trigger("export");
        QCOMPARE(runProgram("tsumiki export . -o ../command.zip --target Site", studio.folder()).status, 0);

        const QByteArray zip = readFile(byDialog, 1 << 24).value_or("");
        QVERIFY(readFile(studio.scratch.filePath("command.zip"), 1 << 24) == zip);
        Project exported = studio.window.document().project();
        exported.exportId = exportIdOf(exported);
        const FileSet expected{{"index.html", writeWebPage(exported)}};
        QVERIFY(readZip(zip, [](const auto&) { return Result<>(); }) == expected);

        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            QVERIFY(dialog.findChild<QRadioButton*>("site")->isChecked());
        });
        studio.trigger("export");
    }

    void theDialogAndTheCommandWriteTheSameWindowsGame()
    {
        Studio studio(Game::fromTemplate("village").project);
        const QString byDialog = studio.scratch.filePath("dialog.zip");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            auto* windows = dialog.findChild<QRadioButton*>("windows");
            VERIFY_CONTAINS(windows->text(), "Edge");
            QTest::mouseClick(windows, Qt::LeftButton, {}, {8, windows->height() / 2});
            answerFile(studio.scratch.filePath("dialog"));
            studio.click("write");
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("outcome")->text(), "open the .exe");
            QVERIFY(!dialog.findChild<QPushButton*>("playResult")->isEnabled());
        });
        studio.trigger("export");
        QSettings().remove("export");
        QCOMPARE(runProgram("tsumiki export . -o ../command.zip --target windows", studio.folder()).status, 0);
        const QByteArray zip = readFile(byDialog, 1 << 24).value_or("");
        QVERIFY(zip.contains(".exe"));
        QVERIFY(readFile(studio.scratch.filePath("command.zip"), 1 << 24) == zip);
    }

    void aLargeGameIsPackedOnlyWhenAskedAndItsRoomIsPictured()
    {
        const Game game = largeGame({.maps = 2, .side = 16, .lines = 10, .assets = 14, .assetBytes = 400'000});
        Studio studio(game.project);
        const QString zip = studio.scratch.filePath("site.zip");
        onDialog<ExportDialog>([&](ExportDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            QCOMPARE(unnamedIn(dialog), QStringList());
            // The faces are half of it, and so come first.
            const QImage bar = dialog.findChild<QWidget*>("roomBar")->grab().toImage();
            const int images = countPixels(bar, QColor(0xe69f00));
            QCOMPARE(qRound(10.0 * images / bar.width() / bar.height()), 5);
            QCOMPARE(bar.pixelColor(1, 1), QColor(0xe69f00));
            dialog.findChild<QRadioButton*>("site")->click();
            answerFile(zip);
            studio.click("write");
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("outcome")->text(), sizeText(QFileInfo(zip).size()));
        });
        studio.trigger("export");
        const Project& project = studio.window.document().project();
        QVERIFY(readFile(zip, 1 << 24) == packGame(project, Target::Site, ExportCheck(project)));
    }

    void aSmallGameWithTooManyFilesIsMadeLargeFromTheDialog()
    {
        Game game;
        for (int number = 0; number <= limits::kAssetFiles; ++number)
            game.file(fill("assets/%1.png", number), pngOf(sheetOfColours({"red"}, 1)));
        Studio studio(game.project);
        bool canExport = false;
        onDialog<ExportDialog>([&](ExportDialog& first) {
            QVERIFY(!first.findChild<QPushButton*>("write")->isEnabled());
            QTest::mouseClick(first.findChild<QPushButton*>("makeLarge"), Qt::LeftButton);
            onDialog<ExportDialog>([&](ExportDialog& second) {
                canExport = second.findChild<QPushButton*>("write")->isEnabled();
                second.reject();
            });
        });
        studio.trigger("export");
        QVERIFY(canExport);
        QCOMPARE(studio.window.document().project().settings.budget, Budget::Large);
        studio.window.document().undoStack().setClean();
    }

    void thePlayerOpensWhatIsDroppedOrChosenAndIsWorkedByKeyboard()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("bad.tsumiki"), "no"));
        for (const char* name : {"dodge3d", "cube"})
            VERIFY_OK(writeFile(folder.filePath(name) + ".tsumiki", *writeBundle(Game::fromTemplate(name).project)));
        PlayerWindow window;
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto drop = [&](const QString& name) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(folder.filePath(name))});
            QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&window, &event);
        };
        drop("bad.tsumiki");
        VERIFY_CONTAINS(window.overlay().property("notice").toString(), "bad.tsumiki");
        drop("cube.tsumiki");
        QCOMPARE(window.title(), Game::fromTemplate("cube").project.settings.title.shown());
        QCOMPARE(window.overlay().property("notice").toString(), QString());

        QTest::keyClick(&window, Qt::Key_Return);
        QTest::keyClick(&window, Qt::Key_Escape);
        const auto tabTo = [&](const QString& name) {
            for (int left = 20; left > 0 && window.activeFocusItem()->objectName() != name; --left)
                QTest::keyClick(&window, Qt::Key_Tab);
            QCOMPARE(window.activeFocusItem()->objectName(), name);
        };
        const double volume = Speaker::volume().level;
        tabTo("volume");
        QTest::keyClick(&window, Qt::Key_Left);
        QVERIFY(Speaker::volume().level < volume);
        tabTo("language");
        QTest::keyClick(&window, Qt::Key_Space);
        QCOMPARE(window.activeFocusItem()->property("text").toString(), "English");
        QTest::keyClick(&window, Qt::Key_F11);
        QCOMPARE(window.windowStates(), Qt::WindowFullScreen);

        answerFile(folder.filePath("dodge3d.tsumiki"));
        QTest::keyClick(&window, Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(window.title(), Game::fromTemplate("dodge3d").project.settings.title.shown());
    }

    void theLanguageMenuAsksForTheWindowAgain()
    {
        Studio studio(Game().project);
        QSignalSpy asked(&studio.window, &MainWindow::reopenRequested);
        studio.trigger("language-ja");
        QCOMPARE(asked.value(0).value(0).toString(), studio.folder());
        QCOMPARE(chosenLanguage(), "ja");
        VERIFY_CONTAINS(MainWindow().menuBar()->actions().first()->text(), "ファイル");
    }

    void thePaletteFindsAnActionOfAnotherTab()
    {
        Studio studio(Game::fromTemplate("village").project);
        const auto find = [&](const QString& words) {
            onDialog<CommandPalette>([words](CommandPalette& palette) {
                QTest::keyClicks(palette.findChild<QLineEdit*>(), words + '\r');
                if (palette.isVisible())
                    palette.reject();
            });
            studio.trigger("palette");
        };
        find("ONION sprites");
        auto* tabs = studio.window.findChild<QTabWidget*>();
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Sprites");
        QVERIFY(!studio.window.findChild<QAction*>("onion-skin")->isChecked());
        find("select-all");
        QCOMPARE(studio.editor().cursor().selection(), studio.editor().cursor().map()->heights().bounds());
    }

    void everyControlHasAnAccessibleName()
    {
        for (const char* name : {"village", "dice"}) {
            Studio studio(Game::fromTemplate(name).project);
            QStringList unnamed;
            auto* tabs = studio.window.findChild<QTabWidget*>();
            for (int tab = 0; tab < tabs->count(); ++tab) {
                studio.press(Qt::Key(QByteArray("1W234567890").at(tab)), Qt::AltModifier);
                QCOMPARE(tabs->currentIndex(), tab);
                QCoreApplication::processEvents();
                unnamed << unnamedIn(studio.window);
            }
            QVERIFY(studio.play());
            unnamed << unnamedIn(studio.window);
            studio.trigger("close");
            unnamed << unnamedIn(studio.window);
            unnamed.removeDuplicates();
            QVERIFY2(unnamed.isEmpty(), qPrintable('\n' + unnamed.join('\n')));
        }
    }
};

TSUMIKI_TEST(ShippingTest)
#include "ShippingTest.moc"
