#include "editor/map/HeightsDialog.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// The House and Scatter tools and the painted generators, with the mouse.
class HouseToolsTest : public QObject {
    Q_OBJECT

    static Project field()
    {
        return Game(R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "capsule"}}}})")
            .map(QString("0,0,0,0,0,0,0,0,0,0,0\n").repeated(11),
                 R"([{"kind": "hero", "x": -2000, "z": 3000, "role": "player1"}])")
            .project;
    }

    static const Map& mapOf(const Studio& studio) { return *studio.editor().cursor().map(); }

    static qsizetype countOf(const Studio& studio, const QString& kind)
    {
        return std::ranges::count(mapOf(studio).things(), kind, &Thing::kind);
    }

private Q_SLOTS:
    void oneDragBuildsAHouseWhoseInsideIsPlayed()
    {
        Studio studio(field());
        const Project before = studio.window.document().project();
        studio.click("house");
        studio.choose("houseWalls", "Brick");
        studio.choose("houseRoofing", "Blue roof");
        studio.click("houseInside");
        studio.dragInGrid({{5, 5}, {1, 1}});
        const Project built = studio.window.document().project();
        QCOMPARE(studio.editor().cursor().mapName(), kFirstMapName);
        QCOMPARE(built.settings.materials.at(mapOf(studio).layers().at({core::Layer::Paint}, {1, 1}) - 1).name,
                 "Brick");
        QCOMPARE(built.settings.materials.at(mapOf(studio).layers().at({core::Layer::FloorPaint}, {0, 0}) - 1).name,
                 "Blue roof");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.window.document().project() == before);
        studio.trigger("redo");

        QVERIFY(studio.play());
        QTest::keyPress(&studio.view(), Qt::Key_W);
        QVERIFY(eventually([&] { return studio.snapshot()["map"] == "house-1"; }));
        QTest::keyRelease(&studio.view(), Qt::Key_W);
    }

    void aHouseIsDraggedOutInTheViewportToo()
    {
        Studio studio(field());
        studio.click("house");
        studio.choose("houseDoor", "On the left");
        studio.viewportPicture();
        dragMouse(&studio.view(), {studio.inViewport({4, 2}), studio.inViewport({8, 6})});
        QVERIFY(mapOf(studio).heights().at({8, 6}) == 2 && mapOf(studio).heights().at({4, 4}) == 0);
        QCOMPARE(countOf(studio, "door"), 1);
    }

    void scatterMixesThePickedKindsAndShiftThinsThem()
    {
        Studio studio(field());
        studio.click("scatter");
        studio.type("scatterDensity", "100");
        auto* kinds = studio.shown<QListWidget>("scatterKinds");
        clickRowNamed(*kinds, "bush");
        QTest::mouseClick(kinds->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          kinds->visualRect(rowNamed(*kinds, "flowers")).center());
        studio.dragInGrid({{2, 2}, {5, 2}, {8, 2}});
        QVERIFY(countOf(studio, "bush") > 0 && countOf(studio, "flowers") > 0 && countOf(studio, "tree") == 0);
        QCOMPARE(studio.window.document().undoStack().count(), 1);
        studio.dragInGrid({{2, 2}, {5, 2}, {8, 2}}, Qt::ShiftModifier);
        QCOMPARE(mapOf(studio).things().size(), 1);
    }

    void eachLandscapeIsPaintedInOneStep()
    {
        Studio studio(field());
        for (const char* name : {"cave", "island", "dungeon"}) {
            onDialog<HeightsDialog>([](HeightsDialog& dialog) { dialog.accept(); });
            studio.trigger(name);
            QVERIFY(mapOf(studio).layers().at({core::Layer::Paint}, {0, 0}) > 0);
            studio.window.document().undoStack().undo();
            QVERIFY(!studio.window.document().isModified());
        }
    }
};

TSUMIKI_TEST(HouseToolsTest)
#include "HouseToolsTest.moc"
