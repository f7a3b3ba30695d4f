#include "editor/edits/ExpressionParts.h"
#include "editor/edits/Vocabulary.h"
#include "project/model/References.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Taking expressions apart for the studio's lists, and completing them.
class ExpressionPartsTest : public QObject {
    Q_OBJECT

    static QString randomExpression(QRandomGenerator& random, int depth)
    {
        const QStringList leaves{"3",
                                 "-2",
                                 "gold",
                                 "`a b`",
                                 "`not`",
                                 R"((name != "say ""hi"""))",
                                 "self.health",
                                 R"(thing("boss").怒り)",
                                 "random(1, 6)",
                                 "distance(self, player)",
                                 "5000000000"};
        const QStringList forms{"%1 + %2",     "%1 - %2",        "%1 * %2",        "%1 % %2",  "%1 == %2",
                                "%1 <= %2",    "%1 and %2",      "%1 and %2",      "%1 or %2", "%1 or %2",
                                "not %1 > %2", "not (%1 or %2)", "random(-%1, %2)"};
        if (depth == 0 || random.bounded(4) == 0)
            return leaves[random.bounded(leaves.size())];
        const QString first = randomExpression(random, depth - 1);
        const QString second = randomExpression(random, depth - 1);
        return '(' + forms[random.bounded(forms.size())].arg(first, second) + ')';
    }

private Q_SLOTS:
    void anyExpressionIsPutTogetherAsItWas()
    {
        QRandomGenerator random(29);
        for (int round = 0; round < 400; ++round) {
            const QString typed = randomExpression(random, 4);
            const auto tree = parseExpression(typed);
            QVERIFY2(tree.has_value(), qPrintable(typed));
            QCOMPARE(expressionOf(formulaFrom(typed)), writeExpression(*tree));
            QCOMPARE(expressionOf(conditionRowsFrom(typed).value_or(std::vector<ConditionRow>())),
                     writeExpression(*tree));
        }
    }

    void aConditionHasARowForEachTest()
    {
        const std::vector<ConditionRow> rows = conditionRowsFrom("gold >= 2 * price and not met or (a or b) and c")
                                                   .value_or(std::vector<ConditionRow>());
        QStringList shown;
        for (const ConditionRow& row : rows)
            shown << fill("%1|%2|%3", row.isAlternative ? "or" : "", row.left.first.name, row.test);
        QCOMPARE(shown, QStringList({"|gold|>=", "|met|not", "or|a or b|holds", "|c|holds"}));
        QCOMPARE(rows[0].right.sign, "*");
        QVERIFY(!conditionRowsFrom("gold >="));
        QCOMPARE(expressionOf(formulaFrom("gold +")), "gold +");
    }

    void aVariableOfAnyNameCanBeATarget()
    {
        for (const char* name : {"gold", "カギ-1", "self.x", "`a`"}) {
            const Term read = termOfTarget(targetOf({.sort = Term::Sort::Variable, .name = name}));
            QVERIFY(read.sort == Term::Sort::Variable);
            QCOMPARE(read.name, name);
        }
    }

    void namesAreSuggestedWhereTheyFit_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("suggested");
        QTest::newRow("variables") << "1 + G"
                                   << "gold `gold-bar` thing(\"guard\").";
        QTest::newRow("functions") << "m"
                                   << "min( max(";
        QTest::newRow("only in a text") << "clo"
                                        << "";
        QTest::newRow("members") << "self.a"
                                 << "anger";
        QTest::newRow("ids") << "thing(\""
                             << "guard\")";
        QTest::newRow("things") << "distance(self, p"
                                << "player";
        QTest::newRow("in a text") << "\"g"
                                   << "";
        QTest::newRow("complete") << "lives"
                                  << "";
    }

    void namesAreSuggestedWhereTheyFit()
    {
        QFETCH(QString, typed);
        QFETCH(QString, suggested);
        const Yard game(R"([{"id": "guard", "kind": "post", "events": [{"on": "talk", "if": "gold > `gold-bar`",
                            "do": [{"add": "self.anger", "value": 1}]}]}])");
        QStringList texts;
        for (const Suggestion& each :
             suggestionsAfter(typed, Vocabulary::of(game.project, {}), ExpressionUse::Value).list)
            texts << each.text;
        QCOMPARE(texts.join(' '), suggested);
    }

    void aFaceFollowsItsSheetToANewName()
    {
        Yard game;
        game.mapEvents(R"([{"on": "start", "do": [{"say": "Hi", "face": "people/1"}]}])")
            .tileset("people", sheetOfColours({"red", "blue"}, 8), 8);
        renameEverywhere(game.project, Named::Sprite, "people", "folk");
        COMPARE_JSON(game.project.maps[kFirstMapName].events()[0]["do"][0]["face"], R"("folk/1")");
    }
};

TSUMIKI_TEST(ExpressionPartsTest)
#include "ExpressionPartsTest.moc"
