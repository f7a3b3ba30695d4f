#include "editor/find/FindPanel.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/PicturePicker.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/EventWriter.h"

using namespace tsumiki;

class FindPanelTest : public QObject {
    Q_OBJECT

    static Project castle()
    {
        Yard yard(R"([{"kind": "post", "x": 2000}])", R"({"items": {"potion": {"name": "Red potion"}}})");
        yard.another("cave", R"([{"kind": "slime", "id": "guard", "x": 3000, "events": [{"on": "talk", "do": [
            {"say": "Halt!"}, {"say": "Bring a lantern."}, {"add": "potion", "value": 1}, {"set": "met", "value": 1}]}]}])");
        yard.tileset("bricks", sheetOfColours({"magenta"}, 16), 16);
        yard.rules("export function tick(g) {\n  // a lamp\n}");
        return yard.project;
    }

    static QStringList answerOf(Studio& studio)
    {
        QStringList rows;
        if (!eventually([&] { return studio.shown<FindPanel>() && studio.shown<FindPanel>()->isUpToDate(); }))
            return {"no answer"};
        const QAbstractItemModel& model = *studio.shown<QTreeView>("found")->model();
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString();
        return rows;
    }

    static void pickFromOpenMenu(const QString& name)
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY2(menu, qPrintable(name));
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, name, &QObject::objectName);
        if (action == actions.end() || !(*action)->isEnabled()) {
            menu->close();
            QFAIL(qPrintable(name));
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    }

    static void pickFromMenu(QAbstractItemView& list, const QModelIndex& row, const QString& name)
    {
        list.scrollTo(row);
        const QPoint point = list.visualRect(row).center();
        QTest::mouseClick(list.viewport(), Qt::RightButton, {}, point);
        // Some menus run an event loop of their own.
        QTimer::singleShot(0, &list, [name] { pickFromOpenMenu(name); });
        QContextMenuEvent asking(QContextMenuEvent::Mouse, point, list.viewport()->mapToGlobal(point));
        QApplication::sendEvent(list.viewport(), &asking);
        QCoreApplication::processEvents();
    }

    static void dragRow(QTreeView& tree, const QString& name, const QString& target)
    {
        const std::unique_ptr<QMimeData> data(tree.model()->mimeData({rowNamed(tree, name)}));
        dropOn(*tree.viewport(), *data, tree.visualRect(rowNamed(tree, target)).center());
    }

