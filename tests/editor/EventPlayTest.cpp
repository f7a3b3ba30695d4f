#include "desktop/render/GameView.h"
#include "editor/edits/Doors.h"
#include "editor/edits/EventEdits.h"
#include "editor/edits/Things.h"
#include "editor/widgets/CommandPalette.h"
#include "importers/check/Audit.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

/// Making events in the real window, and looking into them as they run.
class EventPlayTest : public QObject {
    Q_OBJECT

    static QTreeWidget& treeOf(const Studio& studio) { return *studio.window.findChild<QTreeWidget*>("eventTree"); }

    /// With a dot for each level, and without the rows that add.
    static QStringList sentencesOf(const Studio& studio)
    {
        QStringList lines;
        for (QTreeWidgetItemIterator row(&treeOf(studio)); *row; ++row) {
            QString line = (*row)->text(0);
            for (const QTreeWidgetItem* parent = (*row)->parent(); parent; parent = parent->parent())
                line.prepend('.');
            if (!line.contains('+'))
                lines << line;
        }
        return lines;
    }

    static QPoint placeOf(const QTreeWidget& tree, const QString& start, int column = 0)
    {
        const QRect row = tree.visualItemRect(tree.findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0));
        return {std::max(row.left(), tree.columnViewportPosition(column)) + 15, row.center().y() - 2};
    }

    static void clickRow(QTreeWidget& tree, const QString& start, int column = 0)
    {
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, placeOf(tree, start, column));
    }

    /// Presses the key in the sentences, and types into the menu that it opens.
    static void add(Studio& studio, Qt::Key key, const QString& words)
    {
        onDialog<CommandPalette>(
            [words](CommandPalette& menu) { QTest::keyClicks(menu.findChild<QLineEdit*>(), words + '\r'); });
        studio.press(key);
        studio.takeFocus();
    }

    static bool holdUntil(Studio& studio, Qt::Key key, const std::function<bool(Json)>& isThere)
    {
        QTest::keyPress(&studio.view(), key);
        const bool hasArrived = eventually([&] { return isThere(studio.snapshot()); });
        QTest::keyRelease(&studio.view(), key);
        return hasArrived;
    }

    static bool tapUntil(Studio& studio, const std::function<bool(Json)>& isDone)
    {
        return eventually([&] {
            if (isDone(studio.snapshot()))
                return true;
            QTest::keyClick(&studio.view(), Qt::Key_E);
            return !studio.waitTicks(6);
        });
    }

