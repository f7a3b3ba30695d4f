#include "tests/support/Searches.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// The playtester, in games whose way on lies behind expressions, scenes and keys.
class StorySearchTest : public QObject {
    Q_OBJECT

    /// A post, and then a wall that opens on `condition`.
    static Game gated(const QString& postEvents, const QString& condition, const char* settings = "{}")
    {
        const Json wallEvent{{"on", "touch"}, {"if", condition}, {"do", Json::parse(R"([{"remove": "self"}])")}};
        return strip(
            "0,0,0,0,0,0,0", settings,
            fill(
                R"([{"id": "post", "kind": "post", "x": -2000, "events": %1}, {"kind": "wall", "x": 1000, "events": [%2]}])",
                postEvents, QString::fromUtf8(toBytes(wallEvent)))
                .toUtf8());
    }

private Q_SLOTS:
    void wins_data()
    {
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("condition");
        QTest::newRow("two variables")
            << R"([{"on": "start", "do": [{"set": "price", "value": 3}]}, {"on": "talk", "do": [{"add": "gold", "value": 1}]}])"
            << "gold >= 2 * price";
        QTest::newRow("one that feeds another")
            << R"([{"on": "talk", "do": [{"add": "xp", "value": 1}, {"set": "level", "value": "xp / 4"}]}])"
            << "level >= 1";
        QTest::newRow("a thing's own") << R"([{"on": "talk", "do": [{"add": "self.pulls", "value": 1}]}])"
                                       << R"(thing("post").pulls == 3)";
        QTest::newRow("a key")
            << R"([{"on": "press", "key": "KeyQ", "if": "distance(self, player) < 1500", "do": [{"set": "rung", "value": 1}]}])"
            << "rung";
        QTest::newRow("a scene with a name and a question")
            << R"([{"on": "talk", "do": [{"scene": [{"wait": 200}, {"input": "name"}, {"together": [{"wait": 30}, {"say": "Hm"}]},
                {"ask": "?", "choices": [{"text": "a", "if": "0"}, {"text": "b"}, {"text": "c", "do": [{"wait": 90}, {"set": "ok", "value": 1}]}]}]}]}])"
            << R"(ok and name != "")";
    }

    void wins()
    {
        QFETCH(QString, events);
        QFETCH(QString, condition);
        QVERIFY(Tested(gated(events, condition), 60'000).outcome.isWon());
    }

    void itLeapsAsFarAsAVariableLetsIt()
    {
        QVERIFY(
            Tested(
                strip(
                    "0,0,0,3,3", R"({"kinds": {"hero": {"jump": "1200 + 2200 * boots"}}})",
                    R"([{"kind": "post", "x": -1000, "events": [{"on": "talk", "do": [{"set": "boots", "value": 1}]}]}])"),
                60'000)
                .outcome.isWon());
    }

    void itNamesAnExpressionThatNeverHeld()
    {
        const Tested tested(gated(R"([{"on": "talk", "do": [{"set": "a", "value": 1}]}])", "a > 1 or a * b > 0"),
                            30'000);
        QCOMPARE(tested.said(Finding::Sort::Obstacle),
                 QStringList{"The wall at row 1, column 5 needs a > 1 or a × b > 0, which no try brought about."});
    }
};

TSUMIKI_TEST(StorySearchTest)
#include "StorySearchTest.moc"
