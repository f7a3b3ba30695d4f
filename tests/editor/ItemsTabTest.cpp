#include "editor/items/RecordView.h"
#include "editor/widgets/PicturePicker.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/editor/EventWriter.h"
#include "translations/Language.h"

using namespace tsumiki;

/// The Items tab, and items and quests in events, by mouse and keys.
class ItemsTabTest : public QObject {
    Q_OBJECT

    static Yard stocked()
    {
        return Yard("[]",
                    R"({"items": {"potion": {"name": "Potion", "icon": "potion", "price": 10, "use": [{"heal": 3}]},
            "sword": {"name": "Sword", "price": 50, "slot": "weapon", "bonus": {"power": 2}}, "pass": {"name": "Pass"}},
            "quests": {"cat": {"name": "A lost cat", "steps": ["Find her.", "She is home."]}}})");
    }

    static Json settingsOf(Studio& studio) { return toJson(studio.window.document().project().settings); }
    static QStringList namesIn(Studio& studio) { return studio.window.document().project().settings.items.names(); }

    static RecordView& tableOf(Studio& studio, const QString& name = "items")
    {
        return *studio.window.findChild<RecordView*>(name);
    }

    static QPoint middleOf(RecordView& table, int row, TableColumn::Sort sort)
    {
        return table.visualRect(table.model()->index(row, table.columnOf(sort))).center();
    }

    static void clickCell(Studio& studio, int row, TableColumn::Sort sort, const QString& name = "items")
    {
        RecordView& table = tableOf(studio, name);
        studio.takeFocus();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, middleOf(table, row, sort));
    }

    static QPoint numberOf(Studio& studio, int row)
    {
        return {8, middleOf(tableOf(studio), row, TableColumn::Sort::Icon).y()};
    }

    /// Enter and Tab end a cell in the next turn of the event loop.
    static void type(const QString& text)
    {
        for (const QChar letter : text) {
            EventWriter::write(letter);
            QCoreApplication::processEvents();
        }
    }

    static void showPage(Studio& studio, int page)
    {
        auto* pages = studio.shown<QTabBar>("itemPages");
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(page).center());
        QCoreApplication::processEvents();
    }

    static void pickFromMenu(const QString& name)
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY2(menu && menu->findChild<QAction*>(name), qPrintable(name));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(name)).center());
    }