private Q_SLOTS:
    void aVillagerGivesAKeyAndADoorNeedsIt()
    {
        Studio studio(Yard().project);
        studio.dragFromTree("post", studio.grid().viewport(), studio.inGrid({5, 10}));
        studio.click("thingEvents");
        add(studio, Qt::Key_E, "talks");
        add(studio, Qt::Key_A, "say");
        QTest::keyClicks(QApplication::focusWidget(), "Take <b>this</b>");
        studio.press(Qt::Key_Escape);
        add(studio, Qt::Key_A, "add to");
        answerName("keys");
        studio.choose("add", "New variable…");
        QCOMPARE(sentencesOf(studio),
                 QStringList({"When the player talks to it:", ".Say “Take <b>this</b>”", ".Add 1 to keys"}));

        studio.showTab("main");
        studio.dragFromTree("wall", studio.grid().viewport(), studio.inGrid({5, 3}));
        studio.press(Qt::Key_T, Qt::ControlModifier);
        add(studio, Qt::Key_E, "touches");
        studio.click("addCondition");
        clickRow(treeOf(studio), "When");
        add(studio, Qt::Key_A, "win");
        clickRow(treeOf(studio), "Otherwise");
        add(studio, Qt::Key_A, "say");
        QTest::keyClicks(QApplication::focusWidget(), "Locked");
        QCOMPARE(
            sentencesOf(studio),
            QStringList({"When the player touches it, if keys ≥ 1:", ".Win the game", "Otherwise:", ".Say “Locked”"}));

        QVERIFY(studio.play());
        const auto isSilent = [](Json now) { return now["dialogue"].is_null(); };
        QVERIFY(holdUntil(studio, Qt::Key_W, std::not_fn(isSilent)));
        COMPARE_JSON(studio.snapshot()["dialogue"]["text"], R"("Locked")");
        QVERIFY(tapUntil(studio, isSilent));
        QVERIFY(holdUntil(studio, Qt::Key_S, [](Json now) { return now["entities"][0]["z"] > 4500; }));
        QVERIFY(tapUntil(studio, [](Json now) { return now["vars"]["keys"] == 1; }));
        QVERIFY(holdUntil(studio, Qt::Key_W, [](Json now) { return now["winner"] == "player1"; }));
    }

    void linesAreMovedNestedCopiedAndUndone()
    {
        Studio studio(
            Yard()
                .mapEvents(R"([{"on": "start", "do": [{"wait": 15}, {"chance": 50, "do": []}, {"win": true}]}])")
                .project);
        studio.click("mapEvents");
        QTreeWidget& tree = treeOf(studio);
        const QStringList first = sentencesOf(studio);
        clickRow(tree, "Wait");
        studio.press(Qt::Key_Down, Qt::ControlModifier);
        dragMouse(tree.viewport(), {placeOf(tree, "Win"), placeOf(tree, "Wait")});
        const QStringList nested{"When the map is entered:", ".50 times out of 100:", "..Win the game", "..Wait 0.5 s",
                                 ".Otherwise:"};
        QCOMPARE(sentencesOf(studio), nested);

        clickRow(tree, "When");
        studio.press(Qt::Key_C, Qt::ControlModifier);
        clickRowNamed(*studio.shown<QTreeView>("ownerTree"), "post");
        QVERIFY(eventually([&] { return sentencesOf(studio).isEmpty(); }));
        tree.setFocus();
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sentencesOf(studio), nested);
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.window.document().project().settings.kinds.value("post").events.is_null());
        for (int step = 0; step < 4; ++step)
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.window.document().isModified());
        clickRowNamed(*studio.shown<QTreeView>("ownerTree"), "main");
        QVERIFY(eventually([&] { return sentencesOf(studio) == first; }));
    }

    void aDoorsArrivalAndItsWayBackArePickedInOneStep()
    {
        Studio studio(Yard(R"([{"kind": "post", "z": -2000}])").another("cave", "[]").project);
        studio.press(Qt::Key_O);
        studio.clickCell({5, 3});
        studio.click("thingEvents");
        add(studio, Qt::Key_E, "touches");
        add(studio, Qt::Key_A, "door");
        studio.click("wayBack");
        QVERIFY(studio.shown<QLabel>("prompt") && studio.editor().cursor().mapName() == "cave");
        QVERIFY(!studio.viewportPicture().isNull());
        QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, studio.inViewport({7, 7}));
        QCOMPARE(sentencesOf(studio), QStringList({"When the player touches it:", ".Go to cave, at mark-1"}));
        const Document& document = studio.window.document();
        COMPARE_JSON(document.map("cave")->things().json(),
                     R"([{"id": "post-1", "kind": "post", "x": 2000, "z": 2000, "facing": 180,
            "events": [{"on": "touch", "do": [{"go": "main", "at": "mark-1"}]}]},
            {"id": "mark-1", "kind": "mark", "x": 2000, "z": 1000, "facing": 180}])");
        COMPARE_JSON(document.map("main")->things().json().back(),
                     R"({"id": "mark-1", "kind": "mark", "x": 0, "z": -1000, "facing": 0})");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document.map("cave")->things().empty() && sentencesOf(studio).last() == ".Go to cave");
    }

    void theWayBackIsNotOverAPitOrInsideASolidThing()
    {
        Game game = Yard(R"([{"kind": "post", "z": -2000}, {"kind": "wall", "x": 1000, "z": -2000}])",
                         R"({"materials": [{"name": "pit", "hole": true}]})")
                        .another("cave", "[]");
        game.project.maps[kFirstMapName].editLayers().edit({core::Layer::Paint}).set({5, 4}, 1);
        const ThingId gate = *thingsIn(game.project.maps[kFirstMapName], {5, 3, 1, 1}).begin();
        idForWayBack(game.project, {"cave", {5, 5}}, {EventOwner::Sort::Thing, kFirstMapName, gate}, "touch");
        COMPARE_JSON(game.project.maps[kFirstMapName].things().json().back(),
                     R"({"id": "mark-1", "kind": "mark", "x": -1000, "z": -2000, "facing": 270})");
    }

    void aPlayerComesOutOfASolidDoorIntoTheRoom()
    {
        Studio studio(Yard(R"([{"kind": "wall", "z": -2000}])").another("cave", "[]").project);
        studio.press(Qt::Key_O);
        studio.clickCell({5, 3});
        studio.click("thingEvents");
        add(studio, Qt::Key_E, "touches");
        add(studio, Qt::Key_A, "door");
        studio.click("wayBack");
        studio.clickCell({5, 9});
        const Document& document = studio.window.document();
        COMPARE_JSON(document.map("main")->things().json().back(),
                     R"({"id": "mark-1", "kind": "mark", "x": 0, "z": -1000, "facing": 0})");

        Game game;
        game.project = document.project();
        NativeMatch match(game);
        for (int left = 90; left > 0 && match.mapName() != "cave"; --left)
            match.hold("KeyW", 1);
        QCOMPARE(match.wait(30).mapName(), "cave");
        QVERIFY(std::abs(match.placeOf().z - 3000) < 300);
        QVERIFY(match.hold("KeyW", 10).placeOf().z < 2000);
    }

    void aRecipeLeavesTheChosenThingAloneAndFindsDryGround()
    {
        Game game = Yard("[]", R"({"materials": [{"name": "water", "liquid": true}]})");
        const QString dry = "0,0,0,0,0,0,0,0,0,0,0\n";
        game.paint(dry.repeated(2) + QString("1,1,1,1,1,1,1,1,1,1,1\n").repeated(2) + dry.repeated(7));
        Studio studio(game.project);
        studio.clickCell({2, 0});
        studio.dragFromTree("post", studio.grid().viewport(), studio.inGrid({8, 8}));
        studio.trigger("recipe-locked-door");
        const Map& map = *studio.editor().cursor().map();
        Json found = Json::array();
        for (const Thing& thing : map.things())
            found.push_back({thing.kind, nearestCell(map, thing).row, thing.events.size()});
        COMPARE_JSON(found, R"([["hero", 5, 0], ["post", 8, 0], ["locked-door", 0, 1], ["key", 1, 1]])");
    }

    void aRecipeGoesUnderTheRoofThatWasChosenAndItsKeyStaysOutside()
    {
        Game game = Yard();
        core::Layers& layers = game.project.maps.at(kFirstMapName).editLayers();
        core::forEachCell({0, 0, 11, 4}, [&](core::Cell cell) {
            layers.edit({core::Layer::Bottom, 0}).set(cell, 4);
            layers.edit({core::Layer::Top, 0}).set(cell, 5);
        });
        Studio studio(game.project);
        studio.clickCell({2, 1});
        studio.trigger("recipe-locked-door");
        const Map& map = *studio.editor().cursor().map();
        Json found = Json::array();
        for (const Thing& thing : map.things())
            found.push_back({thing.kind, nearestCell(map, thing).row});
        COMPARE_JSON(found, R"([["hero", 5], ["locked-door", 1], ["key", 4]])");
    }

    void readyMadeTextsAreInAsManyLanguagesAsTheGame()
    {
        Studio studio(Yard().mapEvents(R"([{"on": "start", "do": [{"say": "Hello"}]}])").project);
        const Document& document = studio.window.document();
        const auto lastSaid = [&] { return document.map("main")->things().json().back()["events"][0]["do"][0]["say"]; };
        studio.trigger("recipe-sign");
        QCOMPARE(lastSaid(), Json("The village is straight ahead."));
        studio.click("mapFold");
        studio.click("mapEvents");
        clickRow(treeOf(studio), "Say");
        add(studio, Qt::Key_A, "ask");
        QVERIFY(sentencesOf(studio).join(' ').contains("Yes"));
        QVERIFY(Audit(document.project()).advice.empty());

        studio.window.document().editSettings([](Settings& settings) { settings.title = {"Yard", "庭"}; }, "Title");
        studio.trigger("recipe-sign");
        QCOMPARE(lastSaid()["ja"], Json("この先、村。"));
    }

    void aRunningGameIsLitEditedSetAndWoundBack()
    {
        Studio studio(
            Yard()
                .mapEvents(
                    R"([{"on": "start", "do": [{"wait": 4}, {"set": "n", "value": 2}, {"wait": 4}, {"say": "n is {n}"}]}])")
                .project);
        studio.click("mapEvents");
        QVERIFY(studio.play() && studio.waitTicks(12));
        studio.press(Qt::Key_F6);
        QTreeWidget& tree = treeOf(studio);
        QVERIFY(eventually([&] { return !tree.topLevelItem(0)->child(3)->icon(0).isNull(); }));
        QVERIFY(tree.topLevelItem(0)->child(0)->icon(0).isNull());
        clickRow(tree, "Say");
        QTest::keyClicks(studio.shown<QPlainTextEdit>("say"), "!");
        const auto says = [&](const char* text) {
            return eventually([&] {
                return !studio.player()->timeMachine().isBusy() && studio.snapshot()["dialogue"]["text"] == text;
            });
        };
        QVERIFY(says("n is 2!"));
        QCOMPARE(studio.player()->timeMachine().trace().events.at(0), "maps/main");

        studio.showTab("main");
        QTreeWidget& variables = *studio.window.findChild<QTreeWidget*>("variables");
        QVERIFY(eventually([&] { return variables.isVisible() && variables.topLevelItemCount() == 1; }));
        variables.setFixedWidth(200);
        QTest::qWait(0);
        QVERIFY(variables.viewport()->rect().contains(variables.visualItemRect(variables.topLevelItem(0))));
        clickRow(variables, "n");
        QVERIFY(eventually([&] {
            return studio.player()->timeMachine().position() == 4 && !studio.player()->timeMachine().isBusy();
        }));
        clickRow(variables, "n", 1);
        studio.type("variableValue", "9");
        QVERIFY(eventually([&] { return studio.snapshot()["vars"]["n"] == 9; }));
        studio.press(Qt::Key_F5);
        QVERIFY(says("n is 9!"));
        VERIFY_CONTAINS(writeReplay(studio.player()->timeMachine().recording()), R"("set":{"n":9})");
    }

    void theBoxHasTheAuthorsColoursTakesClicksAndContinueResumes()
    {
        const Project project = Yard("[]", R"({"meta": {"box": {"color": "#00ff80"}}})")
                                    .mapEvents(R"([{"on": "start", "once": true,
            "do": [{"ask": "?", "choices": [{"text": "No"}, {"text": "Yes", "do": [{"set": "n", "value": 4}, {"save": true}]}]}]}])")
                                    .project;
        Studio studio(project);
        QVERIFY(studio.play() && studio.waitTicks(2));
        const QImage picture = studio.view().grabWindow();
        QCOMPARE(picture.pixelColor(picture.width() / 2, picture.height() - 30), QColor("#00ff80"));
        studio.clickOverlay("choice1");
        QVERIFY(eventually([&] { return studio.snapshot()["vars"]["n"] == 4; }) && studio.waitTicks(2));
        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        studio.press(Qt::Key_F5);
        studio.clickOverlay("continue");
        QVERIFY(eventually([&] {
            return studio.player()->state() == Player::State::Playing && studio.player()->session().status().step > 1;
        }));
        Json resumed = studio.snapshot();
        COMPARE_JSON((Json{resumed["vars"], resumed["dialogue"]}), R"([{"n": 4}, null])");
        QVERIFY(studio.player()->timeMachine().recording().header.contains("progress"));
        studio.press(Qt::Key_F5, Qt::ShiftModifier);

        // Another game with the same title has no start screen, since it has nothing to continue.
        Studio other(project);
        QVERIFY(other.play() && other.player()->state() == Player::State::Playing);
    }

    void aDoorWritesTheAutosave()
    {
        Studio studio(Yard()
                          .mapEvents(R"([{"on": "start", "do": [{"wait": 15}, {"go": "cave"}]}])")
                          .another("cave", "[]")
                          .project);
        QVERIFY(studio.play() && eventually([&] { return studio.snapshot()["map"] == "cave"; }) && studio.waitTicks(2));
        studio.player()->pauseWithMenu();
        studio.clickOverlay("savedGames");
        QVERIFY(eventually([&] { return overlayText(studio.view(), "latestSavePlace") == "cave"; }));
    }

    void aSlotIsSavedWhileTheMatchStandsStill()
    {
        Studio studio(Yard("[]", R"({"meta": {"saving": "anywhere"}})").project);
        QVERIFY(studio.play() && studio.waitTicks(2));
        studio.player()->pauseWithMenu();
        studio.clickOverlay("save");
        const Json before = studio.snapshot()["hash"];
        studio.clickOverlay("slot1");
        QVERIFY(eventually([&] { return overlayText(studio.view(), "detail") == "The game is saved."; }));
        QCOMPARE(studio.snapshot()["hash"], before);
        const QVariantMap picture = overlayItem(studio.view(), "slot1Picture")->property("part").toMap();
        QVERIFY(picture["text"].toString().startsWith("data:image/jpeg"));
    }
};

TSUMIKI_TEST(EventPlayTest)
#include "EventPlayTest.moc"
