#include "tests/support/GatedGames.h"

#include "tests/support/Gatehouse.h"

namespace tsumiki {
namespace {

int sideFor(int size)
{
    return 7 + 4 * size;
}

QString talker(const QString& actions, const char* more = "")
{
    return fill(R"({"events": [{"on": "talk", %2 "do": [%1]}]})", actions, more);
}

QString giver(const QString& variable, int count)
{
    return talker(fill(R"({"add": "%1", "value": %2})", variable, count), R"("once": true,)");
}

QString asksFor(const QString& condition)
{
    return fill(
        R"([{"on": "talk", "do": [{"input": "answer"}, {"if": "%1", "do": [{"remove": "self"}], "else": [{"say": "No."}]}]}])",
        condition);
}

Game typedWord(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), asksFor(fill("answer == 'ひらけ ごま%1' and told >= 1", size)),
                     giver("told", canBeWon ? 1 : 0));
}

Game drawnCode(int size, bool canBeWon)
{
    return gatehouse(sideFor(size),
                     asksFor(canBeWon ? "code > 0 and code + 1 == answer" : "answer == code and answer != code"),
                     talker(R"json({"set": "code", "value": "random(1000, 99999)"})json", R"("once": true,)"));
}

Game sumToWorkOut(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), asksFor(fill("answer * 4 + 2 == %1", 148 * size + (canBeWon ? 2 : 1))), "");
}

Game wordTypedElsewhere(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), opensIf("word == 'rose'"),
                     talker(canBeWon ? R"({"input": "typed"}, {"run": "keep", "with": {"text": "typed"}})"
                                     : R"({"input": "typed"})"),
                     R"({"namedEvents": {"keep": {"do": [{"set": "word", "value": "text"}]}}})");
}

Game quiz(int size, bool canBeWon)
{
    QStringList questions{R"({"set": "right", "value": 0})"};
    for (int index = 0; index < 2 * size; ++index) {
        QStringList choices(4, R"({"text": "wrong"})");
        choices[(index * 3 + size) % 4] = R"({"text": "right", "do": [{"add": "right", "value": 1}]})";
        questions << fill(R"({"ask": "?", "choices": [%1]})", choices.join(','));
    }
    questions << fill(R"({"if": "right >= %1", "do": [{"remove": "gate"}]})", 2 * size + (canBeWon ? 0 : 1));
    return gatehouse(sideFor(size), "[]", talker(questions.join(',')));
}

Game longScene(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf("seen"),
        talker(fill(R"({"scene": [{"while": "lines < %1", "do": [{"say": "And then"}, {"add": "lines", "value": 1}]},
                        {"walk": "player", "to": "gate"}, {"wait": 900}, {"set": "seen", "value": %2}]})",
                    100 * size, canBeWon ? 1 : 0)));
}

Game earningForAPass(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf("pass"),
        talker(R"({"shop": ["sweet", "pass"]})") + ','
            + talker(R"({"add": "gold", "value": 7})", canBeWon ? "" : R"("once": true,)"),
        fill(R"({"items": {"sweet": {"price": 3, "use": [{"heal": 1}]}, "pass": {"price": %1}}})", 130 * size));
}

Game sellingPearls(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), opensIf("pass and pearl >= 1"),
                     talker(R"({"shop": ["pass"]})") + ',' + giver("pearl", size + (canBeWon ? 1 : 0)),
                     fill(R"({"items": {"pearl": {"price": 40}, "pass": {"price": %1}}})", 20 * size));
}

Game tradingUp(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), opensIf(fill("ingots >= %1", 2 * size)),
                     giver("ore", 6 * size - (canBeWon ? 0 : 1)) + ','
                         + talker(R"({"ask": "?", "choices": [{"text": "no"},
                            {"text": "smelt", "if": "ore >= 3", "do": [{"add": "ore", "value": -3}, {"add": "ingots", "value": 1}]}]})"));
}

