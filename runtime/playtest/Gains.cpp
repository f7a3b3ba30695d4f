#include "playtest/Gains.h"

#include "playtest/Route.h"

namespace tsumiki::playtest {

Gains::Gains(const core::World& before, const core::World& after, const GoalAnalysis& goals)
{
    const auto compare = [this](const Counter& counter, std::int64_t was, std::int64_t is, bool isSupply) {
        if (counter.isClock || counter.isScratch)
            return;
        haveRisen = haveRisen || (is > was && (was < counter.most || counter.isGuessed));
        haveFallen = haveFallen || (is < was && !isSupply);
    };
    const std::vector<core::Item>& items = before.blueprint().items;
    for (const Counter& counter : goals.counters().all()) {
        const std::int64_t was = before.variables[counter.name];
        if (const std::int64_t is = after.variables[counter.name]; is != was) {
            const core::Item* item = before.blueprint().itemNamed(counter.name);
            compare(counter, was, is, item && goals.itemRoles()[item - items.data()].heals);
        }
    }

    const auto compareOwn = [&](const core::NamedValues& old, const core::NamedValues& now) {
        for (const auto& [name, value] : now) {
            if (const auto counter = goals.counters().own().find(name); counter != goals.counters().own().end())
                compare(counter->second, old.contains(name) ? core::numberIn(old.at(name)) : 0, core::numberIn(value),
                        false);
        }
    };
    compareOwn(before.memory.ofSeat(0).variables, after.memory.ofSeat(0).variables);
    for (const auto& [subject, state] : after.memory.of(before.mapIndex).things)
        compareOwn(before.memory.of(before.mapIndex, subject).variables, state.variables);
}

bool hasDied(const core::World& before, const core::World& after)
{
    if (after.flow.phase() == core::Phase::Over)
        return !isWon(after);
    return after.variables[core::kLives] < before.variables[core::kLives];
}

} // namespace tsumiki::playtest
