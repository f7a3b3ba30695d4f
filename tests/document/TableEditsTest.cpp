#include "editor/edits/TableEdits.h"

#include "project/actions/ItemSentences.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Items, quests and the menu's numbers as tables of texts.
class TableEditsTest : public QObject {
    Q_OBJECT

    static Project stocked()
    {
        return Yard("[]", R"({"items": {
            "potion": {"name": {"en": "Potion", "ja": "HP"}, "description": "Two\nlines, \"quoted\"", "icon": "potion",
                       "price": 10, "use": [{"heal": 3}, {"say": "a\tb"}], "keeps": true},
            "sword": {"name": "剣", "price": 0, "slot": "weapon", "bonus": {"power": 2, "run speed": -1}}},
            "quests": {"cat": {"name": "A lost cat", "steps": ["Find her.", "She is home."]}}})")
            .mapEvents(R"([{"on": "start", "if": "equipped(\"sword\") > 0", "do": [{"shop": ["sword"]},
                {"add": "gems", "value": 1}, {"say": "{sword}"}]}])")
            .project;
    }

    static RecordTable items() { return inLanguages(itemTable(), {"en", "ja"}); }

    static Result<> paste(Document& document, const QString& text, const PasteTarget& target = {})
    {
        TableRows rows = rowsOf(*document.settingsJson(), items());
        return pasteCells(rows, items(), rowsOfTabbedText(text), target).and_then([&] {
            return changeRows(document, items(), rows, "Paste");
        });
    }

    static Result<> rename(Document& document, int row, const QString& variable)
    {
        TableRows rows = rowsOf(*document.settingsJson(), items());
        rows[row].variable = variable;
        return changeRows(document, items(), rows, "Rename");
    }

    static Json itemsOf(const Document& document) { return toJson(document.project().settings).value("items", Json()); }

