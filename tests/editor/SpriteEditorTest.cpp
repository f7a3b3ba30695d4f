#include "editor/edits/SpriteEdits.h"
#include "editor/library/Library.h"
#include "editor/sprites/SheetView.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/Viewport.h"
#include "tests/files/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class SpriteEditorTest : public QObject {
    Q_OBJECT

    static QByteArray heroSheet() { return Game::fromTemplate("village").project.assets().at("hero.png"); }
    static Sprite spriteOf(Studio& studio)
    {
        return readSprite(studio.window.document().project().sprites()["hero"]).value_or(Sprite());
    }

    static bool dropSheet(Studio& studio, const FileSet& files)
    {
        studio.drop(files);
        return eventually(
            [&] { return studio.shown<QSpinBox>("cellWidth") && studio.shown<QSpinBox>("cellWidth")->isEnabled(); });
    }

    static void dragOnSheet(Studio& studio, QPointF from, QPointF to)
    {
        auto* view = studio.window.findChild<SheetView*>();
        dragMouse(view->viewport(),
                  {view->mapFromScene(from), view->mapFromScene((from + to) / 2), view->mapFromScene(to)});
    }

    /// Where in its sheet the one sprite of the latest frame is, in cells of the hero's.
    static QPoint cellDrawn(const Scene& scene)
    {
        for (const Batch& batch : scene.frame().batches) {
            if (const QVector4D area = reinterpret_cast<const Instance*>(batch.instances.constData())->data;
                batch.material->isSheet)
                return {qRound(area.x() / 40), qRound(area.y() / 56)};
        }
        return {-1, -1};
    }

