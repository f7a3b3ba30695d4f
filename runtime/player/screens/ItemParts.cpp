#include "player/screens/ItemParts.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::player {
namespace {

constexpr std::size_t kLongestNumberText = 80;
constexpr std::size_t kMostNumbersShown = 64;

Part changeOf(const NumberChange& change, const std::string& id)
{
    const StyleName way = change.to > change.from ? StyleName::Gain : StyleName::Loss;
    return rowPart(
        StyleName::MenuLine,
        {textPart(StyleName::QuietText, id + "Label", shortened(change.label, kLongestNumberText), Align::Fill),
         textPart(StyleName::RowText, id + "From", amountText(change.from) + " →"),
         textPart(way, id + "To", amountText(change.to))});
}

} // namespace

std::vector<ListedItem> itemsOf(const Holdings& holdings, bool (*isWanted)(const ListedItem&))
{
    const std::vector<HeldItem>& all = holdings.belongings.items;
    std::vector<ListedItem> items;
    for (const ItemDescription& item : holdings.game.items) {
        const auto held
            = std::find_if(all.begin(), all.end(), [&](const HeldItem& each) { return each.id == item.id; });
        if (held != all.end() && isWanted({item, *held}))
            items.push_back({item, *held});
    }
    return items;
}

std::string amountText(double amount)
{
    constexpr double most = 1e15;
    return std::to_string(std::llround(std::clamp(amount, -most, most)));
}

std::string nameOfSlot(const Translator& tr, const std::string& slot)
{
    if (slot == "weapon")
        return tr("Weapon");
    if (slot == "armour" || slot == "armor")
        return tr("Armour");
    if (slot == "shield")
        return tr("Shield");
    if (slot == "head")
        return tr("Headgear");
    return slot == "accessory" ? tr("Accessory") : slot;
}

MenuRow rowOf(const Translator& tr, const ListedItem& listed)
{
    const auto& [item, held] = listed;
    MenuRow row{"item-" + item.id, item.name};
    row.cells.push_back(item.icon.empty() ? Part{.style = StyleName::RowIcon}
                                          : picturePart(StyleName::RowIcon, {}, item.icon));
    row.cells.push_back(textPart(StyleName::RowText, "name-" + item.id, item.name, Align::Fill));
    if (held.isEquipped)
        row.cells.push_back(textPart(StyleName::RowHeading, "equipped-" + item.id, tr("Equipped")));
    if (held.count > 0)
        row.cells.push_back(textPart(StyleName::QuietText, "count-" + item.id, "×" + amountText(held.count)));
    return row;
}

std::vector<Part> detailsOf(const Translator& tr, const ListedItem& listed, bool showsChanges)
{
    const auto& [item, held] = listed;
    Part words = columnPart(StyleName::Plain, {textPart(StyleName::DetailName, "itemName", item.name, Align::Fill)});
    const std::string slot = item.slot.empty() ? std::string() : nameOfSlot(tr, item.slot) + "  ·  ";
    words.children.push_back(
        textPart(StyleName::QuietText, "itemHeld", slot + tr("You have %1", {amountText(held.count)}), Align::Fill));
    Part header = rowPart(StyleName::MenuLine, {std::move(words)});
    if (!item.icon.empty())
        header.children.insert(
            header.children.begin(),
            Part{.style = StyleName::DetailIcon,
                 .down = Align::Start,
                 .children = {placed(Align::Fill, Align::Fill, picturePart(StyleName::Plain, "itemIcon", item.icon))}});

    std::vector<Part> details{std::move(header)};
    const std::size_t changes = showsChanges ? std::min(held.changes.size(), kMostNumbersShown) : 0;
    for (std::size_t at = 0; at < changes; ++at)
        details.push_back(changeOf(held.changes[at], "change" + std::to_string(at)));
    if (!item.description.empty())
        details.push_back(textPart(StyleName::DetailText, "itemDescription", item.description, Align::Fill));
    return details;
}

Part numberPart(const std::string& id, const std::string& label, const std::string& text)
{
    return placed(Align::Start, Align::Centre,
                  rowPart(StyleName::MenuLine,
                          {textPart(StyleName::QuietText, id + "Label", shortened(label, kLongestNumberText)),
                           textPart(StyleName::RowNumber, id, shortened(text, kLongestNumberText))}));
}

Part numbersOf(const Belongings& belongings)
{
    Part all = placed(Align::Centre, Align::Centre, rowPart(StyleName::NumberList, {}));
    all.wraps = true;
    for (std::size_t at = 0; at < std::min(belongings.numbers.size(), kMostNumbersShown); ++at) {
        const ShownNumber& number = belongings.numbers[at];
        all.children.push_back(numberPart("number" + std::to_string(at), number.label, number.text));
    }
    return all;
}

Part footerOf(Part content)
{
    return listPart(StyleName::FooterWindow, "footer", {std::move(content)});
}

} // namespace tsumiki::player
