#include "editor/assets/AssetBrowser.h"
#include "editor/assets/ImportDialog.h"
#include "editor/assets/Meters.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class AssetBrowserTest : public QObject {
    Q_OBJECT

    static QListView& list(const Studio& studio) { return *studio.window.findChild<QListView*>("assets"); }

    static QString listed(const Studio& studio)
    {
        QStringList names;
        for (int row = 0; row < list(studio).model()->rowCount(); ++row)
            names << list(studio).model()->index(row, 0).data().toString();
        return names.join(' ');
    }

    static bool shows(const Studio& studio, const QString& names)
    {
        return eventually([&] { return listed(studio) == names; });
    }

    static void clickRow(QAbstractItemView& view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers,
                          view.visualRect(view.model()->index(row, 0)).center());
    }

    /// Only `a.png` is used.
    static Game threeImages()
    {
        Game game(R"({"meta": {"logo": "a.png"}, "credits": {"a.png": "Aki"}})");
        for (const char* path : {"assets/a.png", "assets/b.png", "assets/c.png"})
            game.file(path, pngOf(QSize(2, 2)));
        return game;
    }

    static Game withImages(int count)
    {
        Game game;
        for (int index = 0; index < count; ++index)
            game.file(fill("assets/%1.png", 1000 + index), pngOf(sheetOfColours({"red"}, 2)));
        return game;
    }