private Q_SLOTS:
    void anyCellsComeBackFromTheClipboard()
    {
        const QStringList pieces{"a", "\"", "\t", "\n", " ", "薬", ""};
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            TextRows rows(random.bounded(1, 4), QStringList(random.bounded(1, 4), QString()));
            for (QStringList& row : rows) {
                for (QString& cell : row) {
                    while (random.bounded(3) > 0)
                        cell += pieces[random.bounded(pieces.size())];
                }
            }
            QCOMPARE(rowsOfTabbedText(tabbedText(rows)), rows);
        }
        QCOMPARE(rowsOfTabbedText("\"Hi\" there\tb\r\n\"open"), (TextRows{{"\"Hi\" there", "b"}, {"\"open"}}));
    }

    void wholeRowsGoToAnotherProjectAsTheyAreAndBackWithoutAChange()
    {
        Document from;
        from.open({"unused", stocked()});
        const QString text = tabbedText(wholeRowsAsText(items(), rowsOf(*from.settingsJson(), items())));
        Document to;
        to.open({"unused", Yard().project});
        VERIFY_OK(paste(to, text));
        QVERIFY2(nlohmann::json(itemsOf(to)) == nlohmann::json(itemsOf(from)), toBytes(itemsOf(to)));
        VERIFY_OK(paste(from, text));
        QCOMPARE(from.undoStack().count(), 0);
    }

    void aSpreadsheetsRowsUpdateItemsOrBecomeNewOnesWithVariablesAndIcons()
    {
        Document document;
        document.open({"unused", stocked()});
        VERIFY_OK(paste(document,
                        "price\tMy notes\tName\tVariable\tBonus\r\n１，２００\tx\t剣\tsword\tpower＋３、guard: 1\r\n"
                        "5\t\tIron key\t\t\r\n\t\t\t\t\r\n\t\t毒消し草\r\n\t\tPotion\r\n\t\t???\r\n"));
        const Dictionary<Item>& items = document.project().settings.items;
        QCOMPARE(items.names(), (QStringList{"potion", "sword", "iron_key", "毒消し草", "potion2", "item"}));
        QCOMPARE(items.value("sword").price, 1200);
        COMPARE_JSON(itemsOf(document)["sword"]["bonus"], R"({"power": 3, "guard": 1})");
        QCOMPARE(items.value("iron_key").icon, "key");
        QCOMPARE(items.value("毒消し草").icon, "herb");
        document.undoStack().undo();
        QVERIFY(document.project() == stocked());
    }

    void aBadCellIsNamedAndNothingIsPasted_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("price") << "Name\tPrice\nA\t1\nB\tcheap"
                               << "Row 2: \"cheap\" is no price";
        QTest::newRow("negative") << "Name\tPrice\nA\t-1"
                                  << "is no price";
        QTest::newRow("bonus") << "Name\tBonus\nA\tpower"
                               << "is no bonus";
        QTest::newRow("flag") << "Name\tKept\nA\tmaybe"
                              << "neither TRUE nor FALSE";
        QTest::newRow("words") << "Name\tWhen used\nA\tHeal 3"
                               << "no list of actions";
        QTest::newRow("actions") << "Name\tWhen used\nA\t[{\"heal\": []}]"
                                 << "heal";
        QTest::newRow("quest") << "Name\tVariable\nA\tcat"
                               << "is taken";
        QTest::newRow("twice") << "Name\tVariable\nA\tx\nB\tx"
                               << "is taken";
        QTest::newRow("slash") << "Name\tVariable\nA\ta/b"
                               << "cannot be a name";
        QTest::newRow("empty") << ""
                               << "holds no text";
        QTest::newRow("long") << QString("a\n").repeated(6000) << "up to 5000 rows";
    }

    void aBadCellIsNamedAndNothingIsPasted()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        Document document;
        document.open({"unused", stocked()});
        VERIFY_CONTAINS(errorOf(paste(document, text)), error);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aNewVariableReachesEveryUseButNeverMergesTwo()
    {
        Document document;
        document.open({"unused", stocked()});
        VERIFY_CONTAINS(errorOf(rename(document, 1, "gems")), "is taken");
        VERIFY_CONTAINS(errorOf(rename(document, 0, "lives")), "is taken");
        VERIFY_OK(rename(document, 1, "blade"));
        COMPARE_JSON(document.map("main")->events(), R"([{"on": "start", "if": "equipped(\"blade\") > 0",
            "do": [{"shop": ["blade"]}, {"add": "gems", "value": 1}, {"say": "{blade}"}]}])");
        // Nothing uses the potion yet, so it can stand for what the game counts already.
        VERIFY_OK(rename(document, 0, "gems"));
        QCOMPARE(document.project().settings.items.names(), (QStringList{"gems", "blade"}));
    }

    void aTextInOneLanguageIsReplacedAndOneInTwoKeepsTheOther()
    {
        TableRows rows = rowsOf(toJson(stocked().settings), items());
        const TableColumn name = items().columns[1];
        VERIFY_OK(setCellText(rows[0], name, "Tonic"));
        VERIFY_OK(setCellText(rows[1], name, "名剣"));
        COMPARE_JSON(Json::array({rows[0].record["name"], rows[1].record["name"]}),
                     R"([{"en": "Tonic", "ja": "HP"}, "名剣"])");
    }

    void linesOnItemsAndQuestsReadInTheAuthorsWords()
    {
        const auto sentence
            = [](const char* action) { return sentenceOfAction(stocked().settings, Json::parse(action)); };
        QCOMPARE(sentence(R"({"add": "potion", "value": 2})"), "Give Potion × 2");
        QCOMPARE(sentence(R"({"add": "sword", "value": -1})"), "Take away 剣 × 1");
        QCOMPARE(sentence(R"({"add": "self.potion", "value": 1})"), "Add 1 to self.potion");
        QCOMPARE(sentence(R"({"set": "cat", "value": 1})"), "Quest “A lost cat”, step 1: “Find her.”");
        QCOMPARE(sentence(R"({"set": "cat", "value": 2})"), "Quest “A lost cat” is done: “She is home.”");
        VERIFY_CONTAINS(sentence(R"({"set": "cat", "value": 3})"), "does not have");
        VERIFY_CONTAINS(sentence(R"({"shop": ["potion", "gone"]})"), "Potion, gone");
    }
};

TSUMIKI_TEST(TableEditsTest)
#include "TableEditsTest.moc"
