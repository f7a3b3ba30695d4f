#include "editor/edits/Things.h"
#include "editor/map/MapCursor.h"
#include "editor/map/ResizeDialog.h"
#include "project/model/References.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class MapEditorTest : public QObject {
    Q_OBJECT

    static Project flat() { return Game().map("0,0,0\n0,0,0\n0,0,0").project; }

    static void drag(QWindow& view, Qt::MouseButton button, QPoint by)
    {
        const QPoint start(view.width() / 2, view.height() / 2);
        QTest::mousePress(&view, button, {}, start);
        QTest::mouseMove(&view, start + by);
        QTest::mouseRelease(&view, button, {}, start + by);
    }

    static void turnWheel(QWindow& view, int notches)
    {
        const QPointF centre(view.width() / 2.0, view.height() / 2.0);
        QWheelEvent event(centre, view.mapToGlobal(centre), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &event);
    }

private Q_SLOTS:
    void typingMovesAsInASpreadsheetAndANumberIsOneUndoStep()
    {
        Studio studio(flat());
        HeightGrid* grid = &studio.grid();
        QTest::keyClicks(grid, "1\t2\r3\t125");
        QCOMPARE(studio.heights(), "1,2,0\n3,125,0\n0,0,0\n");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.heights(), "1,2,0\n3,0,0\n0,0,0\n");
        studio.press(Qt::Key_Y, Qt::ControlModifier);
        QTest::keyClicks(grid, "9");
        QTest::keyClick(grid, Qt::Key_Escape);
        QTest::keyClick(grid, Qt::Key_Right);
        QTest::keyClicks(grid, "47");
        QTest::keyClick(grid, Qt::Key_Backspace);
        QCOMPARE(studio.heights(), "1,2,0\n3,125,4\n0,0,0\n");
    }

    void aMapsTitleIsTypedAndUndoneAsOneStep()
    {
        Studio studio(flat());
        const auto title = [&] { return studio.window.document().map(kFirstMapName)->title(); };
        QTest::keyClicks(studio.shown<QLineEdit>("mapTitle"), "Old Mill");
        QCOMPARE(title(), Json("Old Mill"));
        studio.trigger("undo");
        QCOMPARE(title(), Json());
        QCOMPARE(studio.shown<QLineEdit>("mapTitle")->text(), "");
    }

    void aSelectionIsSetRaisedLoweredAndCleared()
    {
        Studio studio(flat());
        HeightGrid* grid = &studio.grid();
        studio.clickCell({1, 0});
        studio.clickCell({2, 1}, Qt::ShiftModifier);
        QTest::keyClicks(grid, "5++-");
        QCOMPARE(studio.heights(), "0,6,6\n0,6,6\n0,0,0\n");
        QTest::keyClick(grid, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClick(grid, Qt::Key_Delete);
        QCOMPARE(studio.heights(), "0,0,6\n0,0,6\n0,0,0\n");
    }

    void copyAndPasteSpeakSpreadsheet()
    {
        Studio studio(Game().map("1,2,3\n4,5,6\n7,8,9").project);
        studio.clickCell({1, 1}, Qt::ShiftModifier);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "1\t2\n4\t5\n");
        studio.clickCell({1, 1});
        studio.paste("0\t0\r\n");
        QCOMPARE(studio.heights(), "1,2,3\n4,0,0\n7,8,9\n");
    }

    void badInputIsNamedAndChangesNothing()
    {
        Studio studio(flat());
        const auto* problem = studio.editor().findChild<QLabel*>("problem");
        studio.paste("[[1,2],[3,<b>]]");
        QVERIFY(problem->isVisible());
        VERIFY_CONTAINS(problem->text(), "row 2, column 2 is \"<b>\"");
        QTest::keyClicks(&studio.grid(), "300");
        QVERIFY(problem->isVisible());
        VERIFY_CONTAINS(problem->text(), "\"300\"");
        QCOMPARE(studio.window.document().undoStack().count(), 0);
    }

    void zoomingKeepsClicksOnTheirCells()
    {
        Studio studio(flat());
        const double before = studio.grid().gridLayout().cellSize;
        studio.press(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(studio.grid().gridLayout().cellSize < before);
        studio.clickCell({2, 1});
        QCOMPARE(studio.editor().cursor().selection(), (core::CellRect{2, 1, 1, 1}));
    }

    void resizesAroundTheChosenAnchor()
    {
        Studio studio(Game().map("1,2").project);
        onDialog<ResizeDialog>([](ResizeDialog& dialog) {
            for (const auto& [name, digits] : {std::pair("columns", "3"), {"rows", "2"}}) {
                QTest::keyClick(dialog.findChild<QSpinBox*>(name), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.findChild<QSpinBox*>(name), digits);
            }
            QTest::mouseClick(dialog.findChildren<QToolButton*>().last(), Qt::LeftButton);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        studio.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(studio.heights(), "0,0,0\n0,1,2\n");
    }

    void aLevelsColourShowsInBothViewsAndCanBeUndone()
    {
        Studio studio(Game().map("1,1\n1,1").project);
        onDialog<QColorDialog>([](QColorDialog& dialog) {
            dialog.setCurrentColor(0xff00ff);
            dialog.accept();
        });
        studio.click("coloursFold");
        QCoreApplication::processEvents();
        auto* colours = studio.window.findChild<QListWidget*>("colours");
        QTest::mouseClick(colours->viewport(), Qt::LeftButton, {}, colours->visualItemRect(colours->item(1)).center());
        QVERIFY(countPixels(studio.viewportPicture(), "magenta") > 5000);
        QVERIFY(countPixels(studio.grid().grab().toImage(), "magenta") > 2000);
        studio.window.document().undoStack().undo();
        QCOMPARE(countPixels(studio.viewportPicture(), "magenta"), 0);
    }

    void aClickOnABlockSelectsItsCellFromAnyAngle()
    {
        Studio studio(Game().map("0,0,0,0,0\n0,0,0,2,0\n0,0,0,0,0\n0,0,0,0,0").project);
        GameView& view = studio.view();
        const core::Cell tower{3, 1};
        QSet<QPoint> places;
        for (int move = 0; move < 6; ++move) {
            drag(view, move == 2 ? Qt::MiddleButton : Qt::RightButton, move == 2 ? QPoint(20, 15) : QPoint(170, 12));
            turnWheel(view, move % 2 == 0 ? 1 : -2);
            QVERIFY(!studio.viewportPicture().isNull());
            studio.clickCell({0, 0});
            places << studio.inViewport(tower);
            QTest::mouseClick(&view, Qt::LeftButton, {}, studio.inViewport(tower));
            QCOMPARE(studio.editor().cursor().selection(), (core::CellRect{3, 1, 1, 1}));
        }
        QCOMPARE(places.size(), 6);
        QTest::keyClick(&view, '7');
        QCOMPARE(studio.editor().cursor().map()->heights().at(tower), 7);
    }

    void hoverAndSelectionShowInBothViews()
    {
        Studio studio(flat());
        const QColor selected(255, 199, 51);
        const auto inViewport = [&](const QColor& colour) { return countPixels(studio.viewportPicture(), colour, 6); };
        const int oneCell = inViewport(selected);
        studio.press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(oneCell > 50 && inViewport(selected) > 5 * oneCell);

        studio.clickCell({0, 0});
        const QImage grid = studio.grid().grab().toImage();
        QTest::mouseMove(&studio.view(), studio.inViewport({2, 1}));
        QCOMPARE(studio.editor().cursor().hover(), (core::Cell{2, 1}));
        QVERIFY(studio.grid().grab().toImage() != grid);
        studio.editor().cursor().setHover({});
        QCOMPARE(inViewport("white"), 0);
        const QPoint inGrid = studio.grid().gridLayout().rectOf({1, 1, 1, 1}).center();
        QTest::mouseMove(studio.window.windowHandle(), studio.grid().viewport()->mapTo(&studio.window, inGrid));
        QVERIFY(inViewport("white") > 50);
    }

    void aBlankProjectGetsAMapByButtonOrByPaste()
    {
        Studio studio(Game::fromTemplate("blank").project);
        studio.paste("[1,2],");
        QCOMPARE(studio.heights(), "1,2\n");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseClick(studio.window.findChild<QPushButton*>("addMap"), Qt::LeftButton);
        QCOMPARE(studio.editor().cursor().map()->heights(), core::Heightmap(16, 16));
    }

    void theViewportComesBackWhenItsHostIsKilled()
    {
        Studio studio(flat());
        const QImage before = studio.viewportPicture();
        killProcess(studio.editor().preview().session().host().processId());
        QVERIFY(eventually([&] { return studio.console().contains("stopped unexpectedly"); }));
        QTest::keyClicks(&studio.grid(), "1");
        QVERIFY(countPixels(studio.viewportPicture(), "#4ca64c") > countPixels(before, "#4ca64c") + 500);
    }

    void theSelectionStaysOnItsThingWhateverComesAndGoesAroundIt()
    {
        Document document;
        MapCursor cursor(document);
        document.open(
            {"unused", Game().map("0,0", "[{\"kind\": \"a\"}, {\"kind\": \"b\"}, {\"kind\": \"c\"}]").project});
        const Things before = cursor.map()->things();
        const ThingId second = before.begin()[1].id;
        cursor.chooseThings({second});
        document.changeThings("main", removing({before.begin()->id}), {});
        document.editProject([](Project& project) { renameEverywhere(project, Named::Kind, "b", "z"); }, {});
        document.putMap("main", cursor.map()->resized(5, 5, {}), {});
        QCOMPARE(thingsOf(*cursor.map(), cursor.chosenThings()).at(0).kind, "z");
        document.undoStack().setIndex(0);
        QVERIFY(cursor.chosenThings() == ThingSet{second} && cursor.map()->things() == before);
    }
};

TSUMIKI_TEST(MapEditorTest)
#include "MapEditorTest.moc"
