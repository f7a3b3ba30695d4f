#include "playtest/StepLog.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr std::size_t kMostLoggedSteps = 20'000;

std::size_t mostSamplesOf(Step::Sort sort)
{
    // Each cell at the foot of a cliff is a drop of its own, and each cell that a block gets to a sample.
    return sort == Step::Sort::Drop ? 2 : sort == Step::Sort::Pushed ? 100 : 16;
}

bool spendsCounter(const core::Event& event, const Counters& counters)
{
    return event.isOn<core::trigger::Touch, core::trigger::Talk>()
        && std::ranges::any_of(event.steps, [&](const core::Step& step) {
               const core::Influence influence = core::influenceOf(step.action);
               return influence.adds && influence.value && influence.value->constant().value_or(0) < 0
                   && influence.writes->of.empty() && influence.writes->name != core::kLives
                   && counters.areWrittenBy(influence);
           });
}

} // namespace

Digest identityOf(const TakenStep& taken)
{
    const Step& step = taken.step;
    return digestOf({static_cast<int>(step.sort), step.map, step.thing.value_or(kNoThing),
                     core::Variables::hashOf(step.name),
                     step.sort == Step::Sort::Drop ? static_cast<std::int64_t>(taken.to.digest()) : 0});
}

StepLog::StepLog(const core::Blueprint& game, const GoalAnalysis& goals)
{
    const auto spends = [&](const core::Event& event) { return spendsCounter(event, goals.counters()); };
    for (int index = 0; index < std::ssize(game.mapNames); ++index) {
        const std::shared_ptr<const core::Map> map = game.map(index);
        for (int thing = 0; thing < std::ssize(map->things); ++thing) {
            if (!map->things[thing].isVisitor() && std::ranges::any_of(map->things[thing].events, spends))
                m_awaited.emplace(index, thing);
        }
    }
}

bool StepLog::add(const std::shared_ptr<const TakenStep>& taken, NodeId node, const Route& route)
{
    const Step& step = taken->step;
    if (step.thing && isLoss(step.sort))
        m_awaited.erase({step.map, *step.thing});
    if (m_entries.size() >= kMostLoggedSteps && step.sort == Step::Sort::Drop)
        return false;
    const auto [index, isNew] = m_indices.try_emplace(identityOf(*taken), static_cast<int>(m_entries.size()));
    Entry& entry = isNew ? m_entries.emplace_back() : m_entries[index->second];
    const auto isAlike = [&](const Suspect& other) { return other.taken->circumstances == taken->circumstances; };
    if (entry.samples.size() < mostSamplesOf(step.sort) && std::ranges::none_of(entry.samples, isAlike))
        entry.samples.push_back({taken, {node, route}});
    if (isNew || taken->risk > entry.riskiest.taken->risk)
        entry.riskiest = {taken, {node, route}};
    if (isNew || taken->left > entry.richest.taken->left)
        entry.richest = {taken, {node, route}};
    return isNew && step.sort != Step::Sort::Drop && !taken->isMinor;
}

} // namespace tsumiki::playtest
