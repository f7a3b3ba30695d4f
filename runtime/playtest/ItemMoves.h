#pragma once

#include "playtest/Rollout.h"

// What is worth trying with items.

namespace tsumiki::playtest {

/// Each of these ends by closing the open shop. The first buys and sells nothing.
std::vector<Gesture> waysToShop(const Rollout& rollout);
/// Those that heal are used only by someone who is hurt. With `healsOnly`, no other is tried.
std::vector<Gesture> waysToUseItems(const Rollout& rollout, bool healsOnly);
/// Putting on each item that is not worn, and taking off each that is.
std::vector<Gesture> waysToDress(const Rollout& rollout);

/// Whether the player is down to half of its health.
bool isWeak(const Rollout& rollout);
/// Whether its bonuses come to more than those of what is in its slot. Items go by their places in the blueprint's.
bool isUpgrade(const core::World& world, int item);

/// `Stock` is a supply that would keep the players from saving up for gear.
enum class Need { None, ForCondition, Gear, Supply, Stock };
/// Of one more, where one of `shops` sells it and it can be paid for, by selling what is of no use if need be.
Need needToBuy(const Rollout& rollout, int item, const std::vector<const core::action::Shop*>& shops);
/// The next thing to do in the open shop, toward buying `item` and leaving.
Gesture nextTrade(const core::World& world, const GoalAnalysis& goals, std::optional<int> item);

} // namespace tsumiki::playtest
