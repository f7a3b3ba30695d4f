#include "playtest/LastingVariables.h"

#include "playtest/Guards.h"

namespace tsumiki::playtest {
namespace {

using Names = std::set<core::Name>;

void addReads(const core::Expression& expression, const Names& set, Names& unset)
{
    for (const core::Expression::Instruction& each : expression.code()) {
        if (each.op == core::Expression::Op::Variable && !set.contains(each.name))
            unset.insert(each.name);
    }
}

class UnsetReadFinder {
public:
    explicit UnsetReadFinder(const core::Blueprint& game) : m_game(game), m_ofNamed(game.namedEvents.size())
    {
        // They may run one another.
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (std::size_t index = 0; index < m_ofNamed.size(); ++index) {
                Names names = readUnsetBy(game.namedEvents[index]);
                hasGrown = hasGrown || names.size() > m_ofNamed[index].size();
                m_ofNamed[index] = std::move(names);
            }
        }
    }

    /// One pass in order is enough, since a jump back never leaves less set than there was.
    Names readUnsetBy(const core::Event& event) const
    {
        Names unset;
        addReads(event.condition, {}, unset);
        // What is set on every way to each step. Nothing for one that has no way to it yet.
        std::vector<std::optional<Names>> setBefore(event.steps.size() + 1);
        setBefore[0] = setBefore[event.elseAt] = Names();
        for (std::size_t index = 0; index < event.steps.size(); ++index) {
            if (!setBefore[index])
                continue;
            const core::Step& step = event.steps[index];
            Names set = *setBefore[index];
            pass(step, set, unset);
            for (const int target : step.targets)
                arrive(setBefore[target], set);
            if (!std::holds_alternative<core::action::Flow>(step.action))
                arrive(setBefore[index + 1], set);
        }
        return unset;
    }

private:
    static void arrive(std::optional<Names>& known, const Names& set)
    {
        if (known)
            std::erase_if(*known, [&](const core::Name& name) { return !set.contains(name); });
        else
            known = set;
    }

    void pass(const core::Step& step, Names& set, Names& unset) const
    {
        const core::Influence influence = core::influenceOf(step.action);
        for (const core::Expression& condition : influence.reads)
            addReads(condition, set, unset);
        if (influence.value)
            addReads(*influence.value, set, unset);
        if (const core::Expression* amount = amountOf(step.action))
            addReads(*amount, set, unset);
        if (const auto* run = core::actionIf<core::action::Run>(step.action))
            addReadsOfRun(*run, set, unset);
        if (!influence.writes || !influence.writes->of.empty())
            return;
        const bool keepsPart = influence.adds || core::actionIf<core::action::Shop>(step.action);
        if (!keepsPart)
            set.insert(influence.writes->name);
        else if (!set.contains(influence.writes->name))
            unset.insert(influence.writes->name);
    }

    void addReadsOfRun(const core::action::Run& run, const Names& set, Names& unset) const
    {
        for (const auto& parameter : run.parameters)
            addReads(parameter.second, set, unset);
        const std::optional<int> named = m_game.eventNamed(run.event);
        for (const core::Name& name : named ? m_ofNamed[*named] : Names()) {
            if (!set.contains(name) && !run.parameters.contains(name))
                unset.insert(name);
        }
    }

    const core::Blueprint& m_game;
    std::vector<Names> m_ofNamed;
};

} // namespace

std::set<core::Name> lastingVariablesOf(const core::Blueprint& game, const std::vector<const core::Event*>& events,
                                        const std::vector<const core::Expression*>& stats)
{
    const UnsetReadFinder finder(game);
    Names names;
    for (const core::Event* event : events) {
        if (!event->owner.starts_with(core::kNamedEventPrefix))
            names.merge(finder.readUnsetBy(*event));
    }
    for (const core::Item& item : game.items)
        names.insert(item.name);
    for (const core::Expression* stat : stats)
        addReads(*stat, {}, names);
    return names;
}

} // namespace tsumiki::playtest
