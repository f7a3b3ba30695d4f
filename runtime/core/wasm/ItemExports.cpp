#include "core/actions/Trading.h"
#include "core/rules/Items.h"
#include "core/wasm/Interface.h"
#include "core/wasm/JsonWriting.h"

namespace tsumiki::core::wasm {
namespace {

Name jsonOfChange(const NumberChange& change)
{
    return objectOf(
        {{u"label", jsonOfWords(change.label)}, {u"from", numeralOf(change.from)}, {u"to", numeralOf(change.to)}});
}

/// Those that the players have, and those for sale.
Name jsonOfItems(const action::Shop* shop)
{
    std::vector<Name> items;
    for (const Item& item : world->blueprint().items) {
        const std::int64_t count = std::max<std::int64_t>(world->variables[item.name], 0);
        if (count > 0 || (shop && std::find(shop->items.begin(), shop->items.end(), item.name) != shop->items.end()))
            items.push_back(objectOf({{u"id", jsonOf(item.name)},
                                      {u"count", numeralOf(count)},
                                      {u"isEquipped", world->equipment.has(item.name) ? u"true" : u"false"},
                                      {u"changes", arrayOf(changesBy(*world, item), jsonOfChange)}}));
    }
    return arrayOf(items);
}

Name jsonOfQuests()
{
    std::vector<Name> quests;
    for (const Name& quest : world->blueprint().quests) {
        if (const std::int64_t step = std::min<std::int64_t>(world->variables[quest], kMaxCoordinate); step > 0)
            quests.push_back(objectOf({{u"id", jsonOf(quest)}, {u"step", numeralOf(step)}}));
    }
    return arrayOf(quests);
}

Name jsonOfNumber(const MenuNumber& number)
{
    return objectOf({{u"label", jsonOfWords(number.label)}, {u"text", jsonOf(textOf(valueOf(*world, number)))}});
}

Name jsonOfShop(const action::Shop& shop)
{
    return objectOf({{u"items", arrayOf(shop.items, jsonOf)},
                     {u"moneyName", jsonOf(shop.money.name)},
                     {u"money", numeralOf(moneyInShop(*world))}});
}

} // namespace

/// What the game's menu and a shop show. `belongings.ts` has its type.
EXPORT const int* belongings()
{
    const action::Shop* shop = openShop(*world);
    return listOfAll(objectOf({{u"items", jsonOfItems(shop)},
                               {u"quests", jsonOfQuests()},
                               {u"numbers", arrayOf(world->blueprint().numbers, jsonOfNumber)},
                               {u"shop", shop ? jsonOfShop(*shop) : u"null"}}));
}

// Commands, for the item or the slot that is the passed text.

EXPORT void pushUse(int seat)
{
    world->input.push(seat, ScreenCommand(Use{passedText()}));
}
EXPORT void pushEquip(int seat)
{
    world->input.push(seat, ScreenCommand(Equip{passedText()}));
}
EXPORT void pushUnequip(int seat)
{
    world->input.push(seat, ScreenCommand(Unequip{passedText()}));
}
EXPORT void pushBuy(int seat, int count)
{
    world->input.push(seat, ScreenCommand(Buy{passedText(), count}));
}
EXPORT void pushSell(int seat, int count)
{
    world->input.push(seat, ScreenCommand(Sell{passedText(), count}));
}

} // namespace tsumiki::core::wasm
