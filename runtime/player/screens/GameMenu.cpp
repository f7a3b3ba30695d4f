#include "player/screens/GameMenu.h"

#include "player/screens/ViewShapes.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

/// What Enter does on a page.
using PageAction = std::function<void()>;

/// In the order in which the game's items first name them.
std::vector<std::string> equipmentSlotsOf(const Description& game)
{
    std::vector<std::string> slots;
    for (const ItemDescription& item : game.items) {
        if (!item.slot.empty() && std::find(slots.begin(), slots.end(), item.slot) == slots.end())
            slots.push_back(item.slot);
    }
    return slots;
}

std::vector<MenuTab> tabsOfGameMenu(const Holdings& holdings, bool hasMap)
{
    const Translator& tr = holdings.tr;
    std::vector<MenuTab> tabs;
    if (!holdings.game.items.empty())
        tabs.push_back({"bag", tr("Bag")});
    if (!equipmentSlotsOf(holdings.game).empty())
        tabs.push_back({"equipment", isUpright(holdings.view) ? tr("Gear") : tr("Equipment")});
    if (!holdings.game.quests.empty())
        tabs.push_back({"quests", tr("Quests")});
    if (hasMap)
        tabs.push_back({"map", tr("Map")});
    tabs.push_back({"system", tr("System")});
    return tabs;
}

void showEmptyPage(TabbedMenu& menu, const std::string& text)
{
    menu.setPage(textPart(StyleName::QuietText, "empty", text));
}

/// With a button for each thing that can be done with it. Enter presses the first.
PageAction showItem(TabbedMenu& menu, const Holdings& holdings, const ListedItem& listed, bool offersUse)
{
    const auto& [item, held] = listed;
    const Translator& tr = holdings.tr;
    Part buttons = rowPart(StyleName::MenuLine, {});
    const auto offer = [&](const char* id, const std::string& label, const core::ScreenCommand& command) {
        Part button
            = buttonPart(StyleName::ActionButton, id, label, [send = holdings.command, command] { send(command); });
        button.takesFocus = false;
        button.isLit = buttons.children.empty();
        buttons.children.push_back(placed(Align::Fill, Align::Fill, std::move(button)));
    };
    if (offersUse && item.isUsable)
        offer("use", tr("Use"), core::Use{utf16Of(item.id)});
    if (held.isEquipped)
        offer("unequip", tr("Take off"), core::Unequip{utf16Of(item.slot)});
    else if (!item.slot.empty())
        offer("equip", tr("Equip"), core::Equip{utf16Of(item.id)});

    const bool hasButtons = !buttons.children.empty();
    menu.setDetails(detailsOf(tr, listed, true), hasButtons ? std::vector{buttons} : std::vector<Part>());
    return hasButtons ? buttons.children.front().onPress : PageAction();
}

PageAction showBag(TabbedMenu& menu, const Holdings& holdings)
{
    const std::vector<ListedItem> items = itemsOf(holdings, [](const ListedItem& each) { return each.held.count > 0; });
    std::vector<MenuRow> rows;
    rows.reserve(items.size());
    for (const ListedItem& listed : items)
        rows.push_back(rowOf(holdings.tr, listed));
    if (const std::optional<int> chosen = menu.setRows(std::move(rows)))
        return showItem(menu, holdings, items[*chosen], true);
    showEmptyPage(menu, holdings.tr("Your bag is empty."));
    return {};
}

/// Each slot is a heading, over what the players have for it.
PageAction showEquipment(TabbedMenu& menu, const Holdings& holdings)
{
    const std::vector<ListedItem> held = itemsOf(holdings, [](const ListedItem& each) { return each.held.count > 0; });
    std::vector<const ListedItem*> items;
    std::vector<MenuRow> rows;
    std::vector<Part> between;
    for (const std::string& slot : equipmentSlotsOf(holdings.game)) {
        between.push_back(textPart(StyleName::RowHeading, "slot-" + slot, nameOfSlot(holdings.tr, slot), Align::Fill));
        for (const ListedItem& listed : held) {
            if (listed.item.slot != slot)
                continue;
            items.push_back(&listed);
            rows.push_back(rowOf(holdings.tr, listed));
            rows.back().above = std::exchange(between, {});
        }
        if (!between.empty())
            between.push_back(
                rowPart(StyleName::ListRow,
                        {textPart(StyleName::QuietText, "nothing-" + slot, holdings.tr("Nothing"), Align::Fill)}));
    }
    const std::optional<int> chosen = menu.setRows(std::move(rows), std::move(between));
    return chosen ? showItem(menu, holdings, *items[*chosen], false) : PageAction();
}

