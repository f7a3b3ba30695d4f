#include "playtest/GoalAnalysis.h"

#include "core/events/Variables.h"
#include "core/physics/Jumping.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

namespace trigger = core::trigger;

// What a trigger asks of whoever plays. Each has its own, so that a new one cannot be left out.
void notePrompt(Role& role, const trigger::Touch&)
{
    role.isTouched = true;
}
void notePrompt(Role& role, const trigger::Talk&)
{
    role.isTalkedTo = true;
}
void notePrompt(Role& role, const trigger::Hit&)
{
    role.isStruck = true;
}
/// `Survey` asks the match itself what can be landed on.
void notePrompt(Role&, const trigger::Stomp&) {}
/// Whatever has health is struck.
void notePrompt(Role&, const trigger::Defeated&) {}
void notePrompt(Role&, const trigger::Start&) {}
void notePrompt(Role&, const trigger::Every&) {}
void notePrompt(Role&, const trigger::When&) {}
void notePrompt(Role&, const trigger::Press&) {}

int cellsOfLeap(const core::Kind& kind)
{
    // For the overhang at both ends, and a lower landing.
    constexpr int more = 2;
    constexpr int most = 16;
    if (kind.body != core::Body::Walker)
        return 1;
    const core::Vec3 landing = core::arcOf(kind, {.runs = kind.feel.run > 100, .usesAirJumps = true}).back();
    return std::min((landing.x + kind.feel.coyote * std::min(kind.speed, core::kBlock)) / core::kBlock + more, most);
}

} // namespace

template<typename Visitor> void GoalAnalysis::forEachInfluence(std::span<const core::Step> steps, Visitor visit) const
{
    std::set<int> seen;
    for (std::vector<std::span<const core::Step>> left{steps}; !left.empty();) {
        const std::span<const core::Step> block = left.back();
        left.pop_back();
        for (const core::Step& step : block) {
            const core::Influence influence = core::influenceOf(step.action);
            visit(influence);
            const auto named = influence.runs.empty() ? std::nullopt : m_game.eventNamed(influence.runs);
            if (named && seen.insert(*named).second)
                left.emplace_back(m_game.namedEvents[*named].steps);
        }
    }
}

GoalAnalysis::GoalAnalysis(const core::Blueprint& game) : m_game(game), m_hasGoal(game.meta.seats > 1)
{
    std::vector<std::shared_ptr<const core::Map>> maps;
    std::vector<const core::Events*> lists{&game.namedEvents, &game.events};
    for (const auto* owners : {&game.kindEvents, &game.materialEvents}) {
        for (const core::Events& events : *owners)
            lists.push_back(&events);
    }
    for (int index = 0; index < std::ssize(game.mapNames); ++index) {
        const core::Map& map = *maps.emplace_back(game.map(index));
        lists.push_back(&map.events);
        for (const core::Thing& thing : map.things)
            lists.push_back(&thing.events);
    }
    for (const core::Events* events : lists)
        noteConditions(*events);
    for (const core::Events* events : lists)
        noteWrites(*events);

    for (int kind = 0; kind < std::ssize(game.kinds); ++kind) {
        m_kindRoles.push_back(roleFor(game.kinds[kind], game.kindEvents[kind]));
        m_leaps.push_back(cellsOfLeap(game.kinds[kind]));
    }
    for (const core::Events& events : game.materialEvents)
        m_hasGoal = withEvents({}, events).wins || m_hasGoal;
    for (int index = 0; index < std::ssize(maps); ++index) {
        m_hasGoal = withEvents({}, maps[index]->events).wins || m_hasGoal;
        addGates(index, core::kMapItself, maps[index]->events);
        std::vector<Role>& roles = m_thingRoles.emplace_back();
        for (const core::Thing& thing : maps[index]->things) {
            const std::optional<int> kind = game.kindNamed(thing.kind);
            Role& role = roles.emplace_back(withEvents(roleOfKind(kind), thing.events));
            if (m_changedIds.contains(thing.id) && (role.isTarget() || role.counts))
                role.counts = role.isInTheWay = true;
            m_hasGoal = m_hasGoal || role.wins;
            if (thing.seat != core::kNoSeat)
                role = {};
            role.isVisitor = thing.isVisitor();
            if (role.isVisitor)
                continue;
            const auto subject = static_cast<core::Subject>(roles.size());
            addGates(index, subject, thing.events);
            if (kind)
                addGates(index, subject, game.kindEvents[*kind]);
        }
    }
}

const Role& GoalAnalysis::roleOfKind(std::optional<int> kind) const
{
    static const Role none;
    return kind && *kind < std::ssize(m_kindRoles) ? m_kindRoles[*kind] : none;
}

const Role& GoalAnalysis::roleOf(int map, const core::Entities& entities, int slot) const
{
    const int number = entities.at(core::Column::Thing, slot);
    const std::vector<Role>& roles = rolesOn(map);
    return number > 0 && number <= std::ssize(roles) ? roles[number - 1]
                                                     : roleOfKind(entities.at(core::Column::Kind, slot));
}

