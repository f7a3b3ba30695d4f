#include "playtest/TaskProfile.h"

#include "playtest/Guards.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

bool isLasting(const core::Name& variable, const Counters& counters)
{
    const std::optional<int> place = counters.placeOf(variable);
    return place && !counters.all()[*place].isScratch && !counters.all()[*place].isClock;
}

/// Notes what an expression reads but variables. Returns whether it draws a random number.
bool noteOperands(TaskProfile& profile, const core::Expression& expression)
{
    using enum core::Expression::Op;
    bool isRandom = false;
    for (const core::Expression::Instruction& each : expression.code()) {
        isRandom = isRandom || each.op == Random;
        profile.readsEquipment = profile.readsEquipment || each.op == Equipped || each.op == Bonus;
        profile.readsDistance = profile.readsDistance || each.op == Distance;
        if (each.op == Distance && (each.thing == core::kPlayerId || each.name == core::kPlayerId))
            profile.landmarks.insert(each.thing == core::kPlayerId ? each.name : each.thing);
    }
    return isRandom;
}

void noteCondition(TaskProfile& profile, const core::Expression& condition, const Counters& counters)
{
    if (!counters.follow(condition))
        return;
    const bool isRandom = noteOperands(profile, condition);
    profile.isChancy = profile.isChancy || isRandom;
    const bool isSteady = !isRandom && !counters.isScratchReadBy(condition);
    if (isSteady && !condition.readsThings())
        return profile.conditions.push_back(&condition);
    if (isSteady)
        profile.conditionsOnThings.push_back(&condition);
    const ConditionParts parts(condition);
    std::ranges::copy_if(parts.thresholds, std::back_inserter(profile.thresholds),
                         [&](const Threshold& each) { return isLasting(each.variable, counters); });
    std::ranges::copy_if(parts.others, std::inserter(profile.inputs, profile.inputs.end()),
                         [&](const core::Name& each) { return isLasting(each, counters); });
}

void noteValue(TaskProfile& profile, const core::Expression& value, const Counters& counters)
{
    for (const core::Expression::Instruction& each : value.code()) {
        profile.isChancy = profile.isChancy || each.op == core::Expression::Op::Random;
        if (each.op == core::Expression::Op::Variable && isLasting(each.name, counters))
            profile.inputs.insert(each.name);
    }
}

} // namespace

void TaskProfile::add(const core::Event& event, bool ownerCounts, const core::Blueprint& game,
                      const GoalAnalysis& goals)
{
    const auto isWorthDoing = [&](const core::Action& action) {
        const core::Influence influence = core::influenceOf(action);
        // Where a spring leads is left to the search.
        return (goals.hasConsequences(influence) && !core::actionIf<core::action::Launch>(action))
            || (influence.takesThingAway && ownerCounts)
            || (!influence.hurts.empty() && influence.hurts != core::kPlayerId);
    };
    bool hasConsequences = false;
    forEachStep(game, event.steps,
                [&](const core::Step& step) { hasConsequences = hasConsequences || isWorthDoing(step.action); });
    if (!hasConsequences)
        return;

    ++events;
    onceEvents += event.isOnce ? 1 : 0;
    if (const auto* every = std::get_if<core::trigger::Every>(&event.trigger))
        period = std::max(period, every->ticks);
    const Counters& counters = goals.counters();
    noteCondition(*this, event.condition, counters);
    forEachStep(game, event.steps, [&](const core::Step& step) {
        const core::Influence influence = core::influenceOf(step.action);
        for (const core::Expression& condition : influence.reads)
            noteCondition(*this, condition, counters);
        if (influence.value && counters.areWrittenBy(influence))
            noteValue(*this, *influence.value, counters);
        const auto* go = core::actionIf<core::action::Go>(step.action);
        if (const std::optional<int> map = go ? game.mapNamed(go->map) : std::nullopt)
            destinations.insert(*map);
        if (const auto* shop = core::actionIf<core::action::Shop>(step.action))
            shops.push_back(shop);
        if (const auto* wait = core::actionIf<core::action::Wait>(step.action); wait && !step.isInScene)
            period = std::max(period, wait->ticks.constant().value_or(core::kTicksPerSecond));
        wins = wins || influence.wins;
        heals = heals || influence.heals;
        warps = warps || influence.changes == core::kPlayerId;
        isChancy = isChancy || influence.isRandom;
        doesMore = doesMore || (isWorthDoing(step.action) && !influence.heals && !influence.leavesMap);
    });
}

} // namespace tsumiki::playtest