struct ListedQuest {
    const QuestDescription* quest;
    /// From 0.
    int step;

    bool isDone() const { return step + 1 == std::ssize(quest->steps); }
};

/// Those that are done come last.
std::vector<ListedQuest> begunQuestsOf(const Holdings& holdings)
{
    std::vector<ListedQuest> open;
    std::vector<ListedQuest> done;
    const std::vector<QuestStep>& begun = holdings.belongings.quests;
    for (const QuestDescription& quest : holdings.game.quests) {
        const auto at
            = std::find_if(begun.begin(), begun.end(), [&](const QuestStep& each) { return each.id == quest.id; });
        if (at == begun.end() || quest.steps.empty())
            continue;
        const ListedQuest listed{&quest, std::clamp(at->step, 1, static_cast<int>(quest.steps.size())) - 1};
        (listed.isDone() ? done : open).push_back(listed);
    }
    open.insert(open.end(), done.begin(), done.end());
    return open;
}

void showQuests(TabbedMenu& menu, const Holdings& holdings)
{
    const std::vector<ListedQuest> quests = begunQuestsOf(holdings);
    std::vector<MenuRow> rows;
    for (const ListedQuest& listed : quests) {
        const QuestDescription& quest = *listed.quest;
        const StyleName style = listed.isDone() ? StyleName::QuietText : StyleName::RowText;
        rows.push_back(
            {"quest-" + quest.id, quest.name, {textPart(style, "name-" + quest.id, quest.name, Align::Fill)}});
        if (listed.isDone())
            rows.back().cells.push_back(textPart(StyleName::Gain, "done-" + quest.id, holdings.tr("Completed")));
    }
    const std::optional<int> chosen = menu.setRows(std::move(rows));
    if (!chosen)
        return showEmptyPage(menu, holdings.tr("You have no quests yet."));
    const auto [quest, step] = quests[*chosen];
    menu.setDetails({textPart(StyleName::DetailName, "questName", quest->name, Align::Fill),
                     textPart(StyleName::DetailText, "questStep", quest->steps[step], Align::Fill)});
}

} // namespace

Screen gameMenuOf(const Holdings& holdings, MenuCursor& cursor, const GivenPages& given)
{
    TabbedMenu menu(ScreenKind::GameMenu, tabsOfGameMenu(holdings, given.map != nullptr), cursor, holdings.view);
    PageAction action;
    if (menu.tab() == "bag")
        action = showBag(menu, holdings);
    else if (menu.tab() == "equipment")
        action = showEquipment(menu, holdings);
    else if (menu.tab() == "quests")
        showQuests(menu, holdings);
    else if (menu.tab() == "map")
        menu.setPage(given.map());
    else
        menu.setPage(placed(Align::Fill, Align::Fill, listPart(StyleName::Rows, "page-system", given.system())));
    Part numbers = numbersOf(holdings.belongings);
    for (const Part& part : given.health)
        numbers.children.insert(numbers.children.begin(), placed(Align::Start, Align::Centre, part));
    if (!numbers.children.empty())
        menu.setFooter(footerOf(std::move(numbers)));

    Screen screen = menu.screen(holdings.tr("Menu"), buttonPart({}, "resume", holdings.tr("Resume"), holdings.close));
    if (menu.tab() != "system")
        screen.onAccept = action ? action : [] {};
    else if (const Part* first = screen.root.findIf([](const Part& part) { return part.takesFocus; }))
        screen.focus = first->id;
    return screen;
}

} // namespace tsumiki::player
