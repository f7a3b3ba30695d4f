#include "editor/map/WalkOverlay.h"
#include "editor/play/ConsolePanel.h"
#include "editor/play/StartingPointMenu.h"
#include "editor/play/StartingPointsDialog.h"
#include "editor/play/Timeline.h"
#include "editor/problems/ProblemsPanel.h"
#include "project/model/References.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/EventWriter.h"

using namespace tsumiki;

/// What is round the Events tab: problems, the Running game panel, starting points, Preview, and walks in the viewport.
class StoryToolsTest : public QObject {
    Q_OBJECT

    static void clickCellOf(QTreeWidget& tree, const QString& name, int column)
    {
        const QRect row = tree.visualItemRect(tree.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          {tree.columnViewportPosition(column) + 40, row.center().y()});
    }

    /// As in "name=value", at any depth.
    static QStringList rowsOf(QTreeWidget& tree)
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(&tree); *row; ++row)
            rows << (*row)->text(0) + '=' + (*row)->text(1);
        return rows;
    }

    static QString chosenSentenceOf(const Studio& studio)
    {
        const auto* tree = studio.shown<QTreeWidget>("eventTree");
        return tree && tree->currentItem() ? tree->currentItem()->text(0) : QString();
    }

    static bool comesToSay(Studio& studio, const char* text)
    {
        return eventually([&] {
            return studio.player() && studio.player()->state() == Player::State::Playing
                && studio.snapshot()["dialogue"]["text"] == text;
        });
    }

    static int pixelsOfWalks(const QImage& picture)
    {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                count += qRed(pixel) < 80 && std::abs(qGreen(pixel) - 225) < 12 && qBlue(pixel) > 245 ? 1 : 0;
            }
        }
        return count;
    }