private Q_SLOTS:
    void severalFilesGetACreditALicenceAndAFolderAtOnce()
    {
        Studio studio(threeImages().project);
        const Settings& settings = studio.window.document().project().settings;
        studio.showTab("Assets");
        QVERIFY(shows(studio, "a.png b.png c.png"));
        clickRow(list(studio), 0);
        clickRow(list(studio), 2, Qt::ControlModifier);
        QCOMPARE(studio.shown<QLineEdit>("credit")->placeholderText(), "They differ");
        studio.type("credit", "Bo");
        studio.type("licence", "Ours");
        COMPARE_JSON(toJson(settings)["credits"], R"({"a.png": "Bo", "c.png": "Bo"})");
        COMPARE_JSON(toJson(settings)["licences"], R"({"a.png": "Ours", "c.png": "Ours"})");

        QMenu* folders = QMenu::menuInAction(studio.window.findChild<QAction*>("move-to-folder"));
        folders->popup({});
        answerName("顔 & <b>");
        QTest::keyClick(folders, Qt::Key_N);
        studio.takeFocus();
        QVERIFY(eventually([&] { return studio.shown<QComboBox>("assetGroup")->findText("顔 & <b>") > 0; }));
        studio.choose("assetGroup", "顔 & <b>");
        QCOMPARE(listed(studio), "a.png c.png");
        studio.trigger("undo");
        QVERIFY(shows(studio, "a.png b.png c.png"));
        studio.type("assetSearch", "ours C.P");
        QCOMPARE(listed(studio), "c.png");
    }

    void aFileStaysInSightWhileItsMissingCreditIsTyped()
    {
        Studio studio(threeImages().project);
        studio.showTab("Assets");
        QVERIFY(shows(studio, "a.png b.png c.png"));
        studio.choose("assetGroup", "With no credit");
        clickRow(list(studio), 0);
        studio.type("credit", "Bo");
        studio.type("assetSearch", "Bo");
        QVERIFY(shows(studio, "b.png"));
        studio.choose("assetGroup", "With no credit");
        QCOMPARE(listed(studio), "");
    }

    void unusedFilesAreDeletedTogetherAndComeBackWithUndo()
    {
        const Project original = threeImages().tileset("sheet", sheetOfColours({"red"}, 8), 8).project;
        Studio studio(original);
        studio.showTab("Assets");
        QVERIFY(shows(studio, "a.png b.png c.png sheet.png"));
        studio.choose("assetGroup", "Unused");
        QCOMPARE(listed(studio), "b.png c.png sheet.png");
        QString question;
        onDialog<QMessageBox>([&](QMessageBox& box) {
            question = box.text();
            for (QAbstractButton* button : box.buttons()) {
                if (button->text() == "Delete")
                    button->click();
            }
        });
        studio.click("deleteUnused");
        studio.takeFocus();
        VERIFY_CONTAINS(question, "deleted with their images:\n\nsheet");
        QCOMPARE(QMap(studio.window.document().project().files).keys(), QStringList{"assets/a.png"});
        QVERIFY(shows(studio, "") && !studio.shown<QPushButton>("deleteUnused"));
        studio.trigger("undo");
        QVERIFY(studio.window.document().project().files == original.files && shows(studio, "b.png c.png sheet.png"));
    }

    void aMapsCostLeadsToItsFiles()
    {
        Studio studio(largeGame({.maps = 3, .side = 16, .lines = 0, .variables = 1, .assets = 9}).project);
        studio.showTab("Assets");
        studio.shown<QTabWidget>("assetPages")->setCurrentIndex(1);
        auto* costs = studio.shown<QTreeView>("mapCosts");
        QVERIFY(eventually([&] { return costs->model()->rowCount() == 4; }));
        QCOMPARE(costs->model()->index(2, 0).data(), "map-1");
        QCOMPARE(costs->model()->index(2, 1).data(), "3");
        clickRow(*costs, 2);
        QCOMPARE(listed(studio), "music-1.wav sound-1.wav statue-1.png");
        QCOMPARE(studio.shown<QComboBox>("assetGroup")->currentText(), "On the map \"map-1\"");
    }

    void thumbnailsAreMadeOnlyForWhatIsSeen()
    {
        Studio studio(withImages(200).patch({{"budget", "large"}}).project);
        studio.showTab("Assets");
        const QAbstractItemModel& model = *list(studio).model();
        QVERIFY(eventually([&] { return model.rowCount() == 200; }));
        const auto isSeenRed = [&](int row) {
            return countPixels(list(studio).viewport()->grab(list(studio).visualRect(model.index(row, 0))).toImage(),
                               "red")
                > 1000;
        };
        list(studio).scrollToBottom();
        QVERIFY(eventually([&] { return isSeenRed(199); }));
        QCOMPARE(countPixels(model.index(100, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(96).toImage(), "red"),
                 0);
    }

    void theSixtyFifthFileOffersALargeGameInOneClick()
    {
        Studio studio(withImages(64).project);
        const Project& project = studio.window.document().project();
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("makeLarge") != nullptr; }));
        onDialog<ImportDialog>([](ImportDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>("makeLarge"), Qt::LeftButton);
        });
        studio.drop({{"more.png", pngOf(QSize(1, 1))}});
        QVERIFY(eventually([&] { return project.assetNames().size() == 65; }));
        studio.takeFocus();
        const auto& gauges = studio.window.findChild<Meters*>("budgets")->gauges();
        QVERIFY(eventually([&] { return gauges[0].limit == 4096 && !studio.shown<QPushButton>("makeLarge"); }));

        studio.trigger("undo");
        studio.trigger("undo");
        QVERIFY(project.settings.budget == Budget::Small && project.assetNames().size() == 64);
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("makeLarge") != nullptr; }));
        studio.click("makeLarge");
        QVERIFY(project.settings.budget == Budget::Large);
    }

    void aWholeLibraryOfSheetsComesInAsOneUndoStep()
    {
        Studio studio(Game(R"({"budget": "large"})").project);
        studio.showTab("Sprites");
        Document& document = studio.window.document();
        studio.drop(withImages(65).project.assets());
        QVERIFY(eventually([&] { return document.project().assetNames().size() == 65; }));
        QVERIFY(document.project().sprites().empty());
        QCOMPARE(document.undoStack().count(), 1);
    }

    void aGameThatIsMadeSmallAgainHasAProblemThatOneClickMends()
    {
        Studio studio(withImages(65).patch({{"budget", "large"}}).project);
        studio.showTab("Game settings");
        studio.choose("budget", "Small: 64 files, 20 MiB");
        const auto* problems = studio.window.findChild<QDockWidget*>("problems");
        auto* offer = problems->findChild<QPushButton*>("makeLarge");
        QVERIFY(eventually([&] { return offer->isVisible() && problems->windowTitle() == "Problems (1)"; }));
        QTest::mouseClick(offer, Qt::LeftButton);
        QVERIFY(eventually([&] { return !offer->isVisible() && problems->windowTitle() == "Problems"; }));
    }
};

TSUMIKI_TEST(AssetBrowserTest)
#include "AssetBrowserTest.moc"