Game rightOutfit(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf(canBeWon ? "equipped('stick') and sword" : "equipped('stick') and equipped('sword')"),
        giver("stick", 1) + ',' + giver("sword", 1),
        R"({"items": {"stick": {"slot": "hand", "bonus": {"power": 1}}, "sword": {"slot": "hand", "bonus": {"power": 5}}}})");
}

Game takingOffACrown(int size, bool canBeWon)
{
    return gatehouse(sideFor(size),
                     opensIf(canBeWon ? "crown and not equipped('crown')" : "equipped('crown') and not crown"),
                     talker(R"({"add": "crown", "value": 1}, {"equip": "crown"})", R"("once": true,)"),
                     R"({"items": {"crown": {"slot": "head"}}})");
}

Game bombAtTheGate(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), "[]", giver("bomb", 1),
        fill(
            R"json({"items": {"bomb": {"use": [{"if": "distance(player, thing('gate')) < %1", "do": [{"remove": "gate"}]}]}}})json",
            canBeWon ? 1200 : 100));
}

Game keyPressedAtAnAltar(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf("rung"),
        fill(
            R"json({"events": [{"on": "press", "key": "KeyQ", "if": "distance(self, player) < 900 and bell", "do": [{"set": "rung", "value": 1}]}]}, %1)json",
            giver("bell", canBeWon ? 1 : 0)));
}

Game keyForOneOfTwoDoors(int size, bool canBeWon)
{
    const QString lock
        = R"([{"on": "touch", "if": "keys >= 1", "do": [{"add": "keys", "value": -1}, {"remove": "self"}]}])";
    return gatehouse(
        sideFor(size), lock,
        giver("keys", canBeWon ? 1 : 0)
            + fill(R"(, {"kind": "wall", "x": -3000, "z": %2, "events": %1})", lock, sideFor(size) / 2 * 1000));
}

Game oneWishOfThree(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf(canBeWon ? "wings" : "wings and fins"),
        talker(
            R"({"ask": "?", "choices": [{"text": "a", "do": [{"set": "fins", "value": 1}, {"set": "claws", "value": 1}]},
                        {"text": "b", "do": [{"set": "claws", "value": 1}]}, {"text": "c", "do": [{"set": "wings", "value": 1}]}]})",
            R"("once": true,)")
            + ',' + talker(R"({"if": "fins and claws", "do": [{"spawn": "post"}]})", R"("once": true,)"));
}

Game errandsBackAndForth(int size, bool canBeWon)
{
    std::array<QStringList, 3> people;
    for (int step = 6 * size - 1; step >= 0; --step)
        people[step % 3] << fill(R"({"if": "quest == %1", "do": [{"say": "Go on."}, {"set": "quest", "value": %2}]})",
                                 step, step + 1);
    return gatehouse(sideFor(size), opensIf(fill("quest == %1", 6 * size + (canBeWon ? 0 : 1))),
                     talker(people[0].join(',')) + ',' + talker(people[1].join(',')) + ','
                         + talker(people[2].join(',')));
}

Game leversInOrder(int size, bool canBeWon)
{
    QStringList levers;
    const int count = std::min(size + 2, 6);
    for (int index = 0; index < count; ++index) {
        levers << talker(
            fill(R"({"if": "step == %1", "do": [{"add": "step", "value": 1}], "else": [{"set": "step", "value": 0}]})",
                 count - 1 - index));
    }
    return gatehouse(sideFor(size), opensIf(fill("step == %1", count + (canBeWon ? 0 : 1))), levers.join(','));
}

Game dialsOfTheirOwn(int size, bool canBeWon)
{
    const QString dial
        = R"json({"id": "%1", "events": [{"on": "talk", "do": [{"set": "self.turns", "value": "(self.turns + 1) % 4"}]}]})json";
    return gatehouse(sideFor(size),
                     opensIf(fill("thing('a').turns == %1 and thing('b').turns == %2", 1 + size % 3, canBeWon ? 2 : 4)),
                     QString(dial).replace("%1", "a") + ',' + QString(dial).replace("%1", "b"));
}

