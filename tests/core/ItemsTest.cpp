#include "core/rules/Items.h"
#include "core/actions/Trading.h"
#include "core/match/WorldBytes.h"
#include "core/rules/Stats.h"
#include "core/saves/Saving.h"
#include "project/model/References.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <QRandomGenerator>

using namespace tsumiki;

/// The bag, equipment and shops, in the rules.
class ItemsTest : public QObject {
    Q_OBJECT

    /// B opens a shop, and M says something.
    static Game store()
    {
        Yard game("[]", R"({"kinds": {"hero": {"health": "5 + bonus(\"life\") "}},
            "meta": {"numbers": [{"label": "Health", "value": "player.maxHealth"}]},
            "items": {"potion": {"price": 11, "use": [{"heal": 2}]},
                "sword": {"price": 50, "slot": "weapon", "bonus": {"power": 2}},
                "axe": {"price": 40, "slot": "weapon", "bonus": {"power": 5, "speed": -1}},
                "mail": {"price": 1, "slot": "armour", "bonus": {"power": 1, "life": 3}},
                "gem": {"price": 9}, "letter": {},
                "flute": {"keeps": true, "use": [{"go": "cave"}, {"wait": 20}, {"say": "Toot"}, {"add": "tunes", "value": 1}]}},
            "events": [{"on": "start", "once": true, "do": [{"set": "gold", "value": 100}, {"hurt": 4}]},
                {"on": "press", "key": "KeyB", "do": [{"shop": ["potion", "sword", "axe", "mail", "letter"], "money": "gold"},
                    {"add": "visits", "value": 1}]},
                {"on": "press", "key": "KeyM", "do": [{"say": "{bonus(\"power\")} {equipped(\"sword\")}"}]},
                {"on": "press", "key": "KeyX", "do": [{"add": "sword", "value": 1}, {"equip": "sword"}]},
                {"on": "when", "if": "equipped(\"axe\") ", "do": [{"add": "raised", "value": 1}]}]})");
        return game.another("cave", "[]");
    }

    static NativeMatch& send(NativeMatch& match, const std::vector<core::ScreenCommand>& commands)
    {
        for (const core::ScreenCommand& command : commands)
            match.world.input.push(0, command);
        return match.wait(1);
    }

    static NativeMatch& give(NativeMatch& match, std::initializer_list<const char16_t*> items, int count = 1)
    {
        for (const char16_t* item : items)
            match.world.input.push(0, core::Assignment{item, count});
        return match.wait(1);
    }

    static int healthIn(const NativeMatch& match) { return core::healthOf(match.world, match.find("hero")); }

    static QString changesOf(NativeMatch& match, const char16_t* item)
    {
        QStringList all;
        for (const auto& [label, from, to] : core::changesBy(match.world, *match.world.blueprint().itemNamed(item)))
            all << fill("%1 %2>%3", QString::fromStdU16String(label.leading()), from, to);
        return all.join(", ");
    }

