#include "core/rules/Stats.h"
#include "core/saves/Saving.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

/// Expressions in a match: things' members, own variables, parameters, texts and kinds' numbers.
class ValuesTest : public QObject {
    Q_OBJECT

    static constexpr auto kFoes = R"({"kinds": {"hero": {"health": 5}, "slime": {"health": 10}}})";

    static Yard startingWith(const QString& actions, const char* things = "[]", const char* settings = "{}")
    {
        return Yard(things, settings).mapEvents(fill(R"([{"on": "start", "do": %1}])", actions).toUtf8());
    }

private Q_SLOTS:
    void everyNumberOfAnActionMayBeAnExpressionAndKeepsToItsRange()
    {
        NativeMatch match(startingWith(R"([{"set": "n", "value": 2}, {"hurt": "n + 1"}, {"heal": "n - 9"},
            {"chance": "n * 1000", "do": [{"wait": "n * 3"}, {"set": "left", "value": "player.health"}]}])",
                                       "[]", kFoes));
        QCOMPARE(match.wait(5)["left"], 0);
        QCOMPARE(match.wait(1)["left"], 2);
    }

    void aThingsBodyIsReadAndSet()
    {
        const NativeMatch match(startingWith(R"([{"hurt": 3, "of": "boss"},
            {"say": "{thing(\"boss\").health}/{thing(\"boss\").maxHealth} {thing(\"boss\").x} {player.facing} {distance(player, thing(\"boss\"))}"}])",
                                             R"([{"id": "boss", "kind": "slime", "x": 3000, "z": 4000}])", kFoes));
        QCOMPARE(match.said(), "7/10 3000 180 5000");
        const NativeMatch changed(
            startingWith(R"([{"add": "thing(\"boss\").x", "value": -500}, {"set": "player.maxHealth", "value": 9},
            {"set": "player.health", "value": 8}, {"set": "thing(\"imp\").health", "value": 0}, {"wait": 0},
            {"say": "{player.health}/{player.maxHealth} {thing(\"imp\").health} {distance(player, thing(\"imp\")) > 99999}"}])",
                         R"([{"id": "boss", "kind": "post", "x": 3000}, {"id": "imp", "kind": "slime", "z": 2000,
                 "events": [{"on": "defeated", "do": [{"set": "fell", "value": 1}]}]}])",
                         kFoes));
        QCOMPARE(changed.said(), "8/9 0 1");
        QCOMPARE(changed.placeOf("post").x, 2500);
        QCOMPARE(changed["fell"], 1);
    }

    void aWhenWatchesABosssHealth()
    {
        NativeMatch match(Yard(R"([{"id": "boss", "kind": "slime", "x": 3000, "events": [
            {"on": "every", "ticks": 2, "do": [{"hurt": 1, "of": "self"}]},
            {"on": "when", "if": "self.health * 2 <= self.maxHealth", "do": [{"add": "phases", "value": 1}]}]}])",
                               kFoes));
        QCOMPARE(match.wait(9)["phases"], 0);
        QCOMPARE(match.wait(1)["phases"], 1);
        QCOMPARE(match.wait(6)["phases"], 1);
    }

    void eachThingHasVariablesOfItsOwnWhichDoorsAndSavesKeep()
    {
        Yard game(
            R"([{"id": "a", "kind": "post", "x": 3000}, {"id": "b", "kind": "post", "x": 4000}])",
            R"({"kinds": {"post": {"events": [{"on": "start", "do": [{"add": "self.n", "value": "self.x"}]}]}}, "events": [
            {"on": "press", "key": "KeyG", "do": [{"set": "player.title", "value": "\"Sir\""}, {"go": "cave"}, {"wait": 1}, {"go": "main"}]},
            {"on": "press", "key": "KeyQ", "do": [{"say": "{thing(\"a\").n} {thing(\"b\").n} {thing(\"none\").n} {player.title} {n}"}]}]})");
        game.another("cave", "[]");
        NativeMatch match(game);
        match.tap("KeyG").wait(2);
        QCOMPARE(NativeMatch(game, core::savedGameOf(match.world)).tap("KeyQ").said(), "6000 8000 0 Sir 0");
        QCOMPARE(match.tap("KeyQ").said(), "6000 8000 0 Sir 0");
    }

    void aSpawnedThingsVariablesOutlastItInItsOwnEvents()
    {
        NativeMatch match(startingWith(R"([{"spawn": "slime"}])", "[]", R"({"kinds": {"slime": {"health": 1, "events": [
            {"on": "every", "ticks": 1, "do": [{"set": "self.loot", "value": 7}, {"hurt": 1, "of": "self"}]},
            {"on": "defeated", "do": [{"wait": 2}, {"add": "self.loot", "value": 1}, {"add": "gold", "value": "self.loot"}]}]}}})"));
        QCOMPARE(match.wait(5)["gold"], 8);
        QCOMPARE(match.world.memory.of(0).things.size(), 0);
    }

    void aNamedEventsParametersAreItsOwn()
    {
        const Yard game = startingWith(
            R"([{"set": "n", "value": 100}, {"run": "count", "with": {"n": 3, "who": "\"Aki\""}}, {"say": "{n} {sum}"}])",
            "[]",
            R"({"namedEvents": {"count": {"do": [{"wait": 2}, {"if": "n > 0", "do": [{"run": "count", "with": {"n": "n - 1", "who": "who"}}]},
                {"add": "n", "value": 10}, {"set": "sum", "value": "sum * 100 + n"}, {"set": "last", "value": "who"}]}}})");
        NativeMatch match(game);
        NativeMatch resumed(game, core::savedGameOf(match.wait(5).world));
        QCOMPARE(resumed.wait(5).said(), "100 10111213");
        QCOMPARE(match.wait(5).said(), "100 10111213");
        QVERIFY(*resumed.world.variables.valueOf(u"last") == core::Value(u"Aki"));
    }

    void aKindsNumbersFollowVariables()
    {
        NativeMatch match(Yard(R"([{"id": "foe", "kind": "slime", "z": -1000}])", R"({"kinds": {
            "hero": {"speed": "50 * level", "health": "3 + level", "attack": {"with": "swing", "damage": "2 + 3 * level"}},
            "slime": {"health": 20, "defence": "2 + 2"}}, "events": [{"on": "press", "key": "KeyQ", "do": [{"add": "level", "value": 2}]}]})"));
        QCOMPARE(match.hold("KeyD", 4).placeOf().x, 0);
        match.hold("KeyW", 1).tap("KeyF").wait(15);
        QCOMPARE(core::healthOf(match.world, match.find("slime")), 19);
        match.tap("KeyQ").tap("KeyF");
        QCOMPARE(core::healthOf(match.world, match.find("slime")), 15);
        QCOMPARE(core::maxHealthOf(match.world, match.find("hero")), 5);
        QCOMPARE(match.hold("KeyD", 4).placeOf().x, 400);
    }

    void aHealthThatReadsItselfEnds()
    {
        const NativeMatch match(startingWith(R"([{"say": "{player.maxHealth > 0}"}])", "[]",
                                             R"({"kinds": {"hero": {"health": "self.maxHealth + self.health"}}})"));
        QCOMPARE(match.said(), "1");
    }

    void bothLanguagesTellOfTheSameDice()
    {
        const NativeMatch match(startingWith(R"([{"say": {"en": "{random(1, 99999)}", "ja": "{random(1, 99999)}"}}])"));
        const core::Words& words = match.world.dialogue.shown()->speech.text;
        QVERIFY(words.in(u"en") == words.in(u"ja") && core::numberSpelledBy(words.leading()));
    }
};

TSUMIKI_TEST(ValuesTest)
#include "ValuesTest.moc"
