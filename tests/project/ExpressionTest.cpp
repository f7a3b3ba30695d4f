#include "core/base/IntegerMath.h"
#include "project/expressions/ExpressionCompiler.h"
#include "tests/support/Suite.h"

#include <set>

using namespace tsumiki;

/// Reading, writing and working out expressions, with no match around them.
class ExpressionTest : public QObject {
    Q_OBJECT

    using Op = SyntaxNode::Op;

    static core::Variables someVariables()
    {
        core::Variables variables;
        variables.set(u"gold", 7);
        variables.set(u"金貨１", 3);
        variables.set(u"my gold", 4);
        variables.set(u"1st", 5);
        variables.set(u"notes", 6);
        variables.set(u"name", u"Aki");
        variables.set(u"code", u"１２");
        return variables;
    }

    static QString resultOf(const QString& text)
    {
        core::Random random;
        return QString::fromStdU16String(core::textOf(compileExpression(text).valueIn({someVariables(), random})));
    }

    static QString filled(const QString& text)
    {
        core::BracedExpressions expressions;
        compileBraces(text, expressions);
        core::Random random;
        const core::Speech speech{.text = core::Words(text.toStdU16String())};
        return QString::fromStdU16String(core::filledIn(speech, {someVariables(), random}, expressions).text.leading());
    }

    static SyntaxNode randomTree(QRandomGenerator& random, int depth)
    {
        static const std::vector<Op> operators{Op::Add,   Op::Subtract, Op::Multiply, Op::Divide, Op::Remainder,
                                               Op::Equal, Op::Unequal,  Op::Less,     Op::AtMost, Op::More,
                                               Op::And,   Op::Or,       Op::AtLeast,  Op::Not};
        if (depth == 0 || random.bounded(5) == 0) {
            const qint64 most = random.bounded(4) == 0 ? core::kGreatestNumber : 9;
            return random.bounded(4) == 0 ? SyntaxNode{.sort = SyntaxNode::Sort::Variable, .name = "my gold"}
                                          : SyntaxNode{.number = random.bounded(-most, most)};
        }
        SyntaxNode node{.sort = SyntaxNode::Sort::Operator, .op = operators[random.bounded(int(operators.size()))]};
        for (int count = node.op == Op::Not ? 1 : 2; count > 0; --count)
            node.children.push_back(randomTree(random, depth - 1));
        return node;
    }

