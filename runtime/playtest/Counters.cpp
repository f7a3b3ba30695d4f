#include "playtest/Counters.h"

namespace tsumiki::playtest {
namespace {

/// For a variable of which reading does not tell what values matter. Without a bound, a search could count for ever.
void widen(Counter& counter)
{
    constexpr std::int64_t range = 100;
    counter.isGuessed = true;
    counter.least = std::min(counter.least, -range);
    counter.most = std::max(counter.most, range);
}

} // namespace

std::int64_t Counter::keyOf(const core::Value* value) const
{
    if (const auto* text = std::get_if<core::Name>(value))
        return core::Variables::hashOf(*text);
    return std::clamp(value ? core::numberIn(*value) : 0, least, most);
}

bool Counter::isRoughAt(const core::Value* value) const
{
    const auto* number = std::get_if<std::int64_t>(value);
    return number && (isClock ? *number != 0 : (isGuessed || canFall) && *number != keyOf(value));
}

std::optional<int> Counters::placeOf(const core::Name& name) const
{
    const auto found = m_places.find(name);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Counters::placeOfCompound(const core::Expression& condition) const
{
    const auto found = m_compoundPlaces.find(condition.source());
    return found == m_compoundPlaces.end() ? std::nullopt : std::optional(found->second);
}

bool Counters::areWrittenBy(const core::Influence& influence) const
{
    const auto isPassed = [this](const auto& parameter) { return m_places.contains(parameter.first); };
    if (influence.passes)
        return std::ranges::any_of(*influence.passes, isPassed);
    const core::VariableName* variable = influence.writes;
    return variable && (variable->of.empty() ? m_places.contains(variable->name) : m_own.contains(variable->name));
}

bool Counters::haveClock() const
{
    return std::ranges::any_of(m_all, &Counter::isClock)
        || std::ranges::any_of(m_own, [](const auto& each) { return each.second.isClock; });
}

bool Counters::isScratchReadBy(const core::Expression& expression) const
{
    return std::ranges::any_of(expression.code(), [this](const core::Expression::Instruction& each) {
        const std::optional<int> place = each.op == core::Expression::Op::Variable ? placeOf(each.name) : std::nullopt;
        return place && m_all[*place].isScratch;
    });
}

void Counters::noteThreshold(const Threshold& threshold)
{
    Counter& counter = counterFor(threshold.variable);
    counter.least = std::min(counter.least, threshold.value - 1);
    counter.most = std::max(counter.most, threshold.value + 1);
    if (std::ranges::find(counter.conditions, threshold) == counter.conditions.end())
        counter.conditions.push_back(threshold);
}

void Counters::noteThings(const core::Expression::Instruction& instruction)
{
    using Op = core::Expression::Op;
    if (instruction.op == Op::Member)
        widen(m_own[instruction.name]);
    if (instruction.op == Op::Member || instruction.op == Op::Distance)
        m_things.insert(instruction.thing);
    if (instruction.op == Op::Distance)
        m_things.insert(instruction.name);
    if (instruction.op == Op::Equipped)
        m_equippedItems.insert(instruction.name);
    m_readEquipment = m_readEquipment || instruction.op == Op::Equipped || instruction.op == Op::Bonus;
}

void Counters::noteCondition(const core::Expression& condition)
{
    if (!m_conditions.insert(condition.source()).second)
        return;
    const ConditionParts parts(condition);
    for (const Threshold& threshold : parts.thresholds)
        noteThreshold(threshold);
    if (parts.isPlain)
        return;
    for (const core::Name& name : parts.others)
        widen(counterFor(name));
    for (const core::Expression::Instruction& each : condition.code())
        noteThings(each);
    const auto isRandom
        = [](const core::Expression::Instruction& each) { return each.op == core::Expression::Op::Random; };
    if (!condition.readsThings() && std::ranges::none_of(condition.code(), isRandom)
        && m_compoundPlaces.try_emplace(condition.source(), static_cast<int>(m_compound.size())).second)
        m_compound.push_back(condition);
}

void Counters::noteRead(const core::Expression& expression)
{
    for (const core::Expression::Instruction& each : expression.code()) {
        if (each.op == core::Expression::Op::Variable)
            widen(counterFor(each.name));
        else
            noteThings(each);
    }
}

void Counters::noteFlow(const core::Influence& influence)
{
    if (influence.value && areWrittenBy(influence))
        noteRead(*influence.value);
    if (!influence.passes)
        return;
    for (const auto& [name, value] : *influence.passes) {
        if (m_places.contains(name))
            noteRead(value);
    }
}

void Counters::noteAnyValue(const core::Name& variable)
{
    widen(counterFor(variable));
}

void Counters::noteWanted(const core::Name& item, std::int64_t wanted)
{
    noteThreshold({.variable = item});
    Counter& counter = counterFor(item);
    counter.canFall = true;
    counter.most = std::max(counter.most, wanted);
}

void Counters::notePrice(const core::VariableName& money, int price, std::int64_t count)
{
    if (money.of.empty())
        noteThreshold({.variable = money.name, .value = price});
    Counter& counter = counterFor(money);
    counter.most = core::limited(counter.most + price * std::min<std::int64_t>(count, core::kMaxCoordinate));
}

void Counters::noteWrite(const core::Influence& influence, bool comesWithTime)
{
    if (!influence.value || !areWrittenBy(influence))
        return;
    Counter& counter = counterFor(*influence.writes);
    const std::optional<int> constant = influence.value->constant();
    // It takes more to pay for everything than for any one thing.
    if (influence.adds)
        counter.most -= std::min(constant.value_or(0), 0);
    else if (counter.isGuessed)
        counter.most = std::max<std::int64_t>(counter.most, constant.value_or(0));
    counter.canFall |= influence.adds && constant.value_or(-1) < 0;
    counter.isClock |= comesWithTime && (influence.adds || !constant);
}

void Counters::noteLasting(const std::set<core::Name>& variables)
{
    for (Counter& counter : m_all)
        counter.isScratch = !counter.isClock && !variables.contains(counter.name);
}

Counter& Counters::counterFor(const core::Name& name)
{
    const auto [entry, isNew] = m_places.try_emplace(name, static_cast<int>(m_all.size()));
    return isNew ? m_all.emplace_back(Counter{name}) : m_all[entry->second];
}

} // namespace tsumiki::playtest
