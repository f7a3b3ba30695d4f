#include "player/screens/ShopScreen.h"

#include "core/base/IntegerMath.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

constexpr int kMostAtOnce = 99;
/// How far Up and Down move a quantity.
constexpr int kQuantityStride = 10;
constexpr double kUnavailableOpacity = 0.5;

/// Buying or selling one item.
struct Trade {
    ListedItem listed;
    bool isBuying;
    /// Of one.
    int price;
    /// How many the players can afford or have. 0 where it is not possible.
    int most;
};

Trade tradeOf(const ListedItem& listed, const ShopStatus& shop, bool isBuying)
{
    const int price = isBuying ? listed.item.price.value_or(0) : listed.item.sellingPrice;
    double most = listed.item.price ? listed.held.count : 0;
    if (isBuying)
        most = price > 0 ? shop.money / price : kMostAtOnce;
    return {listed, isBuying, price, static_cast<int>(std::clamp<double>(most, 0, kMostAtOnce))};
}

std::vector<Trade> tradesOf(const Holdings& holdings, const ShopStatus& shop, bool isBuying)
{
    std::vector<Trade> trades;
    for (const ListedItem& listed : itemsOf(holdings, [](const ListedItem&) { return true; })) {
        const bool isStocked = std::find(shop.items.begin(), shop.items.end(), listed.item.id) != shop.items.end();
        if (isBuying ? isStocked && listed.item.price : listed.held.count > 0)
            trades.push_back(tradeOf(listed, shop, isBuying));
    }
    return trades;
}

MenuRow rowOfTrade(const Translator& tr, const Trade& trade)
{
    const ItemDescription& item = trade.listed.item;
    MenuRow row = rowOf(tr, trade.listed);
    for (Part& cell : row.cells)
        cell.opacity = trade.most > 0 ? 1 : kUnavailableOpacity;
    // A phone has room for the mark of what is equipped or for how many are held. That is kept apart from the price.
    if (trade.listed.held.count > 0 && trade.listed.held.isEquipped)
        row.cells.pop_back();
    else if (trade.listed.held.count > 0)
        row.cells.push_back({.style = StyleName::RowIcon});
    row.cells.push_back(textPart(trade.most > 0 ? StyleName::RowNumber : StyleName::Loss, "price-" + item.id,
                                 item.price ? std::to_string(trade.price) : "–", Align::End));
    return row;
}

Part moneyOf(const Translator& tr, const ShopStatus& shop)
{
    Part money = numberPart("money", shop.moneyLabel.empty() ? tr("Money") : shop.moneyLabel, amountText(shop.money));
    if (!shop.moneyIcon.empty())
        money.children.insert(money.children.begin() + 1, picturePart(StyleName::RowIcon, {}, shop.moneyIcon));
    return placed(Align::End, Align::Centre, std::move(money));
}

/// It goes round, so that one step back from 1 is as many as can be had.
void stepQuantity(MenuCursor& cursor, int most, int direction)
{
    cursor.quantity = core::wrap(std::max(cursor.quantity, 1) - 1 + direction, most) + 1;
}

/// The quantity, and then the button that buys or sells so many.
Part controlsOf(const Holdings& holdings, const Trade& trade, MenuCursor& cursor)
{
    const Translator& tr = holdings.tr;
    const int quantity = std::max(cursor.quantity, 1);
    const auto arrow = [&](int direction, const char* id, const char* sign, const std::string& label) {
        Part button = buttonPart(StyleName::ArrowButton, id, sign,
                                 [&cursor, most = trade.most, direction] { stepQuantity(cursor, most, direction); });
        button.takesFocus = false;
        button.label = label;
        return button;
    };
    Part number = textPart(StyleName::RowText, "value-quantity", std::to_string(quantity));
    number.role = AccessibleRole::Status;
    Part stepper{.kind = PartKind::Row,
                 .style = StyleName::Quantity,
                 .id = "quantity",
                 .takesFocus = true,
                 .role = AccessibleRole::Group,
                 .label = tr("How many"),
                 .children = {arrow(-1, "fewer", "−", tr("Fewer")), panelPart(StyleName::Plain, {std::move(number)}),
                              arrow(1, "more", "+", tr("More"))}};

    const core::Name item = utf16Of(trade.listed.item.id);
    const core::ScreenCommand order
        = trade.isBuying ? core::ScreenCommand(core::Buy{item, quantity}) : core::Sell{item, quantity};
    const std::string total = amountText(static_cast<double>(trade.price) * quantity);
    Part button = buttonPart(StyleName::ActionButton, "trade",
                             trade.isBuying ? tr("Buy for %1", {total}) : tr("Sell for %1", {total}),
                             [&cursor, send = holdings.command, order] {
                                 cursor.quantity = 0;
                                 send(order);
                             });
    button.takesFocus = false;
    button.isLit = cursor.quantity > 0;
    return rowPart(StyleName::MenuLine, {std::move(stepper), placed(Align::Fill, Align::Fill, std::move(button))});
}