    /// The manual's rules, straight from the tree.
    static core::Int128 expectedOf(const SyntaxNode& node)
    {
        if (node.children.empty())
            return node.sort == SyntaxNode::Sort::Number ? node.number : 4;
        const core::Int128 a = expectedOf(node.children.front());
        const core::Int128 b = expectedOf(node.children.back());
        const std::map<Op, core::Int128> numbers{{Op::Add, a + b},
                                                 {Op::Subtract, a - b},
                                                 {Op::Multiply, a * b},
                                                 {Op::Divide, b == 0 ? 0 : a / b},
                                                 {Op::Remainder, b == 0 ? 0 : a % b}};
        const std::map<Op, bool> truths{{Op::Equal, a == b},         {Op::Unequal, a != b},      {Op::Less, a < b},
                                        {Op::AtMost, a <= b},        {Op::More, a > b},          {Op::AtLeast, a >= b},
                                        {Op::And, a != 0 && b != 0}, {Op::Or, a != 0 || b != 0}, {Op::Not, a == 0}};
        if (truths.contains(node.op))
            return truths.at(node.op) ? 1 : 0;
        return std::clamp<core::Int128>(numbers.at(node.op), -core::kGreatestNumber, core::kGreatestNumber);
    }

private Q_SLOTS:
    void gives_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        const QList<std::pair<const char*, const char*>> rows{
            {"1 + 2 * 3", "7"},
            {"(1 + 2) * 3", "9"},
            {"10 - 3 - 2", "5"},
            {"-7 / 2", "-3"},
            {"-7 % 2", "-1"},
            {"7 / 0 + 7 % 0", "0"},
            {"2 - -gold", "9"},
            {"gold >= 2 * 3 and not met", "1"},
            {"not gold == 7", "0"},
            {"0 or 5", "1"},
            {"1 or 0 and 0", "1"},
            {"gold AND Not 0", "1"},
            {"notes + 1st", "11"},
            {"（金貨１　＋　１２）＊２＞＝３０", "1"},
            {"2 × gold ≥ 14", "1"},
            {"`my gold` * 2", "8"},
            {"min(4, gold, 2) + Max(1, 2) + abs(-3)", "7"},
            {"random(3, 3)", "3"},
            {"name", "Aki"},
            {R"(name == "Aki")", "1"},
            {"name == ”Aki”", "1"},
            {R"(name != "aki")", "1"},
            {R"("a ""b""")", R"(a "b")"},
            {R"(unset == "")", "1"},
            {"name == 0", "0"},
            {R"(not "")", "1"},
            {"code == 12 and code + 1 == 13", "1"},
            {"9007199254740991 * 9007199254740991", "9007199254740991"},
            {"-9007199254740991 - 5", "-9007199254740991"},
            {"4294967296 * 1024 + 1", "4398046511105"},
            {"1 +", "0"}};
        for (const auto& [text, result] : rows)
            QTest::newRow(text) << text << result;
    }

    void gives()
    {
        QFETCH(QString, text);
        QFETCH(QString, result);
        QCOMPARE(resultOf(text), result);
    }

    void aMistakeIsPlacedAndExplained_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("at");
        QTest::addColumn<QString>("words");
        const QList<std::tuple<const char*, int, const char*>> rows{{" ", 1, "is missing"},
                                                                    {"gold >=", 7, "is missing"},
                                                                    {"gold = 3", 5, "Write =="},
                                                                    {"a && b", 2, "and, or and not"},
                                                                    {"my gold", 3, "backquotes"},
                                                                    {"(1 + 2", 6, "closing bracket"},
                                                                    {"1 + 2)", 5, "closes nothing"},
                                                                    {"\"open", 5, "quotation mark"},
                                                                    {"1.5", 1, "whole numbers"},
                                                                    {"1 < a < 5", 6, "two values at a time"},
                                                                    {"self.", 5, "after the dot"},
                                                                    {"boss.health", 0, "A thing is needed"},
                                                                    {"thing(\"a\")", 0, "what to read"},
                                                                    {"1 + sqrt(4)", 4, "no function \"sqrt\""},
                                                                    {"random(6)", 0, "random(1, 6)"},
                                                                    {"min()", 0, "min(a, b)"},
                                                                    {"distance(self, 3)", 15, "A thing is needed"},
                                                                    {"\"a\" + 1", 0, "A number is needed"},
                                                                    {"clock(5)", 0, "by itself in a text"},
                                                                    {"9007199254740992", 0, "too large"},
                                                                    {"a and or b", 6, "is missing"},
                                                                    {"𠮷 + 😀", 5, "is missing"}};
        for (const auto& [text, at, words] : rows)
            QTest::newRow(text) << text << at << words;
    }

    void aMistakeIsPlacedAndExplained()
    {
        QFETCH(QString, text);
        QFETCH(int, at);
        QFETCH(QString, words);
        const auto tree = parseExpression(text);
        QVERIFY(!tree);
        VERIFY_CONTAINS(tree.error().message, words);
        QCOMPARE(tree.error().at, at);
    }

    void depthAndLengthHoldExactly()
    {
        // As much as can wait at each depth.
        const auto nested = [](int depth) {
            return QString("1 == 1 + 0 * min(1, ").repeated(depth) + "1 == 1 + 0 * 1" + QString(depth, ')');
        };
        QCOMPARE(resultOf(nested(core::kMaxExpressionDepth)), "1");
        VERIFY_CONTAINS(parseExpression(nested(core::kMaxExpressionDepth + 1)).error().message, "32");
        QVERIFY(!parseExpression(QString(1000, '-') + 'a'));
        const QString longest = "10" + QString("+1").repeated(kMaxExpressionLength / 2 - 1);
        QCOMPARE(resultOf(longest), "1009");
        VERIFY_CONTAINS(parseExpression(longest + ' ').error().message, "2000");
    }

    void aRandomOneIsWrittenReadAndWorkedOutRight()
    {
        QRandomGenerator random(29);
        for (int run = 0; run < 500; ++run) {
            const SyntaxNode tree = randomTree(random, 5);
            const QString text = writeExpression(tree);
            QCOMPARE(parseExpression(text).map(writeExpression).value_or(""), text);
            QVERIFY2(resultOf(text) == QString::number(static_cast<qint64>(expectedOf(tree))), qPrintable(text));
        }
    }

    void randomHasBothItsEndsInEitherOrder()
    {
        core::Random random(1);
        const core::Variables none;
        const core::Expression die = compileExpression("random(3, -2)");
        std::set<int> seen;
        for (int roll = 0; roll < 200; ++roll)
            seen.insert(die.numberIn({none, random}));
        QVERIFY((seen == std::set{-2, -1, 0, 1, 2, 3}));
    }

    void aSentenceShowsItWithSigns()
    {
        QCOMPARE(shownExpression(R"(`my gold`>=2*(a-1) and not thing("boss").health!=0)"),
                 "my gold ≥ 2 × (a − 1) and not boss.health ≠ 0");
        QCOMPARE(shownExpression("1 +"), "1 +");
    }

    void bracesInATextShowValues()
    {
        QCOMPARE(filled("{name} has {gold * 2}, {my gold} and {unset}."), "Aki has 14, 4 and 0.");
        QCOMPARE(filled("{{gold} {^_^} {} { } }{"), "{gold} {^_^} {} { } }{");
        QCOMPARE(filled("{clock(1650)} {clock(1)} {clock(-5)} {clock(111690)}"), "0:55 0:01 0:00 1:02:03");
        QCOMPARE(filled("Press { KEY（”talk”） }"), "Press {key(\"talk\")}");
    }

    void variablesAreFoundHoweverTheyWereAdded()
    {
        QRandomGenerator random(3);
        core::Variables variables;
        std::map<core::Name, int> expected;
        for (int step = 0; step < 2000; ++step) {
            const core::Name name = core::numeralOf(random.bounded(700));
            if (step % 50 == 0 && expected.emplace(name, 0).second)
                variables.declare({&name, 1});
            else
                variables.set(name, expected[name] = step);
        }
        QVERIFY(variables.isValid() && variables.all().size() == expected.size());
        for (const auto& [name, value] : expected)
            QCOMPARE(variables.find(name), value);
    }
};

TSUMIKI_TEST(ExpressionTest)
#include "ExpressionTest.moc"