private Q_SLOTS:
    void aShopBuysAndSellsByQuantityAndTheEventWaits()
    {
        NativeMatch match(store());
        give(match, {u"gem"}, 3).tap("KeyB").tap("KeyE").tap("Space");
        send(match, {core::Buy{u"potion", 4}, core::Sell{u"gem", 2}, core::Sell{u"potion"}});
        QCOMPARE((QList{match["gold"], match["potion"], match["gem"], match["visits"]}),
                 (QList<qint64>{100 - 44 + 8 + 5, 3, 1, 0}));
        send(match, {core::Close(), core::Buy{u"potion"}});
        QCOMPARE((QList{match["potion"], match["visits"]}), (QList<qint64>{3, 1}));
    }

    void whatIsNotPossibleDoesNothing()
    {
        const std::vector<core::ScreenCommand> anywhere{core::Use{u"potion"},
                                                        core::Use{u"gem"},
                                                        core::Use{u"gold"},
                                                        core::Equip{u"sword"},
                                                        core::Equip{u"gem"},
                                                        core::Unequip{u"weapon"},
                                                        core::Buy{u"potion", 10},
                                                        core::Buy{u"potion", 0},
                                                        core::Buy{u"potion", -1},
                                                        core::Buy{u"gem"},
                                                        core::Buy{u"letter"},
                                                        core::Buy{u"sword", core::kMaxCoordinate},
                                                        core::Sell{u"gem", 2},
                                                        core::Sell{u"gem", -1},
                                                        core::Sell{u"letter"},
                                                        core::Sell{u"gold"},
                                                        core::Skip(),
                                                        core::Choose()};
        for (const char* key : {"KeyB", "KeyM", "KeyZ"}) {
            NativeMatch match(store());
            NativeMatch idle = give(match, {u"gem", u"letter"}).tap(key);
            send(match, anywhere);
            if (!core::openShop(match.world))
                match.world.input.push(0, core::ScreenCommand(core::Sell{u"gem"}));
            QCOMPARE(core::hashOf(match.wait(1).world), core::hashOf(idle.wait(2).world));
        }
    }

    void usingOneTakesItAwayButNotDuringAMessage()
    {
        NativeMatch match(store());
        send(give(match, {u"potion"}, 3).tap("KeyM"), {core::Use{u"potion"}});
        QCOMPARE(std::pair(match["potion"], healthIn(match)), std::pair(3LL, 1));
        send(match, {core::Close(), core::Use{u"potion"}, core::Use{u"potion"}});
        QCOMPARE(std::pair(match["potion"], healthIn(match)), std::pair(1LL, 5));
    }

    void aUseGoesOnThroughADoorAndASavedGame()
    {
        NativeMatch match(store());
        send(give(match, {u"flute"}), {core::Use{u"flute"}}).wait(5);
        NativeMatch continued(store(), core::savedGameOf(match.world));
        for (NativeMatch* each : {&match, &continued}) {
            QCOMPARE(each->wait(30).said(), "Toot");
            each->tap("KeyE");
            QCOMPARE((QList{(*each)["flute"], (*each)["tunes"]}), (QList<qint64>{1, 1}));
            QCOMPARE(each->mapName(), "cave");
        }
    }

    void aSlotHoldsOneAndBonusesAddUp()
    {
        NativeMatch match(store());
        send(give(match, {u"sword", u"axe", u"mail"}), {core::Equip{u"sword"}, core::Equip{u"mail"}});
        QCOMPARE(match.tap("KeyM").said(), "3 1");
        QCOMPARE(healthIn(match), 4);
        QCOMPARE(send(match, {core::Close(), core::Equip{u"axe"}}).tap("KeyM").said(), "6 0");
        QCOMPARE(match["raised"], 1);
        QCOMPARE(send(match, {core::Close(), core::Unequip{u"weapon"}}).tap("KeyM").said(), "1 0");
    }

    void theLastOneIsUnequippedHoweverItGoes()
    {
        NativeMatch match(store());
        send(match.tap("KeyX").tap("KeyX").tap("KeyB"), {core::Sell{u"sword"}});
        QVERIFY(match.world.equipment.has(u"sword"));
        send(match, {core::Sell{u"sword"}, core::Buy{u"sword"}});
        QVERIFY(!match.world.equipment.has(u"sword"));
        give(send(match, {core::Equip{u"sword"}}), {u"sword"}, 0);
        QVERIFY(match.world.equipment.bySlot.empty());
    }

    void itSaysWhatEquippingWouldChange()
    {
        NativeMatch match(store());
        send(give(match, {u"axe"}), {core::Equip{u"axe"}});
        const std::uint64_t before = core::hashOf(match.world);
        QCOMPARE(changesOf(match, u"sword"), "power 5>2, speed -1>0");
        QCOMPARE(changesOf(match, u"axe"), "power 5>0, speed -1>0");
        QCOMPARE(changesOf(match, u"mail"), "Health 5>8");
        QCOMPARE(changesOf(match, u"gem"), "");
        QCOMPARE(core::hashOf(match.world), before);
    }

    void aSavedGameKeepsTheShopAndTheEquipmentThroughARenaming()
    {
        NativeMatch match(store());
        match.tap("KeyX").tap("KeyB");
        Game renamed = store();
        renameEverywhere(renamed.project, Named::Item, "sword", "古い 剣");
        renameEverywhere(renamed.project, Named::Variable, "potion", "herb");
        NativeMatch continued(renamed, core::savedGameOf(match.world));
        send(continued, {core::Buy{u"古い 剣"}, core::Buy{u"herb"}, core::Close()});
        QCOMPARE((QList{continued["古い 剣"], continued["herb"], continued["visits"]}), (QList<qint64>{2, 1, 1}));
        QCOMPARE(continued.tap("KeyM").said(), "2 1");
    }

    void noTradeMakesMoneyOrDebtAndEveryMomentCanBeWrittenAndRead()
    {
        QRandomGenerator random(30);
        NativeMatch match(store());
        const std::vector<core::Item>& items = match.tap("KeyB").world.blueprint().items;
        for (int turn = 0; turn < 300; ++turn) {
            const core::Item& item = items[random.bounded(static_cast<int>(items.size()))];
            const int count = random.bounded(-1, 4);
            const std::array<core::ScreenCommand, 4> all{core::Buy{item.name, count}, core::Sell{item.name, count},
                                                         core::Equip{item.name}, core::Unequip{item.slot}};
            send(match, {all[random.bounded(4)]});
            qint64 worth = match["gold"];
            for (const core::Item& each : items) {
                const qint64 held = match.world.variables[each.name];
                QVERIFY(held >= (match.world.equipment.has(each.name) ? 1 : 0));
                worth += held * each.price.value_or(0);
            }
            QVERIFY(match["gold"] >= 0 && worth <= 100);
            const std::optional<core::World> read = core::worldFrom(match.world.game, core::bytesOf(match.world));
            QVERIFY(read && core::openShop(*read) && core::hashOf(*read) == core::hashOf(match.world));
        }
    }
};

TSUMIKI_TEST(ItemsTest)
#include "ItemsTest.moc"
