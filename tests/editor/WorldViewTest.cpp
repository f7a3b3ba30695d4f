#include "editor/edits/Doors.h"
#include "editor/edits/MapEdits.h"
#include "editor/events/EventsPanel.h"
#include "project/model/Joins.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/WorldTab.h"

using namespace tsumiki;

/// The World tab, by mouse and keys.
class WorldViewTest : public QObject {
    Q_OBJECT

    using Side = core::Side;

    class Traveller : public Studio, public WorldTab {
    public:
        explicit Traveller(const Project& project = Yard().another("field", "[]").another("pond", "[]").project)
            : Studio(project), WorldTab(static_cast<Studio&>(*this))
        {
            press(Qt::Key_W, Qt::AltModifier);
            QVERIFY(eventually([this] { return canvas().isVisible(); }));
            canvas().zoom(-2);
        }

        using Studio::click;
        using WorldTab::click;

        Document& document() { return window.document(); }
        int steps() { return document().undoStack().index(); }
        void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
        Neighbour neighbour(const QString& map, Side side) { return document().map(map)->neighbours()[side]; }
        void clickOn(const QLineF& line) const { click(canvas().camera().toWidget(line.center()).toPoint()); }

        void tick(const QString& name) { QTest::keyClick(shown<QCheckBox>(name), Qt::Key_Space); }

        /// As a click would, it takes the focus from the canvas, where Enter opens the map.
        void pickIn(const QString& comboBox, const QString& text)
        {
            shown<QComboBox>(comboBox)->setFocus();
            choose(comboBox, text);
        }

        void pickFromMenu(QPoint point, const QString& name)
        {
            QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas().mapToGlobal(point));
            QApplication::sendEvent(&canvas(), &event);
            QWidget* menu = QApplication::activePopupWidget();
            QVERIFY(menu);
            QList<QAction*> actions = menu->actions();
            for (const QAction* action : menu->actions()) {
                if (const QMenu* inner = QMenu::menuInAction(action))
                    actions << inner->actions();
            }
            menu->close();
            const auto found = std::ranges::find(actions, name, &QObject::objectName);
            QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(name));
            (*found)->trigger();
            takeFocus();
        }
    };

