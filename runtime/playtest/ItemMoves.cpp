#include "playtest/ItemMoves.h"

#include "core/actions/Trading.h"

#include <numeric>

namespace tsumiki::playtest {
namespace {

int worthOf(const core::Item& item)
{
    return std::accumulate(item.bonus.begin(), item.bonus.end(), 0,
                           [](int sum, const auto& bonus) { return sum + bonus.second; });
}

/// The most of it that a condition tells from fewer.
std::int64_t askedOf(const GoalAnalysis& goals, const core::Item& item)
{
    const std::optional<int> place = goals.counters().placeOf(item.name);
    if (!place)
        return 0;
    std::int64_t most = 0;
    for (const Threshold& each : goals.counters().all()[*place].conditions)
        most = std::max(most, each.value + (each.holdsFor(each.value) == each.holdsFor(each.value - 1) ? 1 : 0));
    return most;
}

/// How many of it can be sold and not be missed.
int sparesOf(const core::World& world, const GoalAnalysis& goals, int index)
{
    const core::Item& item = world.blueprint().items[index];
    const bool isOutworn = !item.slot.empty() && !world.equipment.has(item.name) && !isUpgrade(world, index);
    const ItemRole& role = goals.itemRoles()[index];
    const std::int64_t kept = role.heals || role.doesMore ? role.wanted : askedOf(goals, item);
    const std::int64_t spares = world.variables[item.name] - (isOutworn && !role.isNamed ? 0 : kept);
    return core::sellingPriceOf(item.price.value_or(0)) > 0
        ? static_cast<int>(std::clamp<std::int64_t>(spares, 0, core::kMaxCoordinate))
        : 0;
}

bool sellsUpgrade(const core::World& world, const GoalAnalysis& goals, const core::action::Shop& shop)
{
    const std::vector<core::Item>& items = world.blueprint().items;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (goals.itemRoles()[index].isWorthEquipping && std::ranges::count(shop.items, items[index].name) > 0
            && isUpgrade(world, index))
            return true;
    }
    return false;
}

} // namespace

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
        if (!healsOnly && role.isNamed && world.equipment.has(items[index].name))
            ways.push_back({.handling = Gesture::Handling::Unequip, .item = index});
    }
    return ways;
}

std::vector<Gesture> waysToDress(const Rollout& rollout)
{
    const core::World& world = rollout.world();
    const std::vector<core::Item>& items = world.blueprint().items;
    std::vector<Gesture> ways;
    for (int index = 0; index < std::ssize(items); ++index) {
        const bool isWorn = world.equipment.has(items[index].name);
        if (rollout.goals().itemRoles()[index].isWorthEquipping && world.variables[items[index].name] > 0)
            ways.push_back({.handling = isWorn ? Gesture::Handling::Unequip : Gesture::Handling::Equip, .item = index});
    }
    return ways;
}

bool isWeak(const Rollout& rollout)
{
    const int most = core::maxHealthOf(rollout.world(), rollout.slot());
    return most > 0 && 2 * core::healthOf(rollout.world(), rollout.slot()) <= most;
}

bool isUpgrade(const core::World& world, int item)
{
    const core::Item& offered = world.blueprint().items[item];
    const auto worn = world.equipment.bySlot.find(offered.slot);
    return worn == world.equipment.bySlot.end()
        || worthOf(offered) > worthOf(*world.blueprint().itemNamed(worn->second));
}

Need needToBuy(const Rollout& rollout, int item, const std::vector<const core::action::Shop*>& shops)
{
    const core::World& world = rollout.world();
    const GoalAnalysis& goals = rollout.goals();
    const core::Item& offered = world.blueprint().items[item];
    const ItemRole& role = goals.itemRoles()[item];
    const std::int64_t have = world.variables[offered.name];
    if (have >= role.wanted)
        return Need::None;

    std::int64_t proceeds = 0;
    for (int other = 0; other < std::ssize(world.blueprint().items); ++other) {
        const int price = core::sellingPriceOf(world.blueprint().items[other].price.value_or(0));
        proceeds += other == item ? 0 : std::int64_t{price} * sparesOf(world, goals, other);
    }
    const auto canPayAt = [&](const core::action::Shop* shop) {
        // Whose own the money is cannot be told from afar.
        return std::ranges::count(shop->items, offered.name) > 0
            && (!shop->money.of.empty() || world.variables[shop->money.name] + proceeds >= offered.price);
    };
    if (std::ranges::none_of(shops, canPayAt))
        return Need::None;
    if (role.isWorthEquipping)
        return have > 0              ? Need::None
            : role.isNamed           ? Need::ForCondition
            : isUpgrade(world, item) ? Need::Gear
                                     : Need::None;
    const bool isCalledFor = role.doesMore ? have == 0 : !role.heals && have < askedOf(goals, offered);
    if (isCalledFor)
        return Need::ForCondition;
    constexpr int fewSupplies = 2;
    const auto sellsGear = [&](const core::action::Shop* shop) { return sellsUpgrade(world, goals, *shop); };
    return have >= fewSupplies && std::ranges::any_of(shops, sellsGear) ? Need::Stock : Need::Supply;
}

Gesture nextTrade(const core::World& world, const GoalAnalysis& goals, std::optional<int> item)
{
    const std::vector<core::Item>& items = world.blueprint().items;
    const core::action::Shop* shop = core::openShop(world);
    if (!item || !shop || std::ranges::count(shop->items, items[*item].name) == 0)
        return {.talks = true};
    if (items[*item].price <= core::moneyInShop(world))
        return {.talks = true, .handling = Gesture::Handling::Buy, .item = *item};
    for (int other = 0; other < std::ssize(items); ++other) {
        if (const int spares = sparesOf(world, goals, other); spares > 0 && other != item)
            return {.handling = Gesture::Handling::Sell, .item = other, .count = spares};
    }
    return {.talks = true};
}

} // namespace tsumiki::playtest
