#include "core/actions/Trading.h"

#include "core/actions/ActionContext.h"
#include "core/rules/Outcomes.h"

namespace tsumiki::core {
namespace {

/// The end of the runs while no shop is open.
template<typename AnyWorld> auto runInShop(AnyWorld& world)
{
    auto& runs = world.events.runs;
    const Dialogue::Message* message = world.dialogue.shown();
    if (!message || !message->isShop)
        return runs.end();
    return std::find_if(runs.begin(), runs.end(),
                        [&](const Run& run) { return run.state == Run::State::Speaking && run.voice == message->run; });
}

/// A shop is open.
void exchange(World& world, const Name& item, std::int64_t count, std::int64_t payment, Observer& observer)
{
    Run& run = *runInShop(world);
    const ActionContext context{
        .world = world, .run = run, .step = *lastStepOf(world.blueprint(), run), .observer = observer};
    context.assign(openShop(world)->money, limited(moneyInShop(world) - payment));
    setVariable(world, item, limited(std::max<std::int64_t>(world.variables[item], 0) + count), observer);
}

} // namespace

const action::Shop* openShop(const World& world)
{
    const auto run = runInShop(world);
    const Step* step = run == world.events.runs.end() ? nullptr : lastStepOf(world.blueprint(), *run);
    return step ? actionIf<action::Shop>(step->action) : nullptr;
}

std::int64_t moneyInShop(const World& world)
{
    return numberIn(valueOf(world, Viewpoint::of(*runInShop(world)), openShop(world)->money));
}

void buy(World& world, const Buy& order, Observer& observer)
{
    const action::Shop* shop = openShop(world);
    const Item* item = world.blueprint().itemNamed(order.item);
    if (!shop || !item || !item->price || order.count <= 0
        || std::find(shop->items.begin(), shop->items.end(), order.item) == shop->items.end())
        return;
    if (const std::int64_t cost = std::int64_t{*item->price} * order.count; cost <= moneyInShop(world) || cost == 0)
        exchange(world, order.item, order.count, cost, observer);
}

void sell(World& world, const Sell& order, Observer& observer)
{
    const Item* item = world.blueprint().itemNamed(order.item);
    if (openShop(world) && item && item->price && order.count > 0 && order.count <= world.variables[order.item])
        exchange(world, order.item, -order.count, -std::int64_t{sellingPriceOf(*item->price)} * order.count, observer);
}

} // namespace tsumiki::core
