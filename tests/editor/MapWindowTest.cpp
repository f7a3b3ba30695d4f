#include "editor/map/CellReadout.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/widgets/Notice.h"
#include "editor/widgets/ToolRibbon.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/EventWriter.h"

#include <QQuickItem>

using namespace tsumiki;

class MapWindowTest : public QObject {
    Q_OBJECT

    /// Nine cells each way.
    static Project meadow(const char* things = "[]", const char* settings = "{}")
    {
        return Game(settings).map(QByteArray("0,0,0,0,0,0,0,0,0\n").repeated(9), things).project;
    }

    static Project barnyard()
    {
        return meadow(
            R"([{"kind": "barn", "id": "old-barn", "x": 0, "z": 0, "route": [{"x": 3000, "z": -2000}]}])",
            R"({"kinds": {"barn": {"solid": true, "appearance": {"shape": "box", "size": [5000, 500, 3000]}}}})");
    }

    static QString textOf(const Studio& studio, const QString& label)
    {
        const QLabel* shown = studio.shown<QLabel>(label);
        return shown ? shown->text() : QString();
    }

    static QImage pictureOfCell(const Studio& studio, core::Cell cell)
    {
        return studio.grid()
            .viewport()
            ->grab(studio.grid().gridLayout().rectOf({cell.column, cell.row, 1, 1}))
            .toImage();
    }

    /// Where its first cell is in the view, and for z how large it is there.
    static QVector3D placeOfMap(const Studio& studio)
    {
        static_cast<void>(studio.viewportPicture());
        const QPoint corner = studio.inViewport({0, 0});
        const QPoint across = studio.inViewport({8, 8});
        return QVector3D(QVector2D(corner), static_cast<float>(QLineF(corner, across).length()));
    }

private Q_SLOTS:
    void theLayoutsAreNamedHaveKeysAndAreRemembered()
    {
        Studio studio(meadow());
        const int shared = studio.grid().width();
        studio.click("layout-grid");
        QVERIFY(eventually([&] { return studio.grid().width() > 2 * shared && !studio.view().isVisible(); }));
        studio.press(Qt::Key_6, Qt::ControlModifier);
        QVERIFY(eventually([&] { return studio.view().width() > 2 * shared && !studio.grid().isVisible(); }));
        QVERIFY(studio.play());
        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!studio.viewportPicture().isNull() && !studio.grid().isVisible());

