#pragma once

#include "player/Crossing.h"

#include <optional>
#include <string>
#include <vector>

// Items and quests: first what never changes, for a `Description`, and then what does, for a `Status`.

namespace tsumiki::player {

struct ItemDescription {
    std::string id;
    std::string name = {};
    std::string description = {};
    /// A picture's name, or empty.
    std::string icon = {};
    /// Empty for one that cannot be equipped.
    std::string slot = {};
    /// With none, it is neither bought nor sold.
    std::optional<int> price = {};
    int sellingPrice = 0;
    bool isUsable = false;
    TSUMIKI_FIELDS(ItemDescription, id, name, description, icon, slot, price, sellingPrice, isUsable)
};

struct QuestDescription {
    std::string id;
    std::string name = {};
    /// At the last, it is done.
    std::vector<std::string> steps = {};
    TSUMIKI_FIELDS(QuestDescription, id, name, steps)
};

/// Of one of the menu's numbers, or of a bonus.
struct NumberChange {
    std::string label = {};
    double from = 0;
    double to = 0;
    TSUMIKI_FIELDS(NumberChange, label, from, to)
    bool operator==(const NumberChange&) const = default;
};

struct HeldItem {
    std::string id = {};
    double count = 0;
    bool isEquipped = false;
    /// What equipping it would do, or taking it off if it is equipped.
    std::vector<NumberChange> changes = {};
    TSUMIKI_FIELDS(HeldItem, id, count, isEquipped, changes)
    bool operator==(const HeldItem&) const = default;
};

struct QuestStep {
    std::string id = {};
    /// From 1. It may be past the last.
    int step = 1;
    TSUMIKI_FIELDS(QuestStep, id, step)
    bool operator==(const QuestStep&) const = default;
};

struct ShownNumber {
    std::string label = {};
    std::string text = {};
    TSUMIKI_FIELDS(ShownNumber, label, text)
    bool operator==(const ShownNumber&) const = default;
};

struct ShopStatus {
    /// The ids of those that it sells. It buys any that has a price.
    std::vector<std::string> items = {};
    double money = 0;
    /// Those of the money's counter, if it has one.
    std::string moneyLabel = {};
    std::string moneyIcon = {};
    TSUMIKI_FIELDS(ShopStatus, items, money, moneyLabel, moneyIcon)
    bool operator==(const ShopStatus&) const = default;
};

struct Belongings {
    /// Those that the players have, and those of the open shop. They are shown in the order of their descriptions.
    std::vector<HeldItem> items = {};
    /// Those that have begun.
    std::vector<QuestStep> quests = {};
    std::vector<ShownNumber> numbers = {};
    std::optional<ShopStatus> shop = {};
    TSUMIKI_FIELDS(Belongings, items, quests, numbers, shop)
    bool operator==(const Belongings&) const = default;
};

} // namespace tsumiki::player