void showTrade(TabbedMenu& menu, const Holdings& holdings, const Trade& trade, MenuCursor& cursor)
{
    const Translator& tr = holdings.tr;
    cursor.quantity = std::min(cursor.quantity, trade.most);
    // The changes of what is equipped are those of taking it off, which only selling the last one does.
    const HeldItem& held = trade.listed.held;
    const bool showsChanges
        = trade.isBuying ? !held.isEquipped : held.isEquipped && std::max(cursor.quantity, 1) >= held.count;
    const std::string refusal = trade.isBuying ? tr("You cannot afford it.") : tr("It cannot be sold.");
    menu.setDetails(
        detailsOf(tr, trade.listed, showsChanges),
        {trade.most > 0 ? controlsOf(holdings, trade, cursor) : textPart(StyleName::Loss, "refusal", refusal)});
}

/// Gives the keys to the quantity, or has Enter go on to it.
void takeKeysForQuantity(Screen& screen, MenuCursor& cursor, int most)
{
    screen.onFocus = [&cursor, onRow = screen.onFocus](const std::string& id) {
        cursor.quantity = id == "quantity" ? std::max(cursor.quantity, 1) : 0;
        onRow(id);
    };
    if (cursor.quantity == 0) {
        screen.onAccept = [&cursor] { cursor.quantity = 1; };
        return;
    }
    screen.focus = "quantity";
    screen.onAccept = screen.root.find("trade")->onPress;
    screen.onBack = [&cursor] { cursor.quantity = 0; };
    screen.onArrow = [&cursor, most](int right, int down) {
        if (right != 0)
            stepQuantity(cursor, most, right);
        else
            cursor.quantity = std::clamp(cursor.quantity - down * kQuantityStride, 1, most);
    };
}

} // namespace

Screen shopScreenOf(const Holdings& holdings, const ShopStatus& shop, MenuCursor& cursor)
{
    const Translator& tr = holdings.tr;
    std::vector<MenuTab> tabs{{"sell", tr("Sell")}};
    if (!shop.items.empty())
        tabs.insert(tabs.begin(), {"buy", tr("Buy")});
    TabbedMenu menu(ScreenKind::Shop, std::move(tabs), cursor, holdings.view);
    const bool isBuying = menu.tab() == "buy";
    const std::vector<Trade> trades = tradesOf(holdings, shop, isBuying);
    std::vector<MenuRow> rows;
    rows.reserve(trades.size());
    for (const Trade& trade : trades)
        rows.push_back(rowOfTrade(tr, trade));
    const std::optional<int> chosen = menu.setRows(std::move(rows));
    if (chosen)
        showTrade(menu, holdings, trades[*chosen], cursor);
    else
        menu.setPage(textPart(StyleName::QuietText, "empty",
                              isBuying ? tr("Nothing is for sale.") : tr("You have nothing to sell.")));
    menu.setFooter(footerOf(moneyOf(tr, shop)));

    Screen screen = menu.screen(tr("Shop"), buttonPart({}, "close", tr("Close"), holdings.close));
    screen.onAccept = [] {};
    if (chosen && trades[*chosen].most > 0)
        takeKeysForQuantity(screen, cursor, trades[*chosen].most);
    return screen;
}

} // namespace tsumiki::player
