#include "playtest/Passwords.h"

#include "core/rules/MatchScope.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

using Code = std::span<const core::Expression::Instruction>;

/// The operand that `code` ends with. Empty where that has an `and` or an `or` in it.
Code lastOperandOf(Code code)
{
    using enum core::Expression::Op;
    int missing = 1;
    for (std::size_t count = 1; count <= code.size(); ++count) {
        const core::Expression::Op op = code[code.size() - count].op;
        if (op == And || op == Or)
            break;
        missing += op <= Invalid ? -1 : op >= Add ? 1 : 0;
        if (missing == 0)
            return code.last(count);
    }
    return {};
}

bool readsVariable(Code code, const core::Name& variable)
{
    using enum core::Expression::Op;
    return std::ranges::any_of(code, [&](const core::Expression::Instruction& each) {
        return (each.op == Variable || each.op == Member) && each.name == variable;
    });
}

core::Expression expressionOf(Code code)
{
    return {{code.begin(), code.end()}, {}};
}

/// The variable, and those that it is copied to or passed as.
std::set<core::Name> copiesOf(const core::Name& variable, const std::vector<core::Influence>& influences)
{
    std::set<core::Name> names{variable};
    const auto isCopy = [&](const core::Expression& value) {
        return value.code().size() == 1 && names.contains(value.code()[0].name);
    };
    for (std::size_t known = 0; std::exchange(known, names.size()) < names.size();) {
        for (const core::Influence& influence : influences) {
            if (influence.value && isCopy(*influence.value))
                names.insert(influence.writes->name);
            if (!influence.passes)
                continue;
            for (const auto& [name, value] : *influence.passes) {
                if (isCopy(value))
                    names.insert(name);
            }
        }
    }
    return names;
}

/// The least number at which `comparison` comes out otherwise than at 0.
std::optional<std::int64_t> solve(const core::World& world, core::Run run, const core::Name& variable,
                                  const core::Expression& comparison)
{
    constexpr int greatest = 9999;
    // A parameter hides the variable of its name.
    const auto holdsFor = [&](std::int64_t number) {
        run.frame.parameters[variable] = number;
        return core::wouldHold(world, core::Viewpoint::of(run), comparison);
    };
    const bool holdsForZero = holdsFor(0);
    for (int number = 1; number <= greatest; ++number) {
        if (holdsFor(number) != holdsForZero)
            return number;
    }
    return std::nullopt;
}

} // namespace

Passwords::Passwords(const std::vector<const core::Event*>& events,
                     const std::vector<const core::Expression*>& conditions)
{
    std::vector<core::Influence> copies;
    std::vector<const core::Expression*> expressions = conditions;
    for (const core::Event* event : events) {
        for (const core::Step& step : event->steps) {
            const core::Influence influence = core::influenceOf(step.action);
            if (influence.value || influence.passes)
                copies.push_back(influence);
            if (influence.value && !influence.value->constant())
                expressions.push_back(influence.value);
            if (const auto* input = core::actionIf<core::action::Input>(step.action))
                m_comparisons.try_emplace(input->variable.name);
        }
    }
    for (auto& [typed, comparisons] : m_comparisons) {
        for (const core::Name& variable : copiesOf(typed, copies)) {
            for (const core::Expression* expression : expressions)
                std::ranges::move(comparisonsOf(variable, *expression), std::back_inserter(comparisons));
        }
    }
}

std::vector<Passwords::Comparison> Passwords::comparisonsOf(const core::Name& variable,
                                                            const core::Expression& expression)
{
    const Code code = expression.code();
    std::vector<Comparison> found;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at].op < core::Expression::Op::Equal)
            continue;
        const Code whole = lastOperandOf(code.first(at + 1));
        if (!readsVariable(whole, variable))
            continue;
        const Code right = lastOperandOf(code.first(at));
        const Code left = whole.first(whole.size() - right.size() - 1);
        Comparison& comparison = found.emplace_back(Comparison{variable, expressionOf(whole), std::nullopt});
        if (left.size() == 1 && readsVariable(left, variable))
            comparison.otherSide = expressionOf(right);
        else if (right.size() == 1 && readsVariable(right, variable))
            comparison.otherSide = expressionOf(left);
    }
    return found;
}

std::vector<core::Name> Passwords::toTry(const core::World& world) const
{
    using enum core::Expression::Op;
    constexpr std::size_t most = 24;
    const core::Dialogue::Message* message = world.dialogue.shown();
    const auto run = std::ranges::find_if(world.events.runs, [&](const core::Run& each) {
        return message && each.state == core::Run::State::Speaking && each.voice == message->run;
    });
    const core::Step* step = run == world.events.runs.end() ? nullptr : core::lastStepOf(world.blueprint(), *run);
    const auto* input = step ? core::actionIf<core::action::Input>(step->action) : nullptr;
    if (!input || !m_comparisons.contains(input->variable.name))
        return {{}};

    std::vector<core::Name> texts;
    const auto add = [&](const core::Value& value) {
        const core::Name text = core::textOf(value);
        if (!text.empty() && texts.size() < most && std::ranges::find(texts, text) == texts.end())
            texts.push_back(text);
    };
    for (const auto& [variable, whole, otherSide] : m_comparisons.at(input->variable.name)) {
        if (!otherSide) {
            add(solve(world, *run, variable, whole).value_or(0));
            continue;
        }
        core::Random random = world.random;
        const core::Value value = otherSide->valueIn(core::MatchScope(world, core::Viewpoint::of(*run), random));
        add(value);
        if (whole.code().back().op > Unequal) {
            add(core::numberIn(value) + 1);
            add(core::numberIn(value) - 1);
        }
    }
    texts.emplace_back();
    return texts;
}

} // namespace tsumiki::playtest
