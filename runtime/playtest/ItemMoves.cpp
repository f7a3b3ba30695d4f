#include "playtest/ItemMoves.h"

#include "core/actions/Trading.h"

namespace tsumiki::playtest {

std::vector<Gesture> waysToShop(const Rollout& rollout)
{
    const core::World& world = rollout.world();
    std::vector<Gesture> ways{{.talks = true}};
    const core::action::Shop* shop = core::openShop(world);
    if (!shop)
        return ways;
    const std::vector<core::Item>& items = world.blueprint().items;
    const auto isOnSale = [&](const core::Item& item) { return std::ranges::count(shop->items, item.name) > 0; };
    bool lacksMoney = false;
    for (int index = 0; index < std::ssize(items); ++index) {
        const core::Item& item = items[index];
        if (!item.price || !isOnSale(item) || world.variables[item.name] >= rollout.goals().itemRoles()[index].wanted)
            continue;
        if (*item.price <= core::moneyInShop(world))
            ways.push_back({.talks = true, .handling = Gesture::Handling::Buy, .item = index});
        else
            lacksMoney = true;
    }
    for (int index = 0; lacksMoney && index < std::ssize(items); ++index) {
        if (core::sellingPriceOf(items[index].price.value_or(0)) > 0 && world.variables[items[index].name] > 0)
            ways.push_back({.talks = true,
                            .handling = Gesture::Handling::Sell,
                            .item = index,
                            .count = static_cast<int>(
                                std::min<std::int64_t>(world.variables[items[index].name], core::kMaxCoordinate))});
    }
    return ways;
}

std::vector<Gesture> waysToUseItems(const Rollout& rollout, bool healsOnly)
{
    const core::World& world = rollout.world();
    const std::vector<core::Item>& items = world.blueprint().items;
    std::vector<Gesture> ways;
    for (int index = 0; index < std::ssize(items); ++index) {
        const ItemRole& role = rollout.goals().itemRoles()[index];
        if (world.variables[items[index].name] <= 0)
            continue;
        if ((role.heals && world.fights.seatWounds[0] > 0) || (role.doesMore && !healsOnly))
            ways.push_back({.handling = Gesture::Handling::Use, .item = index});
        if (!healsOnly && role.isWorthEquipping && !world.equipment.has(items[index].name))
            ways.push_back({.handling = Gesture::Handling::Equip, .item = index});
    }
    return ways;
}

} // namespace tsumiki::playtest
