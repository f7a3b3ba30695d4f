#include "tests/support/Searches.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// The playtester, in games whose way on has to be bought, worn or drunk.
class ItemSearchTest : public QObject {
    Q_OBJECT

    /// A shop, and then a wall that opens on `condition`. `more` are things.
    static Game withShop(int gold, const QString& condition, const QString& more = {})
    {
        return strip(
            "0,0,0,0,0,0,0,0,0,0,0", R"({"meta": {"lives": 1}, "kinds": {"hero": {"health": 3}},
            "items": {"potion": {"price": 10, "use": [{"heal": 2}]}, "key": {"price": 30}, "hat": {"price": 5}, "gem": {"price": 40},
                "sword": {"price": 20, "slot": "weapon", "bonus": {"power": 2}}, "bomb": {"price": 5, "use": [{"add": "blasts", "value": 1}]}}})",
            fill(R"([{"kind": "post", "x": -4000, "events": [{"on": "start", "do": [{"set": "gold", "value": %1}]},
                    {"on": "talk", "do": [{"say": "Welcome"}, {"shop": ["hat", "potion", "key", "sword", "bomb"], "money": "gold"}]}]},
                {"kind": "wall", "x": 3000, "events": [{"on": "touch", "if": %2, "do": [{"remove": "self"}]}]} %3])",
                 gold, QString::fromUtf8(toBytes(Json(condition))), more)
                .toUtf8());
    }

    /// Two walls that each take two hits to get through.
    static constexpr auto kThorns
        = R"(, {"kind": "wall", "x": -2000, "events": [{"on": "touch", "do": [{"hurt": 2}, {"remove": "self"}]}]},
        {"kind": "wall", "x": 1000, "events": [{"on": "touch", "do": [{"set": "player.health", "value": "player.health - 2"}, {"remove": "self"}]}]})";

private Q_SLOTS:
    void itBuysAKeyAndThePotionThatGetsItThere()
    {
        const Tested tested(withShop(40, "key", kThorns), 150'000);
        QVERIFY(tested.outcome.isWon());
        QList<playtest::Gesture::Handling> handled;
        for (const playtest::Gesture& gesture : tested.outcome.report.win.value_or(playtest::Route()).gestures()) {
            if (gesture.handling != playtest::Gesture::Handling::None)
                handled << gesture.handling;
        }
        using enum playtest::Gesture::Handling;
        QVERIFY((handled == QList{Buy, Buy, Use}));
    }

    void withTooLittleForBothItDoesNotWin() { QVERIFY(!Tested(withShop(39, "key", kThorns), 40'000).outcome.isWon()); }

    void wins_data()
    {
        QTest::addColumn<int>("gold");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("more");
        QTest::newRow("wearing") << 100 << R"(bonus("power") >= 2)"
                                 << "";
        QTest::newRow("using three") << 100 << "blasts >= 3"
                                     << "";
        QTest::newRow("selling")
            << 10 << "key"
            << R"(, {"kind": "post", "events": [{"on": "talk", "once": true, "do": [{"add": "gem", "value": 1}]}]})";
    }

    void wins()
    {
        QFETCH(int, gold);
        QFETCH(QString, condition);
        QFETCH(QString, more);
        QVERIFY(Tested(withShop(gold, condition, more), 150'000).outcome.isWon());
    }
};

TSUMIKI_TEST(ItemSearchTest)
#include "ItemSearchTest.moc"
