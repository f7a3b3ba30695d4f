#include "editor/map/HeightsDialog.h"
#include "editor/map/ThingVariables.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/Viewport.h"
#include "tests/files/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Forms.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class LevelTest : public QObject {
    Q_OBJECT

    static Project flat(const char* things = "[]")
    {
        return Game(R"({"kinds": {"hero": {"body": "walker"}, "coin": {}}})")
            .map(QString("0,0,0,0,0\n").repeated(5), things)
            .project;
    }

    static Json cellsOfThings(Studio& studio)
    {
        Json cells = Json::array();
        for (const Thing& thing : studio.editor().cursor().map()->things())
            cells.push_back({nearestCell(*studio.editor().cursor().map(), thing).column,
                             nearestCell(*studio.editor().cursor().map(), thing).row});
        return cells;
    }

private Q_SLOTS:
    void aThingsOwnVariablesAreListedInTheInspector()
    {
        Studio studio(Game(R"({"kinds": {"chest": {}}})").map("0,0,0", R"([{"kind": "chest"}])").project);
        const auto variables = [&] { return studio.editor().cursor().map()->things().begin()->variables; };
        studio.click("things");
        studio.clickCell({1, 0});
        const auto press = [&](const char* action) {
            for (QToolButton* button : studio.shown<ThingVariables>()->findChildren<QToolButton*>()) {
                if (button->defaultAction()->objectName() == action)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        };
        answerName("holds");
        press("add");
        studio.takeFocus();
        auto* list = studio.shown<QTreeWidget>("ownVariables");
        clickRowNamed(*list, "holds");
        studio.type("variableValue", "key");
        QTRY_COMPARE(variables(), Json::parse(R"({"holds": "key"})"));
        press("remove");
        QVERIFY(variables().is_null());
        studio.trigger("undo");
        QCOMPARE(list->topLevelItemCount(), 1);
    }

    void aLevelIsBuiltAndWonWithNoCode()
    {
        Studio studio(Game::fromTemplate("blank").project);
        studio.click("addMap");
        studio.press(Qt::Key_R);
        studio.dragInGrid({{6, 4}, {10, 7}});
        studio.drop({{"hero.png", Game::fromTemplate("village").project.assets().at("hero.png")}});
        QVERIFY(eventually([&] { return studio.shown<QPushButton>("playAs") != nullptr; }));

        studio.showTab("Kinds");
        for (const auto& [name, result] : {std::pair("gem", "Collect it"), {"goal", "Win"}}) {
            answerName(name);
            studio.click("add");
            studio.choose("touch/result", result);
        }
        QVERIFY(eventually([&] {
            return countPixels(studio.shown<LivePreview>()->findChild<Viewport*>()->view().grabWindow(), "#ffcc33", 12)
                > 20;
        }));
        studio.showTab("Game settings");
        studio.choose("meta/camera", "Follows the player");
        studio.showTab("main");
        studio.viewportPicture();
        studio.dragFromTree("hero", studio.grid().viewport(), studio.inGrid({8, 11}));
        studio.dragFromTree("gem", studio.grid().viewport(), studio.inGrid({8, 9}));
        studio.dragFromTree("goal", studio.shown<Viewport>(), studio.inViewport({8, 5}));
        COMPARE_JSON(cellsOfThings(studio), "[[8, 11], [8, 9], [8, 5]]");

        QVERIFY(studio.play());
        QTest::keyPress(&studio.view(), Qt::Key_W);
        QVERIFY(studio.waitTicks(40));
        QTest::keyPress(&studio.view(), Qt::Key_Space);
        QVERIFY(studio.waitTicks(8));
        QTest::keyRelease(&studio.view(), Qt::Key_Space);
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Over; }));
        QCOMPARE(overlayText(studio.view(), "title"), "Clear!");
        QCOMPARE(overlayText(studio.view(), "detail"), "Score: 1");
        QVERIFY(!studio.window.document().project().files.contains(kRulesFile));
    }

    void aKindsFormKeepsItsRowsInAnyOrderOfChoices()
    {
        Studio studio(Game("{\"kinds\": {\"coin\": {\"touch\": {\"result\": \"collect\"}}}}").map("0").project);
        studio.showTab("Kinds");
        answerName("imp");
        studio.click("add");
        studio.choose("moves", "Chases the player");
        QCOMPARE(faultsOfForms(studio.window).join('\n'), "");
        QRandomGenerator random(3);
        for (int round = 0; round < 30; ++round) {
            const auto* box
                = studio.shown<QComboBox>(std::array{"moves", "touch/result", "body", "appearance"}[random.bounded(4)]);
            studio.choose(box->objectName(), box->itemText(random.bounded(box->count())));
            QCOMPARE(faultsOfForms(studio.window).join('\n'), "");
        }
    }

    void drawnAsOffersOnlyWhatCanBeDrawn()
    {
        Studio studio(flat());
        studio.showTab("Kinds");
        const auto* box = studio.shown<QComboBox>("appearance");
        QStringList offered;
        for (int index = 0; index < box->count(); ++index)
            offered << box->itemText(index);
        QCOMPARE(offered.join(", "),
                 "Nothing, or a script's picture, Box, Sphere, Capsule, Cylinder, Cone, Flat square");
    }

    void aLargeKindFitsInItsPreview()
    {
        Studio studio(
            Game(R"({"kinds": {"hall": {"appearance": {"shape": "box", "color": "#ff00ff", "size": 6000}}}})").project);
        studio.showTab("Kinds");
        const auto isHall = [](const QColor& colour) { return colour.red() > 60 && colour.green() < 30; };
        QImage picture;
        QVERIFY(eventually([&] {
            picture = studio.shownView().grabWindow();
            return !picture.isNull() && isHall(picture.pixelColor(picture.rect().center()));
        }));
        for (const QPoint edge : {QPoint(1, picture.height() / 2), QPoint(picture.width() / 2, 1)})
            QVERIFY(!isHall(picture.pixelColor(edge)));
    }

    void onASecondMapOnlyTheHerosKindBecomesThePlayer()
    {
        Studio studio(Game(R"({"kinds": {"hero": {"body": "walker"}, "imp": {"body": "walker"}}})")
                          .map("0", R"([{"kind": "hero", "role": "player1"}])")
                          .map("0,0", "[]", "cave")
                          .project);
        studio.editor().cursor().showMap("cave");
        studio.dragFromTree("imp", studio.grid().viewport(), studio.inGrid({0, 0}));
        QCOMPARE(studio.editor().cursor().map()->things().size(), 1);
        QVERIFY(!playerThing(*studio.editor().cursor().map()));
        studio.dragFromTree("hero", studio.grid().viewport(), studio.inGrid({1, 0}));
        QVERIFY(playerThing(*studio.editor().cursor().map()));
    }

    void aQuickDragPlacesAThingOnEveryCellOnTheWay()
    {
        Studio studio(flat());
        studio.press(Qt::Key_P);
        studio.dragInGrid({{0, 1}, {4, 1}});
        COMPARE_JSON(cellsOfThings(studio), "[[0, 1], [1, 1], [2, 1], [3, 1], [4, 1]]");
        QCOMPARE(studio.window.document().undoStack().count(), 1);
    }

    void aMapIsAddedFromAnyTabAndAPasteSaysWhatItPassedOver()
    {
        Studio studio(flat());
        studio.showTab("Kinds");
        answerName("cave");
        studio.trigger("map");
        QVERIFY(studio.grid().isVisible() && studio.editor().cursor().mapName() == "cave");
        studio.paste("A,B\n1,2");
        VERIFY_CONTAINS(studio.shown<QLabel>("notes")->text(), "Row 1 was passed over");
    }

    void aFlatSquareLiesUnderWhoeverStandsOnIt()
    {
        Game game(
            "{\"kinds\": {\"rug\": {\"radius\": 900, \"appearance\": {\"shape\": \"plane\", \"color\": \"blue\"}},"
            "\"mouse\": {\"radius\": 300, \"appearance\": {\"shape\": \"box\", \"color\": \"red\"}}}}");
        Match match(game.map("1,1,1\n1,1,1\n1,1,1", "[{\"kind\": \"rug\"}, {\"kind\": \"mouse\"}]").project, {},
                    Session::Mode::Play);
        const QImage above = pictureOf(
            match.frame(0, {.size = {100, 100}, .camera = CameraPose{{0, 5, 0.1F}, {0, 1, 0}}}), {100, 100});
        QVERIFY(above.pixelColor(50, 50).red() > 100 && above.pixelColor(50, 50).blue() < 50);
        QVERIFY(above.pixelColor(33, 50).blue() > 100 && above.pixelColor(33, 50).green() < 50);
    }

    void aStrokeInTheViewportIsOneStepAndUndoEndsIt()
    {
        Studio studio(flat());
        studio.viewportPicture();
        studio.press(Qt::Key_B);
        const QList<QPoint> path{studio.inViewport({1, 1}), studio.inViewport({3, 1}), studio.inViewport({1, 1})};
        dragMouse(&studio.view(), path);
        QCOMPARE(studio.heights().mid(10, 10), "0,1,1,1,0\n");
        QCOMPARE(studio.window.document().undoStack().count(), 1);

        QTest::mousePress(studio.grid().viewport(), Qt::LeftButton, {}, studio.inGrid({0, 4}));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseMove(studio.grid().viewport(), studio.inGrid({4, 4}));
        QTest::mouseRelease(studio.grid().viewport(), Qt::LeftButton);
        QCOMPARE(studio.heights().right(10), "0,0,0,0,0\n");

        studio.press(Qt::Key_I);
        studio.clickCell({2, 1});
        studio.press(Qt::Key_H);
        studio.type("brushSize", "2");
        studio.clickCell({3, 3});
        QCOMPARE(studio.heights().right(10), "0,0,0,1,1\n");
    }

    void thingsAreMovedTurnedCopiedAndDeletedInEitherView()
    {
        Studio studio(flat(
            R"([{"kind": "hero", "x": -2000, "z": -2000, "role": "player1"}, {"kind": "coin", "x": -1000, "z": -2000}])"));
        studio.press(Qt::Key_O);
        studio.dragInGrid({{2, 1}, {0, 0}});
        studio.dragInGrid({{0, 0}, {4, 1}});
        COMPARE_JSON(cellsOfThings(studio), "[[3, 1], [4, 1]]");
        studio.press(Qt::Key_T);
        studio.dragInGrid({{3, 1}, {0, 3}}, Qt::ControlModifier);
        COMPARE_JSON(cellsOfThings(studio), "[[3, 1], [4, 1], [0, 3], [1, 3]]");
        COMPARE_JSON(studio.editor().cursor().map()->things().json()[2],
                     R"({"kind": "hero", "x": -2000, "z": 1000, "id": "hero-1", "facing": 315})");
        QVERIFY(countPixels(studio.viewportPicture(), "#ffc733") > 200);
        studio.press(Qt::Key_Delete);

        // A click on its head finds it, though the cell behind is under the pointer.
        studio.viewportPicture();
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {},
                          studio.inViewport({3, 1})
                              - QPoint(0, studio.inViewport({3, 2}).y() - studio.inViewport({3, 1}).y()));
        QVERIFY(studio.editor().cursor().chosenThings()
                == ThingSet{studio.editor().cursor().map()->things().begin()->id});
        studio.press(Qt::Key_Down);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        studio.editor().cursor().setHover(core::Cell{0, 0});
        studio.press(Qt::Key_V, Qt::ControlModifier);
        COMPARE_JSON(cellsOfThings(studio), "[[3, 2], [4, 1], [0, 0]]");

        studio.press(Qt::Key_V);
        studio.clickCell({0, 4});
        studio.press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(studio.player() && studio.waitTicks(1));
        Json hero = studio.snapshot()["entities"][0];
        COMPARE_JSON((Json{hero["x"], hero["z"], cellsOfThings(studio)[0]}), "[-2000, 2000, [3, 2]]");
    }

    void viewsFrameAndShadeWhatIsOutOfReach()
    {
        Studio studio(flat(R"([{"kind": "hero", "role": "player1"}])"));
        studio.clickCell({4, 0});
        QTest::keyClicks(&studio.grid(), "2");
        studio.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(studio.viewportPicture().pixelColor(studio.inViewport({4, 0})), QColor("#8b4513"));
        QCOMPARE(studio.inViewport({4, 0}).x(), studio.inViewport({4, 4}).x());
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, studio.inViewport({1, 3}));
        QVERIFY(studio.editor().cursor().current() == (core::Cell{1, 3}));

        studio.press(Qt::Key_K);
        QVERIFY(eventually([&] { return !studio.editor().cursor().reach().isEmpty(); }));
        COMPARE_COLOUR(studio.viewportPicture().pixelColor(studio.inViewport({4, 0})), "#7c2336", 2);
        COMPARE_COLOUR(studio.grid().viewport()->grab().toImage().pixelColor(studio.inGrid({4, 0}) + QPoint(10, 10)),
                       "#7c2336", 2);
        studio.press(Qt::Key_3, Qt::ControlModifier);
        studio.viewportPicture();
        QCOMPARE(studio.inViewport({0, 0}), studio.inViewport({0, 4}));
        studio.press(Qt::Key_Period);
        studio.viewportPicture();
        QVERIFY(std::abs(studio.inViewport({1, 3}).x() - studio.view().width() / 2) < studio.view().width() / 6);
    }

    void generatorsAndImagesShowAPreviewFirst()
    {
        Studio studio(flat());
        bool hadPreview = false;
        const auto answer = [&](HeightsDialog& dialog) {
            dialog.findChild<QSpinBox*>("height")->setValue(9);
            hadPreview = eventually([&] { return !dialog.findChild<QLabel*>("preview")->pixmap().isNull(); });
            dialog.accept();
        };
        onDialog<HeightsDialog>(answer);
        studio.trigger("maze");
        QVERIFY(std::exchange(hadPreview, false) && studio.heights().startsWith("9,9,9,9,9\n9,0,"));
        onDialog<HeightsDialog>(answer);
        studio.drop({{"deep.csv", "0,500,1000"}});
        QVERIFY(eventually([&] { return studio.heights() == "0,5,9\n"; }) && hadPreview);
    }

    void settingsAreTypedCheckedAndSeen()
    {
        Studio studio(flat(R"([{"kind": "coin"}])"));
        studio.showTab("Kinds");
        studio.type("jump", "2.5");
        studio.choose("moves", "Chases the player");
        COMPARE_JSON(toJson(studio.window.document().project().settings.kinds.value("hero")),
                     R"({"body": "walker", "jump": 2500, "moves": "chase", "speed": 70, "findsWay": true})");
        QTest::keyClick(studio.shown<QWidget>("kinds")->findChild<QListWidget*>(), Qt::Key_Down);
        answerName("gem");
        studio.click("rename");
        QCOMPARE(studio.editor().cursor().map()->things().begin()->kind, "gem");

        studio.showTab("Game settings");
        studio.type("meta/pauseKeys", "KeyP, Nope");
        VERIFY_CONTAINS(studio.shown<QLabel>("problem")->text(), "\"Nope\"");
        studio.type("title", "<b>[*]");
        QVERIFY(studio.window.windowHandle()->title().startsWith("<b>[*]"));
        for (const char* key : {"meta/sky/top", "meta/sky/horizon"}) {
            onDialog<QColorDialog>([](QColorDialog& dialog) {
                dialog.setCurrentColor(Qt::red);
                dialog.accept();
            });
            studio.click(key);
        }
        QVERIFY(eventually([&] {
            return countPixels(studio.shown<LivePreview>()->findChild<Viewport*>()->view().grabWindow(), Qt::red, 30)
                > 5000;
        }));
    }
};

TSUMIKI_TEST(LevelTest)
#include "LevelTest.moc"