private Q_SLOTS:
    void cleanup() { chooseLanguage({}); }

    void anItemIsTypedAcrossItsRowAndAllOfItIsUndone()
    {
        Studio studio(Yard().project);
        studio.showTab("Items");
        studio.click("items/first");
        type("Iron sword\tA good blade\t50\tw\tpower +2\r");
        COMPARE_JSON(settingsOf(studio)["items"], R"({"iron_sword": {"name": "Iron sword", "icon": "sword",
            "description": "A good blade", "price": 50, "slot": "weapon", "bonus": {"power": 2}}})");
        QVERIFY(!studio.shown<QPushButton>("items/first"));
        QVERIFY(studio.shown<QLabel>("unreadBonus"));
        studio.click("bonus/power/menu");
        pickFromMenu("to-hits");
        QCOMPARE(settingsOf(studio)["kinds"]["hero"]["attack"]["damage"], Json("1 + bonus(\"power\")"));
        QVERIFY(!studio.shown<QLabel>("unreadBonus"));

        clickCell(studio, 0, TableColumn::Sort::Price);
        type("cheap\r");
        VERIFY_CONTAINS(studio.shown<QLabel>("problem")->text(), "is no price");
        for (int step = 0; step < 7; ++step)
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.window.document().project() == Yard().project);
        QVERIFY(studio.shown<QPushButton>("items/first"));
    }

    void rowsAreDuplicatedMovedRenamedAndDeleted()
    {
        Studio studio(stocked().mapEvents(R"([{"on": "start", "do": [{"shop": ["potion"]}]}])").project);
        studio.showTab("Items");
        clickCell(studio, 0, TableColumn::Sort::Variable);
        type("tonic\r");
        COMPARE_JSON(studio.window.document().map("main")->events()[0]["do"], R"([{"shop": ["tonic"]}])");
        studio.press(Qt::Key_D, Qt::ControlModifier);
        studio.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(namesIn(studio), (QStringList{"tonic", "sword", "pass", "sword2"}));
        dragMouse(tableOf(studio).verticalHeader()->viewport(),
                  {numberOf(studio, 3), numberOf(studio, 2), numberOf(studio, 1), numberOf(studio, 0) - QPoint(0, 10)});
        QCOMPARE(namesIn(studio), (QStringList{"sword2", "tonic", "sword", "pass"}));
        studio.click("delete");
        onDialog<QMessageBox>([](QMessageBox& box) {
            const QString text = box.text();
            QTest::mouseClick(box.button(QMessageBox::Cancel), Qt::LeftButton);
            VERIFY_CONTAINS(text, "Open a shop");
        });
        studio.click("delete");
        QCOMPARE(namesIn(studio), (QStringList{"tonic", "sword", "pass"}));
    }

    void theIconIsPickedAndAUseIsOneClick()
    {
        Studio studio(stocked().project);
        studio.showTab("Items");
        clickCell(studio, 2, TableColumn::Sort::Icon);
        onDialog<PicturePicker>([](PicturePicker& picker) {
            const auto* pictures = picker.findChild<QListWidget*>("pictures");
            QTest::mouseClick(
                pictures->viewport(), Qt::LeftButton, {},
                pictures->visualItemRect(pictures->findItems("apple", Qt::MatchExactly).first()).center());
        });
        studio.press(Qt::Key_Return);
        const QPoint icon = middleOf(tableOf(studio), 2, TableColumn::Sort::Icon);
        const QColor apple = tableOf(studio).viewport()->grab().toImage().pixelColor(icon);
        QVERIFY2(apple.red() > 2 * apple.blue(), qPrintable(apple.name()));
        studio.click("use-heal");
        studio.type("heals", "7");
        clickCell(studio, 2, TableColumn::Sort::Flag);
        studio.press(Qt::Key_Space);
        studio.click("use-say");
        studio.takeFocus();
        QCOMPARE(studio.shown<QLabel>("eventOwner")->text(), "Using the item pass");
        studio.type("say", "Crunch");
        const Json item = settingsOf(studio)["items"]["pass"];
        COMPARE_JSON(Json::array({item["icon"], item["keeps"], item["use"]}),
                     R"(["apple", true, [{"heal": 7}, {"say": "Crunch\n"}]])");
    }

    void fiveHundredRowsArePastedFilteredAndCopied()
    {
        Studio studio(Yard().project);
        studio.showTab("Items");
        QTest::mouseClick(tableOf(studio).viewport(), Qt::LeftButton, {}, {5, 5});
        QString rows;
        for (int number = 0; number < 500; ++number)
            rows += fill("Gem %1\tShiny\t%1\r\n", number);
        studio.paste(rows);
        QCOMPARE(namesIn(studio).size(), 500);
        studio.type("items/filter", "gem 499");
        QCOMPARE(tableOf(studio).model()->rowCount(), 1);
        clickCell(studio, 0, TableColumn::Sort::Price);
        studio.paste("9\n");
        QCOMPARE(settingsOf(studio)["items"]["gem_499"]["price"], Json(9));
        studio.press(Qt::Key_Space, Qt::ShiftModifier);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().section('\n', 1), "\tGem 499\tShiny\t9\t\t\t\t\tgem_499\n");
    }

    void aQuestWithItsStepsAndANumberAreWrittenInBothLanguages()
    {
        Studio studio(Yard("[]", R"({"meta": {"languages": ["en", "ja"]}})").project);
        studio.showTab("Items");
        showPage(studio, 1);
        studio.click("quests/first");
        type("Lost cat\r");
        studio.click("steps/first");
        type("Find her.\r");
        studio.press(Qt::Key_Insert);
        type("Home.\r");
        studio.click("allLanguages");
        clickCell(studio, 1, TableColumn::Sort::Wording, "steps");
        studio.press(Qt::Key_Right);
        type("\r帰った。\r");
        COMPARE_JSON(settingsOf(studio)["quests"]["lost_cat"]["steps"],
                     R"(["Find her.", {"en": "Home.", "ja": "帰った。"}])");
        showPage(studio, 2);
        studio.click("numbers/first");
        type("Level\tLv\tlevel + 1\r");
        COMPARE_JSON(settingsOf(studio)["meta"]["numbers"],
                     R"([{"label": {"en": "Level", "ja": "Lv"}, "value": "level + 1"}])");
    }

    void anEventGivesAnItemAndMovesAQuestOnFromLists()
    {
        EventWriter studio(stocked().mapEvents(R"([{"on": "start", "do": []}])").project);
        studio.add(Qt::Key_A, "give an item");
        studio.choose("add", "Sword");
        studio.add(Qt::Key_A, "move a quest");
        studio.choose("value", "2. She is home.");
        COMPARE_JSON(studio.events()[0]["do"], R"([{"add": "sword", "value": 1}, {"set": "cat", "value": 2}])");
        studio.showTab("Items");
        clickCell(studio, 1, TableColumn::Sort::Wording);
        type("Sabre\r");
        studio.showTab("Events");
        QCOMPARE(studio.sentences().mid(1),
                 (QStringList{".Give Sabre × 1", ".Quest “A lost cat” is done: “She is home.”"}));
    }

    void aShopIsTicked()
    {
        EventWriter studio(stocked().mapEvents(R"([{"on": "start", "do": []}])").project);
        studio.add(Qt::Key_A, "shop");
        const auto* goods = studio.shown<QTreeWidget>("shop");
        QCOMPARE(goods->topLevelItem(1)->text(1), "50");
        // The last has no price.
        for (const int row : {1, 2, 0})
            QTest::mouseClick(goods->viewport(), Qt::LeftButton, {},
                              {10, goods->visualItemRect(goods->topLevelItem(row)).center().y()});
        COMPARE_JSON(studio.events()[0]["do"][0]["shop"], R"(["potion", "sword"])");
        QCOMPARE(studio.shown<QComboBox>("money")->currentText(), "coins");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(goods->topLevelItem(0)->checkState(0), Qt::Unchecked);
        QCOMPARE(studio.sentences().last(), ".Open a shop that sells Sword, for coins");
    }

    void equipmentAndBonusesAreOfferedAsValues()
    {
        EventWriter studio(stocked().mapEvents(R"([{"on": "start", "do": [{"set": "x", "value": 1}]}])").project);
        studio.clickRow("Set x");
        studio.chooseSort("value", "an-equipped-item");
        QCOMPARE(studio.events()[0]["do"][0]["value"], Json("equipped(\"sword\")"));
        studio.chooseSort("value", "a-bonus");
        QCOMPARE(studio.shown<QComboBox>("value")->currentText(), "power bonus");
        studio.add(Qt::Key_A, "say");
        studio.shown<QPlainTextEdit>("say")->setFocus();
        type("{bon\r\r} {equipped(\"\r}");
        QCOMPARE(studio.events()[0]["do"][1]["say"], Json("{bonus(\"power\")} {equipped(\"sword\")}"));
    }

    void theTabsAndTheTableFitASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Japanese") << "ja";
    }

    void theTabsAndTheTableFitASmallScreen()
    {
        QFETCH(QString, language);
        chooseLanguage(language);
        Studio studio(stocked().project);
        studio.window.resize(1280, 720);
        QVERIFY(eventually([&] { return studio.window.width() == 1280; }));
        studio.press(Qt::Key_9, Qt::AltModifier);
        const QTabBar* tabs = studio.window.findChild<QTabWidget*>()->tabBar();
        QVERIFY(eventually(
            [&] { return tableOf(studio).isVisible() && tableOf(studio).horizontalScrollBar()->maximum() == 0; }));
        QVERIFY(tabs->tabRect(0).left() >= 0 && tabs->tabRect(tabs->count() - 1).right() < tabs->width());
    }
};

TSUMIKI_TEST(ItemsTabTest)
#include "ItemsTabTest.moc"