Game raceAgainstAClock(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf("time > 0"),
        talker(fill(R"({"set": "time", "value": %1})", canBeWon ? 7 * sideFor(size) : 10)),
        R"({"events": [{"on": "every", "ticks": 5, "if": "time > 0", "do": [{"add": "time", "value": -5}]}]})");
}

Game waitingForDawn(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf(fill("hour == %1", canBeWon ? 4 * size : 24)), "",
        R"json({"events": [{"on": "every", "ticks": 150, "do": [{"set": "hour", "value": "(hour + 1) % 24"}]}]})json");
}

Game luckyDip(int size, bool canBeWon)
{
    return gatehouse(
        sideFor(size), opensIf("ticket"),
        talker(fill(R"({"chance": %1, "do": [{"add": "ticket", "value": 1}]})", canBeWon ? 30 / size : 0)));
}

Game companionAtTheGate(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), opensIf("distance(self, thing('dog')) < 3000"),
                     fill(R"({"id": "dog", "kind": "slime", "events": [{"on": "talk", "if": "bone", "do": [{"ask": "?",
                        "choices": [{"text": "stay", "do": [{"unfollow": "self"}]}, {"text": "come", "do": [{"follow": "self"}]}]}]}]}, %1)",
                          giver("bone", canBeWon ? 1 : 0)));
}

Game blocksOnPlates(int size, bool canBeWon)
{
    QStringList things;
    QStringList covered;
    const int edge = sideFor(size) / 2;
    for (int index = 0; index < std::min(size + 1, 4); ++index) {
        things << fill(R"({"id": "b%1", "kind": "crate", "x": %2, "z": %3})", index, 2000 * index - 3000,
                       canBeWon ? 3000 : 1000)
               << fill(R"({"id": "p%1", "x": %2, "z": %3})", index, (index % 2 == 0 ? 1000 : -1000) * (edge - 1),
                       2000 + index / 2 * 2000);
        covered << fill("distance(thing('b%1'), thing('p%1')) < 500", index);
    }
    return gatehouse(sideFor(size),
                     fill(R"([{"on": "when", "if": "%1", "do": [{"hide": "self"}], "else": [{"show": "self"}]}])",
                          covered.join(" and ")),
                     things.join(','));
}

/// The hero's health is a plain variable here. Every third blow kills unless it is blocked.
QString battleByMenu(int foeHealth, const QString& damage)
{
    return fill(
        R"json([{"on": "touch", "do": [{"set": "foe", "value": %1}, {"set": "hp", "value": 30}, {"set": "turn", "value": 0},
        {"while": "foe > 0 and hp > 0", "do": [{"add": "turn", "value": 1}, {"set": "blocks", "value": 0},
            {"ask": "?", "choices": [{"text": "Run", "do": [{"stop": true}]}, {"text": "Block", "do": [{"set": "blocks", "value": 1}]},
                {"text": "Fight", "do": [{"ask": "With?", "choices": [{"text": "Words"}, {"text": "Fists", "do": [{"add": "foe", "value": "-(%2)"}]}]}]}]},
            {"wait": 10}, {"if": "foe > 0 and not blocks", "do": [{"add": "hp", "value": "-2 - 50 * (turn - turn / 3 * 3 == 0)"}]}]},
        {"if": "hp > 0", "do": [{"fade": "out"}, {"remove": "self"}, {"fade": "in"}], "else": [{"lose": true}]}]}])json",
        foeHealth, damage);
}

Game bossThatTakesLearning(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), battleByMenu(100 * size, QString::number(canBeWon ? 8 * size : 6 * size)), "");
}