private Q_SLOTS:
    void mapsJoinWhenDraggedTogetherAndPartWhenDraggedApart()
    {
        Traveller studio;
        const Project original = studio.document().project();
        const core::CellRect pond = studio.areaOf("pond");
        // It is let go a cell short, and snaps.
        const core::CellRect beside = core::cellsBeside(studio.areaOf("main"), Side::North, 4, studio.areaOf("field"));
        studio.drag("field", beside.corner() + core::Cell{0, -1} - studio.areaOf("field").corner());
        QCOMPARE(studio.neighbour("main", Side::North), (Neighbour{"field", 4}));
        QCOMPARE(studio.neighbour("field", Side::South), (Neighbour{"main", -4}));
        QCOMPARE(studio.areaOf("pond"), pond);
        QCOMPARE(studio.world().unreached(), QStringList{"pond"});

        studio.drag("main", {-9, 0}, Qt::ShiftModifier);
        QCOMPARE(studio.areaOf("field"), shifted(beside, {-9, 0}));
        QCOMPARE(studio.neighbour("main", Side::North), (Neighbour{"field", 4}));

        studio.drag("field", {0, -8});
        QVERIFY(studio.world().layout().joins.empty());
        QCOMPARE(studio.steps(), 3);
        studio.undo();
        QCOMPARE(studio.areaOf("field"), shifted(beside, {-9, 0}));
        studio.undo();
        studio.undo();
        QVERIFY(studio.document().project() == original);

        // Escape drops a drag, and a click moves nothing.
        QTest::mousePress(&studio.canvas(), Qt::LeftButton, {}, studio.gripOf("pond"));
        QTest::mouseMove(&studio.canvas(), studio.gripOf("main"));
        studio.press(Qt::Key_Escape);
        QTest::mouseRelease(&studio.canvas(), Qt::LeftButton, {}, studio.gripOf("main"));
        studio.click(studio.gripOf("field"));
        QCOMPARE(studio.steps(), 0);
        QCOMPARE(studio.world().chosenMap(), "field");
    }

    void aDoorIsDrawnChangedAndDeleted()
    {
        Traveller studio;
        studio.press(Qt::Key_D);
        dragMouse(&studio.canvas(), {studio.pointOf("main", {8, 2}), studio.pointOf("field", {3, 7})});
        QCOMPARE(studio.steps(), 1);
        QCOMPARE(studio.world().arrows().size(), 1U);
        const DoorArrow made = *studio.world().chosen<DoorArrow>();
        QCOMPARE(made.there.fromCell, (core::Cell{8, 2}));
        QCOMPARE(made.endCell(), (core::Cell{3, 7}));
        QVERIFY(made.back);

        studio.tick("doorBothWays");
        QVERIFY(!studio.world().chosen<DoorArrow>()->back);
        QCOMPARE(studio.document().map("field")->things().size(), 1);
        studio.tick("doorBothWays");
        QVERIFY(studio.world().chosen<DoorArrow>()->back);
        studio.pickIn("doorKind", "Nothing: it is not seen");
        QCOMPARE(studio.document().map("main")->things().at(made.there.thing).kind, "mark");

        studio.click("world-move");
        studio.click(studio.gripOf("pond"));
        const QPolygonF bow = bowOf(lineOf(studio.world().layout(), studio.world().arrows().at(0)));
        studio.click(studio.canvas().camera().toWidget(bow.at(4)).toPoint());
        QVERIFY(studio.world().chosen<DoorArrow>());
        studio.canvas().setFocus();
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.world().arrows().empty());
        QCOMPARE(studio.document().map("main")->things().size(), 1);
        QVERIFY(studio.document().map("field")->things().empty());

        // One way, by two clicks.
        studio.click("world-door");
        studio.tick("newDoorBothWays");
        studio.click(studio.pointOf("pond", {1, 1}));
        studio.click(studio.pointOf("main", {2, 2}));
        QCOMPARE(studio.world().arrows().at(0).endCell(), (core::Cell{2, 2}));
        QVERIFY(!studio.world().arrows().at(0).back);
        studio.click("world-events");
        QVERIFY(studio.shown<EventsPanel>());
    }

    void theInspectorJoinsShiftsAndParts()
    {
        Traveller studio;
        studio.click(studio.gripOf("pond"));
        QVERIFY(studio.shown<QLabel>("unreachedWarning"));
        studio.click(studio.gripOf("main"));
        const core::CellRect main = studio.areaOf("main");
        studio.pickIn("world-south", "pond");
        QCOMPARE(studio.areaOf("main"), main);
        QCOMPARE(studio.areaOf("pond"), shifted(main, {0, 11}));

        studio.clickOn(seamsOf(studio.world().layout(), studio.world().layout().joins.at(0)).front());
        studio.type("joinOffset", "-3");
        QCOMPARE(studio.neighbour("pond", Side::North), (Neighbour{"main", 3}));
        QCOMPARE(studio.areaOf("pond"), shifted(main, {-3, 11}));
        studio.click("world-part");
        QVERIFY(studio.world().layout().joins.empty());
        QVERIFY(!overlap(studio.areaOf("pond").grown(1), studio.areaOf("main")));

        clickRowNamed(*studio.shown<QListWidget>("unreachedMaps"), "field");
        QVERIFY(eventually([&] { return studio.world().chosenMap() == "field"; }));
    }

    void theMenuAddsRenamesDuplicatesAndDeletes()
    {
        Traveller studio(Game::fromTemplate("adventure").project);
        answerName("meadow");
        studio.pickFromMenu(studio.gripOf("village"), "world-add-south");
        QCOMPARE(studio.neighbour("village", Side::South), (Neighbour{"meadow"}));
        QCOMPARE(studio.document().map("meadow")->layers().bounds(),
                 studio.document().map("village")->layers().bounds());
        const core::CellRect meadow = studio.areaOf("meadow");
        answerName("lea");
        studio.pickFromMenu(studio.gripOf("meadow"), "world-rename");
        QCOMPARE(studio.areaOf("lea"), meadow);
        answerName("heath");
        studio.pickFromMenu(studio.gripOf("lea"), "world-duplicate");
        QCOMPARE(studio.world().chosenMap(), "heath");
        studio.pickFromMenu(studio.gripOf("heath"), "world-delete");
        QVERIFY(!studio.document().map("heath"));
        answerName("attic");
        studio.pickFromMenu({3, 3}, "world-add-here");
        QCOMPARE(studio.world().unreached(), QStringList{"attic"});
        QCOMPARE(studio.steps(), 5);

        QTest::mouseDClick(&studio.canvas(), Qt::LeftButton, {}, studio.pointOf("cave", {4, 6}));
        QVERIFY(studio.editor().isVisible());
        QCOMPARE(studio.editor().cursor().mapName(), "cave");
        QCOMPARE(studio.editor().cursor().current(), (core::Cell{4, 6}));
    }

    void theKeysChooseJoinAndOpen()
    {
        Project project = Yard().another("field", "[]").project;
        project.maps.at("main").setWorldPlace(core::Cell{0, 0});
        project.maps.at("field").setWorldPlace(core::Cell{30, 2});
        Traveller studio(project);
        QCOMPARE(studio.world().chosenMap(), "main");
        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(studio.neighbour("main", Side::East), (Neighbour{"field", 2}));
        studio.press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(studio.neighbour("main", Side::East), (Neighbour{"field", 1}));

        const double zoom = studio.canvas().camera().zoom;
        studio.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(studio.canvas().camera().zoom > zoom);
        studio.press(Qt::Key_Return);
        QVERIFY(studio.editor().isVisible());
        QCOMPARE(studio.editor().cursor().mapName(), "field");
    }

    void picturesFollowEditsAndAreNotMadeWhileHidden()
    {
        Traveller studio;
        const auto shows = [&](Rgb colour) {
            return eventually(
                [&] { return studio.canvas().grab().toImage().pixelColor(studio.gripOf("field")) == QColor(colour); });
        };
        const MapColours colours;
        QVERIFY(shows(colours.of(0)));
        QVERIFY(eventually([&] { return !studio.canvas().pictures().isBusy(); }));
        QStringList changed;
        connect(&studio.canvas().pictures(), &MapPictures::changed, &studio.window,
                [&changed](const QString& map) { changed << map; });

        studio.press(Qt::Key_1, Qt::AltModifier);
        fillCells(studio.document(), "field", {0, 0, 11, 11}, 1);
        studio.document().editSettings([](Settings& settings) { settings.meta.lives = 9; }, "Lives");
        QCoreApplication::processEvents();
        QVERIFY(!studio.canvas().pictures().isBusy());
        studio.showTab("World");
        QVERIFY(shows(colours.of(1)));
        studio.undo();
        studio.undo();
        QVERIFY(shows(colours.of(0)));
        changed.removeDuplicates();
        QCOMPARE(changed, QStringList{"field"});
        studio.canvas().pictures().disconnect(&studio.window);
    }
};

TSUMIKI_TEST(WorldViewTest)
#include "WorldViewTest.moc"
