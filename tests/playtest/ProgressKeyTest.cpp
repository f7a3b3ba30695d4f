#include "playtest/ProgressKey.h"

#include "playtest/WinSearch.h"
#include "project/compile/Blueprints.h"
#include "tests/support/Gatehouse.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What the playtester tells apart, and what it does not.
class ProgressKeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyWhatCanDecideSomethingIsProgress()
    {
        const Game game = gatehouse(11, opensIf("key"), R"({"events": [{"on": "talk", "do": [
            {"if": "met", "do": [{"say": "Again?"}], "else": [{"set": "met", "value": 1}]},
            {"if": "coins >= 5", "do": [{"add": "coins", "value": -5}, {"set": "key", "value": 1}]},
            {"set": "roll", "value": "luck + 1"}, {"if": "roll > 3", "do": [{"set": "key", "value": 1}]},
            {"if": "asleep", "do": [{"stop": true}]}, {"if": "cursed", "do": [{"lose": true}]}]}]})");
        const auto blueprint = blueprintOf(game.project, game.project.startMap());
        const playtest::GoalAnalysis goals(*blueprint);
        const core::World start = playtest::startOf(blueprint, 0);
        const auto keyWith = [&](std::u16string_view variable, std::int64_t value) {
            core::World world = start;
            world.variables.set(variable, value);
            return playtest::ProgressKey(world, goals);
        };
        const playtest::Digest whole = playtest::ProgressKey(start, goals).whole;
        for (const char16_t* variable : {u"key", u"coins", u"luck", u"asleep", u"cursed"})
            QVERIFY2(keyWith(variable, 1).whole != whole, qPrintable(QString::fromUtf16(variable)));
        for (const char16_t* variable : {u"met", u"roll"})
            QVERIFY2(keyWith(variable, 1).whole == whole, qPrintable(QString::fromUtf16(variable)));
        QVERIFY(!keyWith(u"coins", 7).isRough);
        QVERIFY(keyWith(u"coins", 700).isRough);
        QVERIFY(!keyWith(u"key", 700).isRough);
    }

    void aCheckpointIsProgress()
    {
        const Game game
            = gatehouse(11, "[]", R"({"x": 0, "z": 3000, "events": [{"on": "touch", "do": [{"checkpoint": true}]}]})");
        const auto blueprint = blueprintOf(game.project, game.project.startMap());
        const playtest::GoalAnalysis goals(*blueprint);
        core::World world = playtest::startOf(blueprint, 0);
        const playtest::Digest whole = playtest::ProgressKey(world, goals).whole;
        for (int tick = 0; tick < 5; ++tick)
            playtest::perform(world, {.heading = 180});
        QCOMPARE(playtest::ProgressKey(world, goals).whole, whole);
        for (int tick = 0; tick < 15; ++tick)
            playtest::perform(world, {.heading = 180});
        QVERIFY(playtest::ProgressKey(world, goals).whole != whole);
    }
};

TSUMIKI_TEST(ProgressKeyTest)
#include "ProgressKeyTest.moc"