constexpr auto kLevels
    = R"json({"kinds": {"hero": {"health": "3 + level", "attack": {"with": "swing", "damage": "1 + level"}},
    "slime": {"health": 2, "moves": "chase", "speed": 40, "max": 2, "events": [{"on": "touch", "do": [{"hurt": 1}]},
        {"on": "defeated", "do": [{"add": "xp", "value": 10}]}]}},
    "events": [{"on": "when", "if": "xp >= 10 * (level + 1) * (level + 1)", "do": [{"add": "level", "value": 1}, {"heal": 99}]}]})json";

Game levelsForABossByMenu(int size, bool canBeWon)
{
    return gatehouse(sideFor(size), battleByMenu(15 * (size + 3), "1 + level"),
                     fill(R"({"events": [{"on": "every", "ticks": 60, "once": %1, "do": [{"spawn": "slime"}]}]})",
                          canBeWon ? "false" : "true"),
                     kLevels);
}

Game levelsForABossThatHeals(int size, bool canBeWon)
{
    Game game = gatehouse(sideFor(size), R"([{"on": "when", "if": "isBeaten", "do": [{"remove": "self"}]}])",
                          fill(R"({"events": [{"on": "every", "ticks": 60, "once": %1, "do": [{"spawn": "slime"}]}]},
        {"kind": "troll", "events": [{"on": "every", "ticks": 12, "do": [{"add": "self.health", "value": %2}]},
            {"on": "defeated", "do": [{"set": "isBeaten", "value": 1}]}]})",
                               canBeWon ? "false" : "true", size + 2),
                          kLevels);
    return game.patch(Json::parse(R"({"kinds": {"troll": {"body": "walker", "health": 20}}})"));
}

Game encountersInTheGrass(int size, bool canBeWon)
{
    Game game = gatehouse(
        sideFor(size), opensIf(fill("pelts >= %1", 3 * size)), "",
        fill(
            R"({"materials": [{"name": "grass", "events": [{"on": "touch", "do": [{"chance": %1, "do": [{"ask": "A wolf!",
        "choices": [{"text": "Run"}, {"text": "Fight", "do": [{"add": "pelts", "value": 1}]}]}]}]}]}]})",
            canBeWon ? 25 : 0));
    core::Grid& paint = game.project.maps[kFirstMapName].editLayers().edit({core::Layer::Paint});
    paint.set({1, sideFor(size) - 2}, 1);
    return game;
}

} // namespace

const std::vector<GatedGame>& gatedGames()
{
    static const std::vector<GatedGame> all{
        {"a typed word", typedWord},
        {"a code that is drawn", drawnCode},
        {"a sum to work out", sumToWorkOut},
        {"a word typed elsewhere", wordTypedElsewhere},
        {"a quiz", quiz},
        {"a long scene", longScene},
        {"earning for a pass", earningForAPass},
        {"selling pearls", sellingPearls},
        {"trading up", tradingUp},
        {"the right outfit", rightOutfit},
        {"taking off a crown", takingOffACrown},
        {"a bomb at the gate", bombAtTheGate},
        {"a key pressed at an altar", keyPressedAtAnAltar},
        {"a key for one of two doors", keyForOneOfTwoDoors},
        {"one wish of three", oneWishOfThree},
        {"errands back and forth", errandsBackAndForth},
        {"levers in order", leversInOrder},
        {"dials of their own", dialsOfTheirOwn},
        {"a race against a clock", raceAgainstAClock},
        {"waiting for dawn", waitingForDawn},
        {"a lucky dip", luckyDip},
        {"a companion at the gate", companionAtTheGate},
        {"blocks on plates", blocksOnPlates},
        {"a boss that takes learning", bossThatTakesLearning},
        {"levels for a boss by menu", levelsForABossByMenu},
        {"levels for a boss that heals", levelsForABossThatHeals},
        {"encounters in the grass", encountersInTheGrass},
    };
    return all;
}

} // namespace tsumiki
