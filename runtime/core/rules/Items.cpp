#include "core/rules/Items.h"

#include "core/rules/MatchScope.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Triggering.h"

namespace tsumiki::core {
namespace {

/// The bonuses of an item, and of the one whose place it would take.
std::vector<MenuNumber> bonusesAtStake(const World& world, const Item& item)
{
    std::map<Name, int> bonuses = item.bonus;
    const auto& bySlot = world.equipment.bySlot;
    if (const Item* worn
        = bySlot.contains(item.slot) ? world.blueprint().itemNamed(bySlot.find(item.slot)->second) : nullptr)
        bonuses.insert(worn->bonus.begin(), worn->bonus.end());
    std::vector<MenuNumber> numbers;
    numbers.reserve(bonuses.size());
    for (const auto& [name, amount] : bonuses)
        numbers.push_back(
            {.label = Words(name), .value = Expression({{.op = Expression::Op::Bonus, .name = name}}, {})});
    return numbers;
}

std::vector<NumberChange> changesWith(World& world, Equipment other, const std::vector<MenuNumber>& numbers)
{
    std::vector<NumberChange> changes;
    for (const MenuNumber& number : numbers) {
        const std::int64_t from = numberIn(valueOf(world, number));
        std::swap(world.equipment, other);
        const std::int64_t to = numberIn(valueOf(world, number));
        std::swap(world.equipment, other);
        if (from != to)
            changes.push_back({number.label, from, to});
    }
    return changes;
}

} // namespace

void equip(World& world, const Name& item)
{
    const Item* found = world.blueprint().itemNamed(item);
    if (!found || found->slot.empty() || world.variables[item] <= 0)
        return;
    world.equipment.bySlot[found->slot] = item;
    world.queue.haveThingsChanged = true;
}

void unequip(World& world, const Name& slot)
{
    if (world.equipment.bySlot.erase(slot) > 0)
        world.queue.haveThingsChanged = true;
}

void useItem(World& world, const Name& name, int seat, Observer& observer)
{
    const Item* item = world.blueprint().itemNamed(name);
    if (!item || !item->use || world.variables[name] <= 0 || !world.events.areOn || world.dialogue.shown()
        || isInScene(world))
        return;
    if (!item->isKeptWhenUsed)
        setVariable(world, name, world.variables[name] - 1, observer);
    beginNamedEvent(world, *item->use, seat);
}

Value valueOf(const World& world, const MenuNumber& number)
{
    Random random(0);
    return number.value.valueIn(MatchScope(world, {.map = kNoMap}, random));
}

std::vector<NumberChange> changesBy(World& world, const Item& item)
{
    if (item.slot.empty())
        return {};
    Equipment other = world.equipment;
    if (other.has(item.name))
        other.remove(item.name);
    else
        other.bySlot[item.slot] = item.name;
    const std::vector<NumberChange> changes = changesWith(world, other, world.blueprint().numbers);
    return changes.empty() ? changesWith(world, other, bonusesAtStake(world, item)) : changes;
}

} // namespace tsumiki::core
