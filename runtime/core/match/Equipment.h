#pragma once

#include "core/base/Value.h"

#include <algorithm>
#include <map>
#include <optional>

namespace tsumiki::core {

/// One of a game's items. How many the players have is the variable of its name.
struct Item {
    Name name = {};
    std::optional<int> price = {};
    /// Empty for one that cannot be equipped.
    Name slot = {};
    /// What it adds to `bonus(NAME)` while it is equipped.
    std::map<Name, int> bonus = {};
    /// What using it does, as a place in the blueprint's `namedEvents`.
    std::optional<int> use = {};
    bool isKeptWhenUsed = false;
};

/// A shop pays half.
constexpr int sellingPriceOf(int price)
{
    return price / 2;
}

/// What the players wear and hold. It is still among what they have.
struct Equipment {
    /// The item in each slot that has one.
    std::map<Name, Name> bySlot = {};

    bool has(std::u16string_view item) const
    {
        return std::any_of(bySlot.begin(), bySlot.end(), [&](const auto& each) { return each.second == item; });
    }
    void remove(std::u16string_view item)
    {
        std::erase_if(bySlot, [&](const auto& each) { return each.second == item; });
    }
};

} // namespace tsumiki::core