private Q_SLOTS:
    void typingListsWhatIsFoundAndEnterGoesThere()
    {
        Studio studio(castle());
        studio.press(Qt::Key_F, Qt::ControlModifier);
        EventWriter::write("LANTERN\r");
        QCOMPARE(answerOf(studio), QStringList("Say “Bring a lantern.”"));
        QCOMPARE(studio.shown<QTreeWidget>("eventTree")->currentItem()->text(0), "Say “Bring a lantern.”");

        studio.press(Qt::Key_F, Qt::ControlModifier);
        EventWriter::write("guard");
        QCOMPARE(answerOf(studio), QStringList("The thing guard"));
        clickRowNamed(*studio.shown<QTreeView>("found"), "The thing guard");
        QCOMPARE(studio.editor().cursor().mapName(), "cave");
        QVERIFY(studio.editor().isVisible() && studio.editor().cursor().selection().contains({8, 5}));

        studio.window.document().editProject([](Project& project) { removeNamed(project, Named::Map, "cave"); },
                                             "Delete");
        clickRowNamed(*studio.shown<QTreeView>("found"), "The thing guard");
        QCOMPARE(answerOf(studio), QStringList());
        studio.window.document().undoStack().undo();
        QCOMPARE(answerOf(studio), QStringList("The thing guard"));
    }

    void scriptsAndTextsKeepTheirOwnCtrlF()
    {
        Studio studio(castle());
        for (const char* tab : {"Scripts", "Texts"}) {
            studio.showTab(tab);
            studio.press(Qt::Key_F, Qt::ControlModifier);
            QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
            QVERIFY(QApplication::focusWidget()->objectName() != "findWords");
            studio.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(QApplication::focusWidget()->objectName(), "findWords");
        }
        EventWriter::write("a lamp\r");
        QCOMPARE(answerOf(studio), QStringList("// a lamp"));
        QVERIFY(QApplication::focusWidget()->inherits("QsciScintilla"));
    }

    void everyListOfNamesSaysWhereOneIsUsed()
    {
        Studio studio(castle());
        const auto ask = [&](QAbstractItemView* list, const QString& text) {
            if (!list || !eventually([&] { return rowNamed(*list, text).isValid(); }))
                return "no row " + text;
            pickFromMenu(*list, rowNamed(*list, text), "uses");
            const QString first = answerOf(studio).value(0);
            return studio.shown<QLabel>("findSummary")->text() + ' ' + first;
        };
        QCOMPARE(ask(studio.shown<QTreeView>("projectTree"), "cave"), "The map cave is not used anywhere. ");
        studio.showTab("Kinds");
        QCOMPARE(ask(studio.shown<QWidget>("kinds")->findChild<QListWidget*>(), "slime"),
                 "The kind slime is used once. It stands at row 6, column 9");
        studio.showTab("Events");
        QCOMPARE(ask(studio.shown<QTreeView>("ownerTree"), "met"), "The variable met is used once. Set met to 1");
        studio.showTab("Assets");
        QCOMPARE(ask(studio.shown<QListView>("assets"), "bricks.png"),
                 "The file bricks.png is used once. Image: bricks.png");
        studio.showTab("Items");
        auto* items = studio.shown<QTableView>("items");
        pickFromMenu(*items, items->model()->index(0, 0), "uses");
        QCOMPARE(answerOf(studio).size(), 1);
        VERIFY_CONTAINS(studio.shown<QLabel>("findSummary")->text(), "The item potion");
    }

    void aFolderIsMadeFilledRenamedAndRemovedAndEachStepIsUndone()
    {
        Studio studio(castle());
        QTreeView& tree = *studio.shown<QTreeView>("projectTree");
        const auto holderOf = [&](const char* name) { return rowNamed(tree, name).parent().data().toString(); };
        answerName("Below");
        pickFromMenu(tree, rowNamed(tree, "Maps"), "new-folder");
        dragRow(tree, "cave", "Below");
        dragRow(tree, "slime", "Below");
        QCOMPARE(holderOf("cave") + holderOf("slime"), "BelowKinds");

        studio.takeFocus();
        answerName("Deep");
        pickFromMenu(tree, rowNamed(tree, "Below"), "rename-row");
        studio.takeFocus();
        tree.expand(rowNamed(tree, "Deep"));
        clickRowNamed(tree, "cave");
        QCOMPARE(studio.editor().cursor().mapName(), "cave");
        answerName("pit");
        pickFromMenu(tree, rowNamed(tree, "cave"), "rename-row");
        QCOMPARE(holderOf("pit"), "Deep");
        dragRow(tree, "main", "pit");
        dragRow(tree, "pit", "Maps");
        QCOMPARE(holderOf("main") + holderOf("pit"), "DeepMaps");
        QCOMPARE(tree.currentIndex().data(), "pit");

        studio.takeFocus();
        pickFromMenu(tree, rowNamed(tree, "Deep"), "delete-row");
        QVERIFY(!rowNamed(tree, "Deep").isValid() && holderOf("main") == "Maps");
        QUndoStack& undoStack = studio.window.document().undoStack();
        QCOMPARE(undoStack.count(), 7);
        undoStack.setIndex(2);
        QCOMPARE(holderOf("cave"), "Below");
        undoStack.setIndex(0);
        QVERIFY(!rowNamed(tree, "Below").isValid());
    }

    void aFileThatIsDroppedOnTheProjectPanelIsStillImported()
    {
        Studio studio(castle());
        putFiles(studio.scratch.path(), {{"beep.wav", wavOf(9, 500, 8000)}});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(studio.scratch.filePath("beep.wav"))});
        dropOn(*studio.shown<QTreeView>("projectTree")->viewport(), data, {40, 10});
        QVERIFY(eventually([&] { return studio.window.document().project().files.contains("assets/beep.wav"); }));
    }

    void aMapIsDuplicatedIntoItsOwnFolder()
    {
        Project project = castle();
        project.settings.folders["maps/cave"] = "Below";
        Studio studio(project);
        QTreeView& tree = *studio.shown<QTreeView>("projectTree");
        pickFromMenu(tree, rowNamed(tree, "cave"), "duplicate-row");
        QCOMPARE(tree.model()->rowCount(rowNamed(tree, "Below")), 2);
    }

    void theProjectPanelPicturesASpriteAndFollowsItsImage()
    {
        Studio studio(castle());
        QTreeView& tree = *studio.shown<QTreeView>("projectTree");
        const auto shows = [&](const char* name, const QColor& colour) {
            return eventually([&] {
                return countPixels(tree.viewport()->grab(tree.visualRect(rowNamed(tree, name))).toImage(), colour, 8)
                    > 300;
            });
        };
        QVERIFY(shows("bricks", Qt::magenta) && shows("bricks.png", Qt::magenta));
        QVERIFY(shows("cave", QColor(MapColours().ground)));
        studio.window.document().changeFiles({{"assets/bricks.png", pngOf(sheetOfColours({"cyan"}, 16))}}, "Paint");
        QVERIFY(shows("bricks", Qt::cyan));
    }

    void aLongPickerIsNarrowedByTyping()
    {
        QWidget window;
        QComboBox* box = comboBox("box");
        box->setParent(&window);
        QStringList names{"スライム", "big bat", "bat"};
        for (int index = 0; index < 50; ++index)
            names << fill("map-%1", index);
        showChoices(box, choicesOf(names), "map-7");
        const QSignalSpy activated(box, &QComboBox::activated);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));

        QTest::mouseClick(box, Qt::LeftButton);
        const auto* list = QApplication::activePopupWidget()->findChild<QListView*>();
        QCOMPARE(list->currentIndex().data(), "map-7");
        EventWriter::write("すら");
        QCOMPARE(list->model()->rowCount(), 1);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget() && activated.isEmpty() && box->currentText() == "map-7");

        QTest::keyClick(box, Qt::Key_B);
        EventWriter::write("at");
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Down);
        EventWriter::write("\r");
        QCOMPARE(box->currentText(), "big bat");

        QTest::mouseClick(box, Qt::LeftButton);
        clickRowNamed(*QApplication::activePopupWidget()->findChild<QListView*>(), "map-49");
        QCOMPARE(box->currentText(), "map-49");
        QCOMPARE(activated.size(), 2);
    }

    void thePicturePickerFindsAPictureOnAnySheet()
    {
        PicturePicker picker(castle(), PicturePicker::Wanted::Icon, {}, nullptr);
        onDialog<PicturePicker>(
            [](PicturePicker& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "BRICK\r"); });
        QCOMPARE(picker.ask().value_or(QString()), "bricks");
    }

    void aLongListOfKindsHasAFilter()
    {
        Project project = castle();
        for (int index = 0; index < 12; ++index)
            project.settings.kinds[fill("tree%1", index)] = {};
        Studio studio(project);
        studio.showTab("Kinds");
        const auto* list = studio.shown<QWidget>("kinds")->findChild<QListWidget*>();
        QTest::keyClicks(studio.shown<QLineEdit>("kinds/filter"), "e11");
        QVERIFY(list->item(0)->isHidden() && !list->item(list->count() - 1)->isHidden());
        clickRowNamed(*studio.shown<QTreeView>("projectTree"), "hero");
        QVERIFY(list->currentItem()->text() == "hero" && !list->currentItem()->isHidden());
    }
};

TSUMIKI_TEST(FindPanelTest)
#include "FindPanelTest.moc"
