#pragma once

#include "core/input/Input.h"
#include "player/Description.h"
#include "player/Translator.h"
#include "player/screens/TabbedMenu.h"

/// How the game's menu and a shop show items and numbers.
namespace tsumiki::player {

/// What both are built from. It is only read while a screen is built.
struct Holdings {
    const Translator& tr;
    const Description& game;
    const Belongings& belongings;
    const ViewShape& view;
    /// Sends a command to the match.
    std::function<void(const core::ScreenCommand& command)> command;
    std::function<void()> close;
};

struct ListedItem {
    const ItemDescription& item;
    const HeldItem& held;
};

/// Those that the players have or the open shop sells, in the game's order.
std::vector<ListedItem> itemsOf(const Holdings& holdings, bool (*isWanted)(const ListedItem&));

/// A whole number, from one that a game may have forged.
std::string amountText(double amount);
/// In the user's language if it is a well-known one, and else as the author typed it.
std::string nameOfSlot(const Translator& tr, const std::string& slot);

/// Its icon, its name, whether it is equipped, and how many are held.
MenuRow rowOf(const Translator& tr, const ListedItem& listed);
/// Its icon, its name, what equipping it would change if it `showsChanges`, and its description.
std::vector<Part> detailsOf(const Translator& tr, const ListedItem& listed, bool showsChanges);
/// A label and a value, side by side.
Part numberPart(const std::string& id, const std::string& label, const std::string& text);
/// The author's numbers, on as many lines as they need.
Part numbersOf(const Belongings& belongings);
/// A window for `content`, under a menu.
Part footerOf(Part content);

} // namespace tsumiki::player