private Q_SLOTS:
    void aProblemNamesItsSentenceAndLeadsToIt()
    {
        Studio studio(Yard()
                          .another("cave", R"([{"id": "gate", "kind": "post", "events": [
            {"on": "touch", "do": [{"wait": 3}, {"hide": "bat"}]}]}])")
                          .project);
        auto& problems = *studio.window.findChild<ProblemsPanel*>();
        const auto first = [&] { return problems.model()->index(0, 0); };
        QVERIFY(
            eventually([&] { return problems.model()->rowCount() == 1 && first().data().toString().contains("bat"); }));
        VERIFY_CONTAINS(first().data().toString(), "gate, on cave: “Hide bat” names");
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualRect(first()).center());
        QCOMPARE(chosenSentenceOf(studio), "Hide bat");
    }

    void whatARunningGameSaysNamesItsSentenceAndLeadsToIt_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("a warning") << R"({"set": "a", "value": "6 / b"})"
                                   << "Set a to";
        QTest::newRow("a failure") << R"({"go": "nowhere"})"
                                   << "Go to nowhere";
    }

    void whatARunningGameSaysNamesItsSentenceAndLeadsToIt()
    {
        QFETCH(QString, action);
        QFETCH(QString, sentence);
        Studio studio(
            Yard(fill(R"([{"kind": "post", "x": 3000, "events": [{"on": "start", "do": [{"wait": 2}, %1]}]}])", action)
                     .toUtf8())
                .project);
        QVERIFY(studio.play());
        QVERIFY(eventually([&] { return studio.console().contains("post #2, on main: “" + sentence); }));
        auto& console = *studio.window.findChild<ConsolePanel*>();
        QVERIFY(!studio.console().contains("maps/"));
        console.verticalScrollBar()->setValue(0);
        QTest::mouseClick(console.viewport(), Qt::LeftButton, {}, {30, 10});
        QVERIFY(chosenSentenceOf(studio).startsWith(sentence));
    }

    void theMatchPanelHasThingsByNameAndEveryVariable()
    {
        Studio studio(
            Yard(R"([{"id": "boss", "kind": "post", "x": 3000, "events": [{"on": "start", "do": [
            {"hurt": 2, "of": "self"}, {"set": "self.mood", "value": "\"cross\""}]}]}])",
                 R"({"kinds": {"post": {"health": 9}}})")
                .another("cave", R"([{"kind": "wall", "events": [{"on": "talk", "do": [{"say": "{name}"}]}]}])")
                .project);
        QVERIFY(studio.play() && studio.waitTicks(2));
        auto& things = *studio.window.findChild<QTreeWidget*>("matchTree");
        QVERIFY(eventually([&] { return rowsOf(things).join(' ').contains(R"(hero= boss=♥ 7/9 mood="cross")"); }));
        clickCellOf(things, "boss", 0);
        QVERIFY(eventually([&] { return rowsOf(things).contains("Chosen=boss"); }));

        auto& variables = *studio.shown<QTreeWidget>("variables");
        QVERIFY(rowsOf(variables).contains("name=0"));
        for (const auto& [typed, value] : {std::pair("Mina", Json("Mina")), {"\"12\"", "12"}, {"-12", -12}}) {
            clickCellOf(variables, "name", 1);
            studio.type("variableValue", typed);
            QVERIFY(eventually([&, value = value] { return studio.snapshot()["vars"]["name"] == value; }));
        }
    }

    void aMomentOfTheTimelineBecomesAStartingPoint()
    {
        Studio studio(
            Yard()
                .mapEvents(R"([{"on": "start", "do": [{"set": "name", "value": "\"Mina\""}, {"set": "gold", "value": 5},
            {"go": "cave", "at": "mouth"}, {"wait": 20}, {"set": "gold", "value": 9}]}])")
                .another("cave", R"([{"id": "mouth", "kind": "post", "x": 3000}])")
                .mapEvents(
                    R"([{"on": "start", "if": "not name", "do": [{"say": "Who?"}], "else": [{"set": "seen", "value": "seen + gold"}]}])",
                    "cave")
                .project);
        QVERIFY(studio.play() && studio.waitTicks(40));
        studio.press(Qt::Key_F6);
        auto& timeline = *studio.shown<Timeline>();
        VERIFY_CONTAINS(timeline.noteAt(timeline.xOf(0)), "The map main");
        const QPoint moment(timeline.xOf(10), 10);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, moment, timeline.mapToGlobal(moment));
        QApplication::sendEvent(&timeline, &rightClick);
        auto& menu = *qobject_cast<QMenu*>(QApplication::activePopupWidget());
        answerName("In the cave");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().first()).center());
        Document& document = studio.window.document();
        QVERIFY(eventually([&] { return !document.project().settings.startingPoints.empty(); }));
        COMPARE_JSON(
            toJson(document.project().settings)["startingPoints"],
            R"({"In the cave": {"variables": {"gold": 5, "name": "Mina", "seen": 5}, "map": "cave", "x": 3000}})");

        studio.takeFocus();
        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        document.editProject(
            [](Project& project) {
                renameEverywhere(project, Named::Variable, "gold", "coins");
                renameEverywhere(project, Named::Map, "cave", "den");
            },
            "Rename");
        studio.press(Qt::Key_F5, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(studio.waitTicks(3));
        Json now = studio.snapshot();
        COMPARE_JSON((Json{now["map"], now["vars"]["seen"], now["entities"][1]["x"]}), R"(["den", 10, 3000])");
        studio.player()->seek(1);
        QVERIFY(eventually([&] { return !studio.player()->timeMachine().isBusy(); }));
        QCOMPARE(studio.snapshot()["vars"]["coins"], Json(5));
        QCOMPARE(must(readReplay(writeReplay(studio.player()->timeMachine().recording()))).header["vars"]["name"],
                 Json("Mina"));

        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document.isModified()
                && !studio.window.findChild<StartingPointMenu*>()->chosen().variables.is_object());
    }

    void previewAndPlayFromHereTakeAStartingPointThatWasTyped()
    {
        EventWriter studio(R"([{"on": "every", "ticks": 9000, "if": "gold > 99", "do": [{"say": "{gold} gold"}]}])");
        onDialog<StartingPointsDialog>([](StartingPointsDialog& dialog) {
            answerName("Rich");
            dialog.findChild<QAction*>("add")->trigger();
            auto& variables = *dialog.findChild<QTreeWidget*>("variables");
            clickCellOf(variables, "gold", 1);
            QTest::keyClicks(variables.findChild<QLineEdit*>(), "42\r");
            QVERIFY(eventually([&] { return rowsOf(variables).contains("gold=42"); }) && dialog.isVisible());
            dialog.reject();
        });
        studio.trigger("edit-starting-points");
        studio.takeFocus();
        studio.clickRow("Say");
        studio.click("preview-event");
        QVERIFY(comesToSay(studio, "42 gold"));
        QVERIFY(eventually([&] { return !studio.row("Say")->icon(0).isNull(); }));

        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        studio.trigger("play-from-here");
        QVERIFY(studio.waitTicks(2) && studio.snapshot()["vars"]["gold"] == 42);
        studio.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(studio.play() && studio.snapshot()["vars"]["gold"] == 0);
    }

    void aWalkIsPickedAndDrawnBesideItsEvent()
    {
        EventWriter studio(Yard(R"([{"kind": "post", "x": -3000, "z": 3000}])")
                               .mapEvents(R"([{"on": "start", "do": [{"wait": 1}]}])")
                               .project);
        const Document& document = studio.window.document();
        QVERIFY(!studio.view().isVisible());
        studio.clickRow("Wait");
        studio.add(Qt::Key_A, "walk");
        QVERIFY(eventually([&] { return studio.view().isVisible(); }));
        QCOMPARE(pixelsOfWalks(studio.viewportPicture()), 0);
        // With no pick asked for, a click there edits nothing.
        const int steps = studio.window.document().undoStack().index();
        dragMouse(&studio.view(), {studio.inViewport({2, 8}), studio.inViewport({4, 8})});
        QTest::keyClick(&studio.view(), Qt::Key_Delete);
        QCOMPARE(studio.window.document().undoStack().index(), steps);

        const auto pick = [&](core::Cell cell) {
            studio.click("pick-to");
            QVERIFY(studio.shown<QLabel>("prompt") && studio.tree().isVisible());
            QTest::qWait(0);
            QVERIFY(!studio.viewportPicture().isNull());
            QTest::mouseClick(&studio.view(), Qt::LeftButton, {}, studio.inViewport(cell));
        };
        pick({8, 2});
        QCOMPARE(studio.events()[0]["do"][1]["to"], Json("mark-1"));
        QVERIFY(eventually([&] { return pixelsOfWalks(studio.viewportPicture()) > 20; }));
        studio.tree().setFocus();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document.map(kFirstMapName)->things().size(), 2);
        QVERIFY(eventually([&] { return pixelsOfWalks(studio.viewportPicture()) == 0; }));
        pick({2, 8});
        QCOMPARE(studio.events()[0]["do"][1]["to"], Json("post-1"));

        studio.showTab("main");
        QVERIFY(studio.editor().isAncestorOf(studio.window.findChild<QWidget*>("mainViewport")));
        QVERIFY(eventually([&] { return pixelsOfWalks(studio.viewportPicture()) > 20; }));
    }
};

TSUMIKI_TEST(StoryToolsTest)
#include "StoryToolsTest.moc"
