#include "editor/map/LevelDialog.h"
#include "editor/map/TileDialog.h"
#include "editor/map/TilePicker.h"
#include "importers/check/ImageCheck.h"
#include "importers/heights/HeightText.h"
#include "tests/files/Glb.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Forms.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// Layers, materials, bridges and solid things, with the mouse and the keys.
class PaintingTest : public QObject {
    Q_OBJECT

    static Game meadow(const char* things = "[]")
    {
        return Game(R"({"materials": [{"name": "red", "color": "#ff0000"}, {"name": "blue", "color": "#0000ff"}],
            "kinds": {"hero": {"body": "walker"}, "box": {"solid": true, "radius": 500, "appearance": {"shape": "box"}}}})")
            .map(QString("0,0,0,0,0\n").repeated(3), things);
    }

    static const Map& mapOf(const Studio& studio) { return *studio.editor().cursor().map(); }

    static QByteArray cellsOf(const Studio& studio, core::Layer layer)
    {
        const core::Layers& layers = mapOf(studio).layers();
        return writeHeightText(layers.copy(layer, layers.bounds()), ',').replace(',', "").replace('\n', ' ').trimmed();
    }

    static void materialFromTile(Studio& studio, int frame)
    {
        onDialog<TileDialog>([frame](TileDialog& dialog) {
            const auto* picker = dialog.findChild<TilePicker*>();
            QTest::mouseClick(picker->widget(), Qt::LeftButton, {}, picker->placeOf(frame));
            QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        });
        studio.window.findChild<QAction*>("material-from-tileset")->trigger();
    }

    /// Holds a key for at least `ticks`, and returns where the hero then is.
    static Json walk(Studio& studio, Qt::Key key, int ticks)
    {
        QTest::keyPress(&studio.view(), key);
        const bool hasWalked = studio.waitTicks(ticks);
        QTest::keyRelease(&studio.view(), key);
        Json hero = hasWalked && studio.waitTicks(2) ? studio.snapshot()["entities"][0] : Json();
        return {hero["x"], hero["y"], hero["z"]};
    }

