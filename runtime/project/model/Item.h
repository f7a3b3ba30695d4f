#pragma once

#include "project/expressions/Stat.h"
#include "project/model/Wording.h"
#include "project/schema/Record.h"

namespace tsumiki {

/// How many the players have is the variable that it is listed under.
struct Item {
    Wording name = {};
    Wording description = {};
    /// An image or a sprite.
    std::optional<QString> icon = {};
    /// With none, it is neither bought nor sold.
    std::optional<int> price = {};
    /// Empty for one that cannot be equipped.
    QString slot = {};
    Dictionary<int> bonus = {};
    /// Actions, or null.
    Json use = {};
    /// Using it does not take one away.
    bool keeps = false;
    Source source = {};
};

/// Its step, from 1, is the variable that it is listed under. At the last, it is done.
struct Quest {
    Wording name = {};
    std::vector<Wording> steps = {};
    Source source = {};
};

/// One of the numbers in the game's menu.
struct MenuNumber {
    Wording label = {};
    Stat value = {};
    Source source = {};
};

/// Each once, in order.
QStringList bonusesOf(const Dictionary<Item>& items);

TSUMIKI_DECLARE_RECORD(Item);
TSUMIKI_DECLARE_RECORD(Quest);
TSUMIKI_DECLARE_RECORD(MenuNumber);

} // namespace tsumiki
