#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// What can be done with the items that the players have. What is not possible does nothing.

namespace tsumiki::core {

void equip(World& world, const Name& item);
void unequip(World& world, const Name& slot);
void useItem(World& world, const Name& name, int seat, Observer& observer);

/// What one of the menu's numbers is now. No random number is used up.
Value valueOf(const World& world, const MenuNumber& number);

struct NumberChange {
    Words label = {};
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// What equipping it would do, or taking it off if it is equipped: to the menu's numbers or, where none of those would
/// change, to the bonuses. It leaves the world as it was.
std::vector<NumberChange> changesBy(World& world, const Item& item);

} // namespace tsumiki::core
