#include "project/compile/ItemCompiler.h"

namespace tsumiki {
namespace {

core::Item itemForRules(const core::Blueprint& game, const core::Name& name, const Item& item)
{
    core::Item converted{.name = name,
                         .price = item.price,
                         .slot = item.slot.toStdU16String(),
                         .use = game.eventOwnedBy(core::Name(core::kItemPrefix) + name),
                         .isKeptWhenUsed = item.keeps};
    for (const auto& [bonus, amount] : item.bonus)
        converted.bonus[bonus.toStdU16String()] = amount;
    return converted;
}

} // namespace

void addItemsAndQuests(core::Blueprint& game, const Settings& settings)
{
    for (const auto& [name, item] : settings.items)
        game.items.push_back(itemForRules(game, name.toStdU16String(), item));
    std::ranges::sort(game.items, {}, &core::Item::name);
    for (const QString& name : settings.quests.names())
        game.quests.push_back(name.toStdU16String());
    for (const MenuNumber& number : settings.meta.numbers)
        game.numbers.push_back({.label = number.label.toWords(), .value = compileExpression(number.value.toJson())});
}

} // namespace tsumiki