private Q_SLOTS:
    void aVillageIsPaintedBridgedBuiltAndWalked()
    {
        // A gorge runs down the middle.
        Game game(R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "capsule"}}}})");
        game.map(QString("3,3,3,3,0,3,3,3,3\n").repeated(7), R"([{"kind": "hero", "z": 3000, "role": "player1"}])");
        Studio studio(game.project);
        studio.choose("layer", "Paint");
        studio.drop(
            {{"town.png",
              pngOf(sheetOfColours({"#c08040", "#2060e0", "#30a030", "#e0e0e0", "#101010", "#e02020"}, 16, 3))}});
        QVERIFY(eventually([&] { return studio.window.document().project().sprites().size() == 1; }));
        materialFromTile(studio, 0);
        studio.dragInGrid({{0, 3}, {3, 3}});
        materialFromTile(studio, 1);
        studio.click("liquid");
        studio.press(Qt::Key_R);
        studio.dragInGrid({{6, 5}, {7, 6}});
        QCOMPARE(cellsOf(studio, {core::Layer::Paint}).mid(30), "111100000 000000000 000000220 000000220");
        QImage picture = studio.viewportPicture();
        COMPARE_COLOUR(picture.pixelColor(studio.inViewport({1, 3})), "#c08040", 12);
        QVERIFY(picture.pixelColor(studio.inViewport({6, 5})).blue() > 180);
        QCOMPARE(faultsOfForms(studio.window), QStringList());

        studio.press(Qt::Key_D);
        dragMouse(&studio.view(), {studio.inViewport({3, 3}), studio.inViewport({5, 3})});
        QCOMPARE(mapOf(studio).layers().at({core::Layer::Top}, {4, 3}), 3);

        studio.drop({{"pillar.glb", Glb::ofBoxes({{-1, 0, -1, 1, 3, 1}}).bytes()}});
        QVERIFY(eventually([&] { return studio.window.document().project().assets().contains("pillar.glb"); }));
        studio.showTab("main");
        studio.dragFromTree("pillar.glb", studio.grid().viewport(), studio.inGrid({7, 3}));
        studio.showTab("Kinds");
        QTest::keyClick(studio.shown<QWidget>("kinds")->findChild<QListWidget*>(), Qt::Key_End);
        studio.click("solid");
        QCOMPARE(studio.shown<QDoubleSpinBox>("box/1")->value(), 3.0);
        QCOMPARE(faultsOfForms(studio.window), QStringList());
        studio.showTab("main");

        QVERIFY(studio.play());
        COMPARE_JSON(walk(studio, Qt::Key_W, 50), "[0, 0, -3200]");
        studio.window.playControls().stop();
        studio.press(Qt::Key_V);
        studio.clickCell({0, 3});
        studio.press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(studio.player() && studio.waitTicks(1));
        COMPARE_JSON(walk(studio, Qt::Key_D, 60), "[1700, 3000, 0]");
    }

    void eachLayerIsTypedPastedHiddenAndUndone()
    {
        Studio studio(meadow().project);
        studio.clickCell({0, 0});
        studio.press(Qt::Key_E);
        QTest::keyClicks(&studio.grid(), "2");
        studio.clickCell({0, 1});
        studio.paste("1,2");
        QCOMPARE(cellsOf(studio, {core::Layer::Paint}), "20000 12000 00000");
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({0, 1})), "#ff0000", 12);
        COMPARE_COLOUR(studio.grid().viewport()->grab().toImage().pixelColor(studio.inGrid({0, 0}) + QPoint(10, 10)),
                       "#0000ff", 12);

        onDialog<QMessageBox>([](QMessageBox& box) {
            box.accept();
            VERIFY_CONTAINS(box.text() + box.informativeText(),
                            "row 2, column 2 is \"3\", and there is no such material");
        });
        studio.paste("2,3");
        QCOMPARE(cellsOf(studio, {core::Layer::Paint}), "20000 12000 00000");

        studio.choose("layer", "Roof or bridge 1: top");
        studio.clickCell({2, 1});
        QTest::keyClicks(&studio.grid(), "3");
        const QImage withRoof = studio.viewportPicture();
        studio.click("show-layer");
        QVERIFY(studio.viewportPicture() != withRoof);
        QCOMPARE(cellsOf(studio, {core::Layer::Top}), "00000 00300 00000");
        QCOMPARE(studio.heights(), QByteArray("0,0,0,0,0\n").repeated(3));

        studio.window.document().undoStack().setIndex(0);
        QVERIFY(mapOf(studio) == meadow().project.maps.at("main"));
    }

    void aBridgeCrossesWaterThatIsLevelWithItsBanks()
    {
        Studio studio(
            Game(R"({"materials": [{"liquid": true}, {"hole": true}]})").map("1,1,1,1,1").paint("0,1,2,0,0").project);
        studio.press(Qt::Key_D);
        studio.dragInGrid({{0, 0}, {4, 0}});
        QCOMPARE(cellsOf(studio, {core::Layer::Top}), "01100");
    }

    void theViewIsCutAwayToWorkInACave()
    {
        const auto all = [](char number) { return QString("0,0,0,0,0\n").repeated(3).replace('0', number); };
        Studio studio(meadow().paint(all('1')).floor(all('2'), all('3'), all('2')).project);
        studio.press(Qt::Key_2, Qt::ControlModifier);
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({1, 1})), "#0000ff", 12);
        studio.type("ceiling", "1");
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({1, 1})), "#ff0000", 12);
    }

    void aBlockOfTilesIsStampedAndShowsInARunningGame()
    {
        Studio studio(meadow().tileset("town", sheetOfColours({"red", "lime", "blue", "white"}, 8, 2), 8).project);
        studio.click("add-tile-layer");
        const auto* picker = studio.shown<TilePicker>();
        dragMouse(picker->widget(), {picker->placeOf(0), picker->placeOf(3)});
        studio.clickCell({1, 0});
        QCOMPARE(cellsOf(studio, {core::Layer::Tiles}), "01200 03400 00000");
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({2, 0})), "lime", 12);

        QVERIFY(studio.play());
        studio.clickCell({3, 1});
        QVERIFY(eventually([&] {
            return studio.player()->session().scene().terrain().layers().at({core::Layer::Tiles}, {4, 2}) == 4;
        }));
    }

    void anImageThatWasNeverSlicedIsOfferedAsATileset()
    {
        const QImage sheet = sheetOfColours({"#c08040", "#2060e0", "#30a030", "#e0e0e0", "#101010", "#e02020"}, 16, 3);
        Studio studio(meadow().file("assets/town.png", pngOf(sheet)).project);
        const Document& document = studio.window.document();
        studio.choose("layer", "Paint");
        onDialog<TileDialog>([](TileDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        studio.window.findChild<QAction*>("material-from-tileset")->trigger();
        QVERIFY(!document.isModified());
        materialFromTile(studio, 4);
        COMPARE_JSON(toJson(document.project().settings.materials.back())["top"], R"({"sprite": "town", "frame": 4})");
        QVERIFY(document.project().sprites().contains("town"));

        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document.isModified());
        studio.click("add-tile-layer");
        studio.choose("tileset", "town.png");
        const auto* picker = studio.shown<TilePicker>();
        QTest::mouseClick(picker->widget(), Qt::LeftButton, {}, picker->placeOf(1));
        studio.clickCell({0, 0});
        QCOMPARE(cellsOf(studio, {core::Layer::Tiles}), "20000 00000 00000");
    }

    void thePaletteNumbersEveryMaterialAndFitsTheInspector()
    {
        Studio studio(meadow()
                          .patch(Json::parse(R"({"materials": [{"name": "ramp", "color": "#000080", "slope": true}]})"))
                          .project);
        studio.choose("layer", "Paint");
        const auto* list = studio.shown<QListWidget>("materials");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QVERIFY(countPixels(list->item(1)->icon().pixmap(72).toImage(), "white", 60) > 10);
        QCOMPARE(faultsOfForms(studio.window), QStringList());
        const auto* inspector = studio.window.findChild<QDockWidget*>("inspector");
        for (const QScrollBar* bar : inspector->findChildren<QScrollBar*>())
            QVERIFY(!bar->isVisible() || bar->orientation() == Qt::Vertical);
    }

    void thingsAreStackedRaisedScaledAndSentAlongARoute()
    {
        Studio studio(meadow(R"([{"kind": "box"}])").project);
        studio.press(Qt::Key_P);
        studio.choose("kind", "box");
        studio.clickCell({2, 1}, Qt::ShiftModifier);
        const auto upper = [&] { return *std::next(mapOf(studio).things().begin()); };
        QCOMPARE(upper().y, 1000);

        studio.press(Qt::Key_O);
        studio.clickCell({2, 1});
        const auto pull = [&](ThingHandles::Role role, QPoint by) {
            studio.viewportPicture();
            const QPoint handle = studio.editor().preview().placeOfHandle(role).value_or(QPointF()).toPoint();
            dragMouse(&studio.view(), {handle, handle + by / 2, handle + by});
        };
        const int steps = studio.window.document().undoStack().count();
        pull(ThingHandles::Role::Raise, {0, -40});
        pull(ThingHandles::Role::Turn, {60, -10});
        pull(ThingHandles::Role::Scale, {30, -30});
        QVERIFY2(upper().y > 1000 && upper().facing != 0 && upper().scale != 100, toBytes(toJson(upper())));
        QCOMPARE(studio.window.document().undoStack().count(), steps + 3);
        studio.click("rest");
        QVERIFY(!upper().y);

        studio.press(Qt::Key_U);
        studio.clickCell({4, 1});
        studio.type("endLevel", "2");
        COMPARE_JSON(toJson(upper())["route"], R"([{"x": 2000, "y": 2000, "z": 0}])");
        QVERIFY(studio.window.document().project().settings.kinds.value("box").moves == core::Behaviour::Route);
        QCOMPARE(faultsOfForms(studio.window), QStringList());
    }

    void aRouteGoesToTheThingThatIsClickedFirst()
    {
        Studio studio(meadow(R"([{"kind": "box"}])").project);
        studio.press(Qt::Key_P);
        studio.choose("kind", "box");
        studio.clickCell({0, 0});
        studio.press(Qt::Key_U);
        for (const core::Cell cell : {core::Cell{2, 1}, {4, 1}, {0, 0}})
            studio.clickCell(cell);
        QCOMPARE(mapOf(studio).things().begin()->route.size(), 2);
        QVERIFY(std::next(mapOf(studio).things().begin())->route.empty());
    }

    void aDroppedLevelAsksForItsWallsAndIsOneStep()
    {
        Studio studio(meadow().project);
        VERIFY_OK(writeFile(studio.scratch.filePath("two.png"), pngOf(sheetOfColours({"red", "blue"}, 8))));
        onDialog<LevelDialog>([](LevelDialog& dialog) { dialog.accept(); });
        studio.drop({{"cave.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="two.png"/></tileset>
            <layer name="Walls" width="2" height="1"><data encoding="csv">0,2</data></layer></map>)"}});
        QVERIFY(eventually([&] { return studio.editor().cursor().mapName() == "cave"; }));
        QCOMPARE(studio.heights(), "0,2\n");
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({1, 0})), "blue", 12);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.window.document().project().files.empty() && !studio.window.document().map("cave"));
    }

    void aLevelThatIsDroppedAgainUpdatesItsMapAndKeepsItsEvents()
    {
        Studio studio(meadow().project);
        Document& document = studio.window.document();
        VERIFY_OK(writeFile(studio.scratch.filePath("two.png"), pngOf(sheetOfColours({"red", "blue"}, 8))));
        const auto drop = [&](const QByteArray& cells) {
            onDialog<LevelDialog>([](LevelDialog& dialog) { dialog.accept(); });
            studio.drop({{"cave.tmx",
                          R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="two.png"/></tileset>
                <layer name="Walls" width="2" height="1"><data encoding="csv">)"
                              + cells + "</data></layer></map>"}});
            return eventually([&] { return studio.heights() == cells + '\n'; });
        };
        QVERIFY(drop("0,2"));
        const Json events = Json::parse(R"([{"on": "start", "do": [{"say": "Dark"}]}])");
        document.editProject([&](Project& project) { project.maps.at("cave").setEvents(events); }, {});
        QVERIFY(drop("2,0"));
        QCOMPARE(studio.editor().cursor().mapName(), "cave");
        QCOMPARE(mapOf(studio).events(), events);
    }
};

TSUMIKI_TEST(PaintingTest)
#include "PaintingTest.moc"