private Q_SLOTS:
    void aDroppedSheetWalksInAllEightDirections()
    {
        Studio studio(Game::fromTemplate("blank").project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        QCOMPARE(spriteOf(studio).preset, "wolf8");
        studio.click("playAs");
        QVERIFY(studio.play());
        QVERIFY(eventually([&] { return countPixels(studio.view().grabWindow(), "#e04a3c") > 100; }));

        using enum Qt::Key;
        const std::vector<std::pair<QList<Qt::Key>, QPoint>> ways{{{Key_Down}, {0, 0}},
                                                                  {{Key_Up}, {0, 3}},
                                                                  {{Key_Left}, {0, 1}},
                                                                  {{Key_Right}, {0, 2}},
                                                                  {{Key_Down, Key_Left}, {3, 0}},
                                                                  {{Key_Up, Key_Right}, {3, 3}},
                                                                  {{Key_Down, Key_Right}, {3, 1}},
                                                                  {{Key_Up, Key_Left}, {3, 2}}};
        const auto shows = [&](QPoint cell) {
            return eventually([&] { return cellDrawn(studio.player()->session().scene()) == cell; });
        };
        for (const auto& [keys, first] : ways) {
            for (const Qt::Key key : keys)
                QTest::keyPress(&studio.view(), key);
            QVERIFY(shows(first) && shows(first + QPoint(2, 0)));
            // QTest would let a tick pass between the two.
            for (const Qt::Key key : keys) {
                QKeyEvent release(QEvent::KeyRelease, key, {});
                QCoreApplication::sendEvent(&studio.view(), &release);
            }
            QVERIFY(shows(first + QPoint(1, 0)));
        }
    }

    void thePreviewIsSteeredWithTheArrowKeys()
    {
        Studio studio(Game().project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        GameView& view = studio.shown<LivePreview>()->findChild<Viewport*>()->view();
        const auto capOnTheRight = [&] {
            return countPixels(view.grabWindow().copy(view.width() * 2 / 3, 0, view.width() / 3, view.height()),
                               "#e04a3c");
        };
        QVERIFY(eventually([&] { return countPixels(view.grabWindow(), "#e04a3c") > 30; }));
        QCOMPARE(capOnTheRight(), 0);
        QTest::keyPress(&view, Qt::Key_Right);
        QVERIFY(eventually([&] { return capOnTheRight() > 10; }));
    }

    void whatOtherSpritesTakeOfASheetIsNotLeftOver()
    {
        Game game;
        borrow(game.project, Named::Sprite, "chest");
        Studio studio(game.project);
        studio.showTab("Sprites");
        QVERIFY(eventually([&] { return studio.shown<QLabel>("note")->text().contains("No pixel is left over"); }));
    }

    void cutsAreTypedDraggedAndUndone()
    {
        Studio studio(Game().project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        const Sprite detected = spriteOf(studio);
        studio.type("cellWidth", "50");
        QCOMPARE(spriteOf(studio).grid->columns, 4);
        VERIFY_CONTAINS(studio.shown<QLabel>("note")->text(), "lie in no frame");
        studio.type("cellHeight", "500");
        VERIFY_CONTAINS(studio.shown<QLabel>("note")->text(), "do not fit");
        dragOnSheet(studio, {100, 30}, {80, 30});
        QVERIFY(spriteOf(studio) == detected);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(spriteOf(studio).grid->cell.width(), 50);

        auto* readings = studio.shown<QListWidget>("readings");
        for (const int row : {0, readings->count() - 1}) {
            readings->scrollToItem(readings->item(row));
            QTest::mouseClick(readings->viewport(), Qt::LeftButton, {},
                              readings->visualItemRect(readings->item(row)).center());
            QCoreApplication::processEvents();
        }
        dragOnSheet(studio, {20, 55}, {20, 40});
        QVERIFY(!spriteOf(studio).grid && spriteOf(studio).clips == detected.clips);
        QCOMPARE(spriteOf(studio).frames[0].area, QRect(0, 0, 40, 40));

        studio.click("pivot");
        dragOnSheet(studio, {60, 20}, {50, 28});
        QCOMPARE(*spriteOf(studio).pivot, QPointF(0.25, 0.5));
        studio.click("eyedropper");
        dragOnSheet(studio, {20, 9}, {20, 9});
        QCOMPARE(spriteOf(studio).colourKey, QImage::fromData(heroSheet()).pixel(20, 9) & RGB_MASK);
        studio.window.document().undoStack().setIndex(0);
        QCOMPARE(studio.window.document().project(), Game().project);
    }

    void aClipIsPickedReorderedTimedAndMirrored()
    {
        Studio studio(Game().project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        answerName("wave");
        studio.shown<QComboBox>("clips")->parentWidget()->findChild<QAction*>("add")->trigger();
        studio.choose("directionCount", "4 directions");
        studio.choose("direction", "← Left");
        studio.click("pick-frames");
        for (const int x : {20, 60, 100})
            dragOnSheet(studio, QPointF(x, 80), QPointF(x, 80));
        studio.click("later");
        studio.type("duration", "400");
        studio.choose("mode", "Ping-pong");
        const auto ghostPixels = [&] {
            return countPixels(studio.shown<QLabel>("currentStep")->pixmap().toImage(), QColor(70, 150, 255), 3);
        };
        QVERIFY(ghostPixels() > 0);
        studio.click("onion-skin");
        QCOMPARE(ghostPixels(), 0);
        studio.choose("direction", "→ Right");
        studio.choose("mirror", "Mirror of ← Left");
        COMPARE_JSON(
            Json::parse(writeSprite(spriteOf(studio)))["clips"]["wave"],
            R"({"mode": "ping-pong", "directions": {"down": {}, "right": {"mirror": "left"}, "up": {}, "left": {"frames": [7, 6, 8], "durations": [150, 400, 150]}}})");
    }

    void directionsAreSetByClickingRowsOrColumns()
    {
        Studio studio(Game().project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        answerName("wave");
        studio.shown<QComboBox>("clips")->parentWidget()->findChild<QAction*>("add")->trigger();
        for (const char* tool : {"pick-row", "pick-column"}) {
            studio.click(tool);
            dragOnSheet(studio, QPointF(60, 80), QPointF(60, 80));
        }
        Json directions = Json::parse(writeSprite(spriteOf(studio)))["clips"]["wave"]["directions"];
        COMPARE_JSON((Json{directions["down"]["frames"], directions["right"]["frames"]}),
                     "[[6, 7, 8, 9, 10, 11], [1, 7, 13, 19]]");
    }

    void aDroppedAtlasBringsItsImage()
    {
        Studio studio(Game().project);
        VERIFY_OK(writeFile(studio.scratch.filePath("hero.png"), heroSheet()));
        QVERIFY(dropSheet(studio,
                          {{"list.xml",
                            "<TextureAtlas imagePath='Hero.PNG'><SubTexture name='hop' x='3' y='4' width='5' "
                            "height='6'/></TextureAtlas>"}}));
        QCOMPARE(spriteOf(studio).frames.at(0).area, QRect(3, 4, 5, 6));
        QCOMPARE(spriteOf(studio).clips.at(0).name, "hop");
    }

    void slicingASheetAgainKeepsItsSpriteAndItsClips()
    {
        Studio studio(Game().project);
        QVERIFY(dropSheet(studio, {{"hero.png", heroSheet()}}));
        answerName("wave");
        studio.shown<QComboBox>("clips")->parentWidget()->findChild<QAction*>("add")->trigger();
        const Sprite edited = spriteOf(studio);
        onDialog<QInputDialog>([](QInputDialog& dialog) { dialog.accept(); });
        studio.shown<QComboBox>("sprites")->parentWidget()->actions().at(1)->trigger();
        const Document& document = studio.window.document();
        QVERIFY(document.project().sprites().contains("hero-2") && spriteOf(studio) == edited);

        // As the command and a dropped atlas do it.
        Sprite sliced = *readSprite(document.project().sprites().at("hero-2"));
        QCOMPARE(placeSlicing(document, sliced, false).first, "hero-3");
        sliced.clips = {{"hop"}};
        const auto [name, joined] = placeSlicing(document, sliced, true);
        QCOMPARE(name, "hero");
        QVERIFY(joined.clips.front().name == "hop" && joined.clips.back() == edited.clips.back());
    }
};

TSUMIKI_TEST(SpriteEditorTest)
#include "SpriteEditorTest.moc"