bool GoalAnalysis::hasClock() const
{
    return std::any_of(m_counters.begin(), m_counters.end(), std::mem_fn(&Counter::isClock));
}

void GoalAnalysis::noteConditions(const core::Events& events)
{
    const auto note = [this](std::span<const core::Expression> conditions) {
        for (const core::Expression& each : conditions) {
            for (const Threshold& condition : ConditionParts(each).thresholds) {
                const std::optional<int> known = counterNamed(condition.variable);
                Counter& counter = known ? m_counters[*known] : m_counters.emplace_back(Counter{condition.variable});
                counter.least = std::min<std::int64_t>(counter.least, condition.value - std::int64_t{1});
                counter.most = std::max<std::int64_t>(counter.most, condition.value + std::int64_t{1});
                if (std::ranges::find(counter.conditions, condition) == counter.conditions.end())
                    counter.conditions.push_back(condition);
            }
        }
    };
    for (const core::Event& event : events) {
        note({&event.condition, 1});
        for (const core::Step& step : event.steps) {
            const core::Influence influence = core::influenceOf(step.action);
            note(influence.reads);
            if (!influence.changes.empty())
                m_changedIds.emplace(influence.changes);
        }
    }
}

void GoalAnalysis::noteWrites(const core::Events& events)
{
    for (const core::Event& event : events) {
        forEachInfluence(event.steps, [&](const core::Influence& influence) {
            const std::optional<int> counter = influence.writes ? counterNamed(influence.writes->name) : std::nullopt;
            if (!counter || !influence.adds)
                return;
            // It takes more to pay for everything than for any one thing.
            m_counters[*counter].most -= std::min(influence.value->constant().value_or(0), 0);
            m_counters[*counter].isClock |= event.isOn<trigger::Every>();
        });
    }
}

std::optional<int> GoalAnalysis::counterNamed(std::u16string_view name) const
{
    if (name.empty())
        return std::nullopt;
    const auto found
        = std::find_if(m_counters.begin(), m_counters.end(), [&](const Counter& each) { return each.name == name; });
    return found == m_counters.end() ? std::nullopt : std::optional(static_cast<int>(found - m_counters.begin()));
}

bool GoalAnalysis::haveConsequences(std::span<const core::Step> steps) const
{
    bool have = false;
    forEachInfluence(steps, [&](const core::Influence& influence) {
        have = have || influence.opensWay || !influence.changes.empty()
            || (influence.writes && counterNamed(influence.writes->name));
    });
    return have;
}

Role GoalAnalysis::withEvents(Role role, const core::Events& events)
{
    for (const core::Event& event : events) {
        std::visit([&](const auto& each) { notePrompt(role, each); }, event.trigger);
        role.hasConsequences |= haveConsequences(event.steps);
        bool removes = false;
        forEachInfluence(event.steps, [&](const core::Influence& influence) {
            role.wins |= influence.wins;
            role.leadsOn |= influence.wins || influence.leavesMap;
            role.counts |= !influence.hurts.empty();
            role.isChancy |= influence.isRandom && event.isOn<trigger::Talk>();
            removes |= influence.takesThingAway;
            const auto kind = influence.spawns.empty() ? std::nullopt : m_game.kindNamed(core::Name(influence.spawns));
            m_hasGoal |= kind && !m_game.kindEvents[*kind].empty();
        });
        // As a door that opens does.
        role.hasConsequences |= removes && role.counts;
    }
    role.counts |= role.hasConsequences;
    return role;
}

Role GoalAnalysis::roleFor(const core::Kind& kind, const core::Events& events)
{
    return withEvents({.counts = kind.isSolid() || kind.health > 0,
                       .isInTheWay = kind.isSolid(),
                       .isStruck = kind.health > 0,
                       .isPushable = kind.isPushable},
                      events);
}

void GoalAnalysis::addGates(int map, core::Subject subject, const core::Events& events)
{
    const auto takesThingAway = [](const core::Step& step) { return core::influenceOf(step.action).takesThingAway; };
    const auto add = [&](const core::Expression& whole, std::span<const core::Step> block) {
        const std::vector<Threshold> conditions = ConditionParts(whole).thresholds;
        const bool opens = subject > 0 && m_thingRoles.back().back().isInTheWay
            && std::any_of(block.begin(), block.end(), takesThingAway);
        if (conditions.empty() || (!opens && !haveConsequences(block)))
            return;
        for (const Threshold& condition : conditions) {
            const int counter = counterNamed(condition.variable).value_or(0);
            const std::vector<Threshold>& all = m_counters[counter].conditions;
            const auto found = std::ranges::find(all, condition);
            m_gates.push_back({map, subject, counter, static_cast<int>(found - all.begin())});
        }
    };
    for (const core::Event& event : events) {
        const std::span steps(event.steps);
        add(event.condition, event.elseAt > 0 ? steps.first(event.elseAt) : steps);
        for (int index = 0; index < std::ssize(steps); ++index) {
            if (const auto* branch = core::actionIf<core::action::If>(steps[index].action))
                add(branch->condition, steps.subspan(index, steps[index].targets.front() - index));
        }
    }
}

} // namespace tsumiki::playtest
