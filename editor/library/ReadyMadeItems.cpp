#include "editor/library/ReadyMadeItems.h"

#include "common/JsonText.h"
#include "editor/edits/ItemNames.h"
#include "editor/edits/Names.h"
#include "editor/edits/PlayerStats.h"
#include "editor/library/Library.h"
#include "editor/library/Templates.h"

namespace tsumiki {
namespace {

void putBonusToUse(Project& project, const QString& bonus)
{
    const bool isPower = bonus == "power";
    const QString expression = fill("bonus(\"%1\")", bonus);
    addToPlayers(project, isPower ? PlayerStat::Hits : PlayerStat::Defence, expression);
    addMenuNumber(project,
                  {isPower ? Wording("Power", "ちから") : Wording("Guard", "まもり"), Stat::fromJson(expression)});
}

} // namespace

const Dictionary<Item>& readyMadeItems()
{
    static const Dictionary<Item> items
        = fromJson<Settings>({{"items", parseJsonWithEvents(starterScript("items.json")).value_or(Json::object())}})
              .items;
    return items;
}

QString borrowItem(Project& project, const QString& variable)
{
    QString own = freeVariable(project.settings.quests.names(), variable);
    if (project.settings.items.contains(own))
        return own;
    Item item = readyMadeItems().value(variable);
    item.name = wordingFor(project, item.name);
    item.description = wordingFor(project, item.description);
    if (!item.use.is_null()) {
        Json events = Json::array({Json{{"do", item.use}}});
        borrowFor(project, events);
        item.use = events[0]["do"];
    }
    for (const QString& bonus : item.bonus.names()) {
        if (!bonusNamesOf(project.settings).contains(bonus))
            putBonusToUse(project, bonus);
    }
    project.settings.items[own] = item;
    return own;
}

void addMenuNumber(Project& project, MenuNumber number)
{
    std::vector<MenuNumber>& numbers = project.settings.meta.numbers;
    number.label = wordingFor(project, number.label);
    if (std::ranges::none_of(numbers, [&](const MenuNumber& each) { return each.value == number.value; }))
        numbers.push_back(number);
}

} // namespace tsumiki
