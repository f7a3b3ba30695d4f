#pragma once

#include "tests/support/player/FakeWindow.h"

/// A game with items and a quest, and what its players have.
namespace tsumiki {

inline player::Description stockedGame()
{
    player::Description game = soloGame();
    game.items = {
        {.id = "potion", .name = "Potion", .description = "Heals.", .price = 10, .sellingPrice = 5, .isUsable = true},
        {.id = "stick", .name = "Stick", .slot = "weapon", .price = 2, .sellingPrice = 1},
        {.id = "sword", .name = "Sword", .slot = "weapon", .price = 500, .sellingPrice = 250},
        {.id = "charm", .name = "Charm", .slot = "Pocket"},
        {.id = "key", .name = "Key"}};
    game.quests = {{"cat", "A lost cat", {"Find it.", "Tell Mina.", "She is happy."}},
                   {"well", "The well", {"Dig.", "Water!"}}};
    return game;
}

inline player::Status stockedStatus()
{
    player::Status status;
    status.belongings
        = {.items
           = {{"key", 1}, {"potion", 3}, {"stick", 1, true, {{"Power", 3, 2}}}, {"sword", 1, false, {{"Power", 3, 7}}}},
           .numbers = {{"Level", "4"}}};
    return status;
}

/// With a shop open, which sells potions and a sword that the players do not have.
inline player::Status shoppingStatus(double money = 125)
{
    player::Status status = stockedStatus();
    status.belongings.items.back().count = 0;
    status.belongings.shop = player::ShopStatus{.items = {"potion", "sword"}, .money = money};
    return status;
}

} // namespace tsumiki
