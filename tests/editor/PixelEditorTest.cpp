#include "editor/assets/ImportDialog.h"
#include "editor/edits/NewSheets.h"
#include "editor/importing/Import.h"
#include "editor/sprites/PixelView.h"
#include "editor/sprites/SheetDialog.h"
#include "editor/sprites/Swatches.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/Viewport.h"
#include "graphics/scenery/Patterns.h"
#include "graphics/scenery/Tilesets.h"
#include "tests/files/Samples.h"
#include "tests/files/Sources.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class PixelEditorTest : public QObject {
    Q_OBJECT

    /// One of the standard colours that nothing in the templates has.
    static constexpr QRgb kPink = 0xfff07ab8;

    static const Project& projectOf(Studio& studio) { return studio.window.document().project(); }
    static SpritePixels pixelsOf(Studio& studio, const QString& sprite) { return Tilesets(projectOf(studio))[sprite]; }

    static void clickRow(QListView& list, int row)
    {
        const QModelIndex index = list.model()->index(row, 0);
        list.scrollTo(index);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    }

    static void clickPink(const QWidget& area, const QString& name)
    {
        auto* swatches = area.findChild<Swatches*>(name);
        clickRow(*swatches, static_cast<int>(swatches->colours().indexOf(kPink)));
    }

    static void dragPixels(Studio& studio, const QList<QPoint>& pixels)
    {
        auto* view = studio.shown<PixelView>();
        QList<QPoint> points;
        for (const QPoint pixel : pixels)
            points << view->mapFromScene(QPointF(pixel) + QPointF(0.5, 0.5));
        dragMouse(view->viewport(), points);
    }

    /// The last of the figures is the blank one.
    static void addCharacter(Studio& studio, bool isBlank)
    {
        studio.showTab("Sprites");
        onDialog<QDialog>([isBlank](QDialog& dialog) {
            auto* figures = dialog.findChild<QListWidget*>("figures");
            clickRow(*figures, isBlank ? figures->count() - 1 : 0);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        studio.click("new-character");
        studio.takeFocus();
    }

    static void swapForPink(Studio& studio, const QString& button)
    {
        onDialog<SheetDialog>([button](QDialog& dialog) {
            clickPink(dialog, "newColours");
            QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
        });
        studio.click("swap-colours");
    }

    static QString wornByPlayer(Studio& studio)
    {
        return projectOf(studio).settings.kinds.value(playerKindOf(projectOf(studio))).appearance.sprite;
    }

    /// Light changes a colour, but hardly its hue.
    static int pinkPixelsIn(const QImage& picture)
    {
        int count = 0;
        for (int y = 0; y < picture.height(); y += 2) {
            for (int x = 0; x < picture.width(); x += 2) {
                const QColor colour = picture.pixelColor(x, y);
                count += std::abs(colour.hsvHue() - QColor(kPink).hsvHue()) < 12 && colour.hsvSaturation() > 80 ? 1 : 0;
            }
        }
        return count;
    }

private Q_SLOTS:
    void aNewCharacterIsDrawnWhileItWalksAndWhileItIsPlayed()
    {
        Studio studio(Game::fromTemplate("blank").project);
        addCharacter(studio, true);
        QCOMPARE(wornByPlayer(studio), "character");
        QCOMPARE(studio.shown<QComboBox>("clips")->currentText(), "walk");
        clickPink(studio.window, "standardColours");
        studio.click("pixel-fill");
        dragPixels(studio, {{3, 3}});
        QCOMPARE(countPixels(pixelsOf(studio, "character").frame(1), kPink), 24 * 32);
        GameView& preview = studio.shown<LivePreview>()->findChild<Viewport*>()->view();
        QVERIFY(eventually([&] { return pinkPixelsIn(preview.grabWindow()) > 50; }));

        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.play() && studio.waitTicks(5));
        QCOMPARE(countPixels(pixelsOf(studio, "character").sheet, kPink), 0);
        // Its hearts have a few.
        const int before = pinkPixelsIn(studio.view().grabWindow());
        TimeMachine& match = studio.player()->timeMachine();
        const int tick = match.position();
        bool hasGoneBack = false;
        const QObject watcher;
        connect(&match, &TimeMachine::frameReady, &watcher,
                [&] { hasGoneBack = hasGoneBack || match.position() < tick; });
        studio.player()->pauseWithMenu();
        for (const int frame : {1, 4, 7}) {
            clickRow(*studio.shown<QListView>("frames"), frame);
            dragPixels(studio, {{3, 3}});
        }
        QVERIFY(eventually([&] { return pinkPixelsIn(studio.view().grabWindow()) > before + 50; }));
        studio.player()->setPaused(false);
        QVERIFY(studio.waitTicks(2) && !hasGoneBack);
    }

    void pixelsAreMirroredCopiedToANewFrameAndSeenThrough()
    {
        Studio studio(Game().project);
        addCharacter(studio, true);
        clickPink(studio.window, "standardColours");
        studio.shown<PixelView>()->setFocus();
        studio.press(Qt::Key_X);
        dragPixels(studio, {{2, 5}, {2, 8}});
        QCOMPARE(pixelsOf(studio, "character").frame(1).pixel(21, 7), kPink);
        QVERIFY(studio.shown<Swatches>("imageColours")->colours().contains(kPink));

        studio.press(Qt::Key_M);
        dragPixels(studio, {{0, 0}, {5, 10}});
        studio.press(Qt::Key_C, Qt::ControlModifier);
        clickRow(*studio.shown<QListView>("steps"), 1);
        studio.press(Qt::Key_O);
        const auto ghosts = [&] { return countPixels(studio.shown<PixelView>()->grab().toImage(), "#c26a80", 25); };
        QVERIFY(ghosts() > 0);
        studio.press(Qt::Key_O);
        QCOMPARE(ghosts(), 0);
        studio.shown<PixelView>()->setFocus();
        studio.press(Qt::Key_V, Qt::ControlModifier);
        dragPixels(studio, {{2, 5}, {6, 6}});
        studio.press(Qt::Key_Right);
        const QImage pasted = pixelsOf(studio, "character").frame(0);
        QVERIFY(pasted.pixel(7, 9) == kPink && countPixels(pasted, kPink) == 4);

        studio.click("pixel-add-frame");
        QCOMPARE(pixelsOf(studio, "character").frame(9), pasted);
        QCOMPARE(studio.shown<QListView>("frames")->currentIndex().row(), 9);
        QCOMPARE(studio.shown<QListWidget>("steps")->currentRow(), 2);
        studio.window.document().undoStack().setIndex(0);
        QCOMPARE(projectOf(studio), Game().project);
    }

    void theHeroIsRecolouredInOneStep()
    {
        const Project adventure = Game::fromTemplate("adventure").project;
        Studio studio(adventure);
        studio.showTab("Sprites");
        swapForPink(studio, "makeLook");
        QCOMPARE(wornByPlayer(studio), "hero-2");
        QCOMPARE(countPixels(pixelsOf(studio, "hero-2").sheet, kPink, 0),
                 countPixels(pixelsOf(studio, "hero").sheet, "#e04a3c", 0));
        studio.window.document().undoStack().undo();
        QCOMPARE(projectOf(studio), adventure);
        swapForPink(studio, "inPlace");
        QVERIFY(wornByPlayer(studio) == "hero" && countPixels(pixelsOf(studio, "hero").sheet, kPink) > 0);
    }

    void aNewLookIsOfferedWhereTheOldOneIs()
    {
        Studio studio(Game::fromTemplate("blank").project);
        addCharacter(studio, false);
        const auto offer = [](Settings& settings) {
            settings.meta.looks["outfit"].options = {{.id = "plain", .appearance = {.sprite = "character"}}};
        };
        studio.window.document().editSettings(offer, {});
        swapForPink(studio, "makeLook");
        QCOMPARE(wornByPlayer(studio), "character-2");
        QCOMPARE(projectOf(studio).settings.meta.looks.value("outfit").ids(), QStringList({"plain", "character-2"}));
    }

    void aMaterialIsDrawnOnAndTheMapShowsIt()
    {
        Game game = Game().map("0,0\n0,0");
        game.project.settings.materials = standardMaterials();
        const core::Layer paint{core::Layer::Paint};
        game.project.maps.at(kFirstMapName).editLayers().edit(paint).set({}, 1);
        Studio studio(game.project);
        studio.editor().cursor().showLayer(paint);
        clickRow(*studio.shown<QListView>("materials"), 1);
        studio.click("draw-top");
        QVERIFY(eventually([&] { return studio.shown<TiledPreview>() != nullptr; }));
        clickPink(studio.window, "standardColours");
        for (int y = 4; y < 8; ++y)
            dragPixels(studio, {{0, y}, {15, y}});
        const QImage tiled = studio.shown<TiledPreview>()->grab().toImage();
        QVERIFY(std::abs(countPixels(tiled, kPink) * 100 / (tiled.width() * tiled.height()) - 25) < 6);
        studio.trigger("show-map");
        QVERIFY(pinkPixelsIn(studio.viewportPicture()) > 20);
    }

    void itAsksBeforeItLeavesAnAsepriteFileBehind()
    {
        Studio studio(Game().project);
        studio.showTab("Sprites");
        onDialog<ImportDialog>([](ImportDialog& dialog) { dialog.findChild<QPushButton*>("import")->click(); });
        studio.drop({{"dot.ase", asepriteOfADot(255)}});
        QVERIFY(eventually([&] { return projectOf(studio).sprites().contains("dot"); }));
        studio.showTab("Sprites");
        studio.click("draw-mode");
        clickPink(studio.window, "standardColours");
        const Project imported = projectOf(studio);
        for (const auto role : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QCOMPARE(projectOf(studio), imported);
            QString question;
            onDialog<QMessageBox>([&](QMessageBox& box) {
                question = box.text();
                const QList<QAbstractButton*> buttons = box.buttons();
                buttons[box.buttonRole(buttons[0]) == role ? 0 : 1]->click();
            });
            dragPixels(studio, {{0, 0}});
            VERIFY_CONTAINS(question, "dot.ase");
        }
        dragPixels(studio, {{0, 0}});
        QCOMPARE(pixelsOf(studio, "dot").frame(0).pixel(0, 0), kPink);

        // This is what the watcher makes of the file when it is saved again.
        ImportProgress progress;
        const auto again = planImport(projectOf(studio), {studio.scratch.filePath("dot.ase")}, true, progress);
        QVERIFY(again.at(0).name != "dot.png" && again.at(0).spriteName != "dot");
    }

    void aFolderSaysWhichSheetsBecameSprites()
    {
        Studio studio(Game().project);
        const FileSet ours = Game::fromTemplate("adventure").project.assets();
        QImage nothing(8, 8, QImage::Format_ARGB32);
        nothing.fill(0);
        QVERIFY(QDir(studio.scratch.path()).mkdir("pack"));
        putFiles(studio.scratch.filePath("pack"),
                 {{"coin.png", ours.at("coin.png")},
                  {"empty.png", encoded(nothing, "PNG")},
                  {"hero.png", ours.at("hero.png")}});
        QMimeData folder;
        folder.setUrls({QUrl::fromLocalFile(studio.scratch.filePath("pack"))});
        dropOn(studio.window, folder, {600, 300});
        QVERIFY(eventually([&] { return studio.shown<QTreeWidget>("sheetReport") != nullptr; }));
        const auto summary = [&] { return studio.shown<QLabel>("sheetSummary")->text(); };
        const auto remark
            = [&](int row) { return studio.shown<QTreeWidget>("sheetReport")->topLevelItem(row)->text(1); };
        VERIFY_CONTAINS(summary(), "1 of 3");
        VERIFY_CONTAINS(remark(0), "6 × 1 cells");
        VERIFY_CONTAINS(remark(1), "transparent");
        VERIFY_CONTAINS(remark(2), "the sprite hero");
        studio.click("sliceByHand");
        VERIFY_CONTAINS(summary(), "2 of 3");
        QCOMPARE(studio.shown<QComboBox>("sprites")->currentText(), "coin");
        studio.window.document().undoStack().undo();
        VERIFY_CONTAINS(summary(), "1 of 3");
    }
};

TSUMIKI_TEST(PixelEditorTest)
#include "PixelEditorTest.moc"