        const Studio next(meadow());
        QVERIFY(next.view().isVisible() && !next.grid().isVisible());
    }

    void withNoGridOneStillSelectsTypesAndSculpts()
    {
        Studio studio(meadow());
        const auto heightAt = [&](core::Cell cell) { return studio.editor().cursor().map()->heights().at(cell); };
        studio.press(Qt::Key_6, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_2, Qt::Key_Tab, Qt::Key_3})
            studio.press(key);
        QCOMPARE(heightAt({1, 1}), 2);
        QCOMPARE(heightAt({2, 1}), 3);
        QVERIFY(studio.shown<QComboBox>("layer") && textOf(studio, "toolHint").contains("Type a height"));

        QVERIFY(!studio.viewportPicture().isNull());
        const QPoint pastTheEdge = 2 * studio.inViewport({8, 4}) - studio.inViewport({7, 4});
        dragMouse(&studio.view(), {studio.inViewport({6, 3}), pastTheEdge});
        QCOMPARE(studio.editor().cursor().selection(), (core::CellRect{6, 3, 3, 2}));
        studio.click("raise");
        QVERIFY(!studio.viewportPicture().isNull());
        dragMouse(&studio.view(), {studio.inViewport({4, 5})});
        QCOMPARE(heightAt({4, 5}), 1);
        QCOMPARE(studio.shown<CellReadout>()->text(), "Row 6, column 5, height 1");
    }

    void arrowsInTheViewGoByThePictureAndTheCameraKeepsUp()
    {
        Studio studio(meadow());
        MapCursor& cursor = studio.editor().cursor();
        studio.clickCell({4, 4});
        for (int quarter = 0; quarter < 4; ++quarter) {
            QVERIFY(!studio.viewportPicture().isNull());
            const QPoint before = studio.inViewport(cursor.current());
            QTest::keyClick(&studio.view(), Qt::Key_Right);
            const QPoint step = studio.inViewport(cursor.current()) - before;
            QVERIFY(step.x() > std::abs(step.y()));
            for (int press = 0; press < 6; ++press)
                QTest::keyClick(&studio.grid(), Qt::Key_Right, Qt::AltModifier);
        }
        QCOMPARE(cursor.current(), (core::Cell{4, 4}));

        studio.editor().preview().zoom(10);
        QVERIFY(!studio.viewportPicture().isNull());
        QTest::keyClick(&studio.view(), Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(studio.viewportPicture().rect().contains(studio.inViewport({0, 4})));
    }

    void twoFingersGoRoundSlideAndPinch()
    {
        Studio studio(meadow());
        GameView& view = studio.view();
        const QPointF middle(view.width() / 2.0, view.height() / 2.0);
        const auto scroll = [&](QPoint by, Qt::KeyboardModifiers modifiers) {
            QWheelEvent event(middle, middle, by, by, {}, modifiers, Qt::ScrollUpdate, false);
            QApplication::sendEvent(&view, &event);
            return placeOfMap(studio);
        };
        const QVector3D start = placeOfMap(studio);
        QVERIFY(scroll({0, 120}, Qt::ShiftModifier).y() > start.y() + 10);
        QCOMPARE(scroll({0, -120}, Qt::ShiftModifier), start);
        QVERIFY(std::abs(scroll({240, 5}, {}).x() - start.x()) > 10);
        QCOMPARE(scroll({-240, 5}, {}), start);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, middle, middle,
                                  middle, 0.3, {});
        QApplication::sendEvent(&view, &pinch);
        QVERIFY(placeOfMap(studio).z() > 1.2F * start.z());
    }

    void edgesAreSmoothAtRestUnlessThatIsTurnedOff()
    {
        Studio studio(Game().map("0,0,0\n0,2,0\n0,0,0").project);
        const auto picture = [&] { return studio.view().rootObject()->property("picture").value<QObject*>(); };
        const QImage rough = studio.viewportPicture();
        QVERIFY(studio.window.findChild<QAction*>("smooth-edges")->isChecked());
        studio.trigger("smooth-edges");
        studio.trigger("smooth-edges");
        QVERIFY(eventually([&] { return picture()->property("resolution") == 2; }));
        QVERIFY(studio.viewportPicture() != rough);
        studio.trigger("smooth-edges");
        QCOMPARE(studio.viewportPicture(), rough);
    }

    void theSelectionShowsThroughARoof()
    {
        Project project = meadow();
        Map& map = project.maps.at(kFirstMapName);
        map.editLayers().edit({core::Layer::Bottom, 0}) = core::Grid(9, 9, 2);
        map.editLayers().edit({core::Layer::Top, 0}) = core::Grid(9, 9, 3);
        Studio studio(project);
        const auto nearGround = [&] {
            const QImage picture = studio.viewportPicture();
            return picture.copy(QRect(studio.inViewport({4, 2}) - QPoint(20, 12), QSize(40, 24)));
        };
        studio.clickCell({8, 8});
        studio.editor().cursor().setHover({});
        const QImage before = nearGround();
        studio.editor().cursor().moveTo({4, 2});
        QVERIFY(nearGround() != before);
        VERIFY_CONTAINS(textOf(studio, "selectionDetails"), "Roof or bridge 1, from 2 up to 3");
    }

    void everyToolHasAWordAndAllFitInOneRow()
    {
        Studio studio(meadow());
        const auto* ribbon = studio.shown<ToolRibbon>();
        QSet<QAction*> offered;
        for (const QToolButton* button : ribbon->findChildren<QToolButton*>()) {
            offered << button->defaultAction();
            QVERIFY(ribbon->rect().contains(button->geometry()) && button->y() < 10);
            QVERIFY(button->height() > 20 + button->fontMetrics().height());
        }
        for (QAction* tool : studio.editor().toolActions())
            QVERIFY(!tool || offered.contains(tool));
    }

    void digitsAreFaintWhereTheGroundIsLevel()
    {
        Studio studio(Game().map("0,0,0,0,0\n0,8,8,8,0\n0,8,8,8,0\n0,8,8,8,0\n0,0,0,0,0").project);
        const auto contrastIn = [&](core::Cell cell) {
            const QImage picture = pictureOfCell(studio, cell);
            int most = 0;
            for (int x = 4; x < picture.width() - 4; ++x)
                most = std::max(most,
                                std::abs(qGray(picture.pixel(x, picture.height() / 2)) - qGray(picture.pixel(3, 3))));
            return most;
        };
        QVERIFY(contrastIn({2, 2}) > 0 && 2 * contrastIn({2, 2}) < contrastIn({1, 2}));
    }

    void aLargeSolidShowsItsFootprintAndIsChosenByIt()
    {
        Studio studio(barnyard());
        const auto isCovered = [&](core::Cell cell) {
            return pictureOfCell(studio, cell) != pictureOfCell(studio, {7, 7});
        };
        QVERIFY(isCovered({2, 4}) && !isCovered({4, 1}));
        QVERIFY(countPixels(studio.viewportPicture(), QColor(250, 125, 60), 30) > 100);
        studio.press(Qt::Key_O);
        studio.clickCell({2, 4});
        QCOMPARE(textOf(studio, "chosenTitle"), "barn");
        studio.type("facing", "90");
        studio.clickCell({0, 0});
        QVERIFY(isCovered({4, 2}) && !isCovered({1, 4}));
        studio.clickCell({4, 2});
        studio.press(Qt::Key_Delete);
        QCOMPARE(countPixels(studio.viewportPicture(), QColor(250, 125, 60), 30), 0);
    }

    void theInspectorShowsWhatIsChosenInRowsAndColumns()
    {
        Studio studio(barnyard());
        QVERIFY(studio.shown<QLineEdit>("mapTitle") && !studio.shown<QListWidget>("colours"));
        QCOMPARE(textOf(studio, "selectionTitle"), "Row 1, column 1");
        studio.click("copy-place");
        QCOMPARE(QApplication::clipboard()->text(), "{ x: -4000, y: 0, z: -4000 }");

        studio.dragInGrid({{1, 0}, {3, 1}});
        VERIFY_CONTAINS(textOf(studio, "selectionDetails"), "Rows 1 to 2, columns 2 to 4\n0 block");
        QVERIFY(!studio.shown<QLineEdit>("mapTitle"));
        studio.click("raise");
        QVERIFY(studio.shown<QSpinBox>("brushSize") && textOf(studio, "selectionTitle").isEmpty());

        studio.click("things");
        studio.clickCell({4, 4});
        VERIFY_CONTAINS(textOf(studio, "routeStops"), "Row 3, column 8");
        studio.type("thingColumn", "3");
        QCOMPARE(studio.editor().cursor().map()->things().begin()->x, -2000);
        VERIFY_CONTAINS(textOf(studio, "routeStops"), "Row 3, column 6");
        QTest::keyClick(&studio.grid(), Qt::Key_Escape);
        QVERIFY(studio.shown<QLineEdit>("mapTitle") && !studio.shown<QSpinBox>("thingColumn"));
    }

    void errorsAndWarningsDifferAndSpeakTheAuthorsWords()
    {
        Studio studio(meadow(R"([{"kind": "a", "id": "twin"}, {"kind": "a", "id": "twin"}])",
                             R"({"kinds": {"a": {"appearance": {"model": "gone.glb"}}}})"));
        QVERIFY(eventually([&] { return studio.shown<QToolButton>("errorCount") != nullptr; }));
        VERIFY_CONTAINS(studio.shown<QToolButton>("errorCount")->text(), "1 error");
        VERIFY_CONTAINS(studio.shown<QToolButton>("warningCount")->text(), "1 warning");
        const QAbstractItemModel& rows = *studio.window.findChild<ProblemsPanel*>()->model();
        QVERIFY(rows.index(0, 0).data().toString().startsWith("The kind a (Model) names \"gone.glb\""));
        const auto signOf
            = [&](int row) { return rows.index(row, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(32).toImage(); };
        QVERIFY(countPixels(signOf(0), "#e5484d") > 200 && countPixels(signOf(1), "#e5484d") == 0);
        QVERIFY(signOf(0).createAlphaMask() != signOf(1).createAlphaMask());
        studio.paste("[[1,x]]");
        QCOMPARE(studio.shown<Notice>("problem")->severity(), Severity::Error);
    }

    void anEventsFormTurnsToTheNextThingAndWritesThere()
    {
        EventWriter studio(meadow(R"([{"kind": "a", "id": "one", "events": [{"on": "talk", "once": true, "do": []}]},
                                      {"kind": "a", "id": "two", "x": 1000, "events": [{"on": "press", "key": "KeyB", "do": []}]}])",
                                  R"({"kinds": {"a": {}}})"));
        const auto choose = [&](const QString& id) {
            clickRowNamed(*studio.shown<QTreeView>("ownerTree"), id);
            return eventually([&] { return textOf(studio, "eventOwner").startsWith(id); });
        };
        QVERIFY(choose("one"));
        const QPointer once = studio.shown<QCheckBox>("once");
        QVERIFY(once->isChecked() && choose("two"));
        QVERIFY(once == studio.shown<QCheckBox>("once") && !once->isChecked());
        QCOMPARE(studio.shown<QComboBox>("key")->currentText(), "B");
        once->click();
        const Things& things = studio.editor().cursor().map()->things();
        QCOMPARE(things.begin()[1].events[0].value("once", false), true);
        QCOMPARE(things.begin()[0].events[0]["on"], Json("talk"));
    }
};

TSUMIKI_TEST(MapWindowTest)
#include "MapWindowTest.moc"
