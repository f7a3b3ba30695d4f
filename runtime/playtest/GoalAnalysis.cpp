#include "playtest/GoalAnalysis.h"

#include "core/events/Variables.h"
#include "core/physics/Jumping.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

using core::Trigger;
using core::Verb;

bool changesAnother(const core::Action& action)
{
    const bool changes = action.verb == Verb::Remove || action.verb == Verb::Hide || action.verb == Verb::Show;
    return action.verb == Verb::Move || (changes && !action.subject.empty() && action.subject != u"self");
}

bool isSame(const core::Condition& a, const core::Condition& b)
{
    return a.comparison == b.comparison && a.value == b.value;
}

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

template<typename Visitor> void GoalAnalysis::forEachAction(std::span<const core::Action> actions, Visitor visit) const
{
    std::set<int> named;
    for (std::vector<std::span<const core::Action>> left{actions}; !left.empty();) {
        const std::span<const core::Action> block = left.back();
        left.pop_back();
        for (const core::Action& action : block) {
            visit(action);
            if (action.verb == Verb::Run && action.value >= 0 && named.insert(action.value).second)
                left.emplace_back(m_game.namedEvents[action.value].actions);
        }
    }
}

GoalAnalysis::GoalAnalysis(const core::Blueprint& game) : m_game(game), m_hasGoal(game.meta.seats > 1)
{
    std::vector<std::shared_ptr<const core::Map>> maps;
    std::vector<const core::Events*> lists{&game.namedEvents};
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
    const auto note = [this](const std::vector<core::Condition>& conditions) {
        for (const core::Condition& condition : conditions) {
            const std::optional<int> known = counterNamed(condition.variable);
            Counter& counter = known ? m_counters[*known] : m_counters.emplace_back(Counter{condition.variable});
            counter.least = std::min<std::int64_t>(counter.least, condition.value - std::int64_t{1});
            counter.most = std::max<std::int64_t>(counter.most, condition.value + std::int64_t{1});
            if (std::none_of(counter.conditions.begin(), counter.conditions.end(), std::bind_front(isSame, condition)))
                counter.conditions.push_back(condition);
        }
    };
    for (const core::Event& event : events) {
        note(event.conditions);
        for (const core::Action& action : event.actions) {
            note(action.conditions);
            if (changesAnother(action))
                m_changedIds.insert(action.subject);
        }
    }
}

void GoalAnalysis::noteWrites(const core::Events& events)
{
    for (const core::Event& event : events) {
        forEachAction(event.actions, [&](const core::Action& action) {
            const std::optional<int> counter = action.verb == Verb::Add ? counterNamed(action.subject) : std::nullopt;
            if (!counter)
                return;
            // It takes more to pay for everything than for any one thing.
            m_counters[*counter].most -= std::min(action.value, 0);
            m_counters[*counter].isClock |= event.trigger == Trigger::Every;
        });
    }
}

std::optional<int> GoalAnalysis::counterNamed(std::u16string_view name) const
{
    const auto found
        = std::find_if(m_counters.begin(), m_counters.end(), [&](const Counter& each) { return each.name == name; });
    return found == m_counters.end() ? std::nullopt : std::optional(static_cast<int>(found - m_counters.begin()));
}

bool GoalAnalysis::haveConsequences(std::span<const core::Action> actions) const
{
    static const std::set<Verb> always{Verb::Spawn, Verb::Raise, Verb::Go, Verb::Launch, Verb::Heal, Verb::Win};
    bool have = false;
    forEachAction(actions, [&](const core::Action& action) {
        const bool writes = (action.verb == Verb::Set || action.verb == Verb::Add) && counterNamed(action.subject);
        have = have || writes || always.contains(action.verb) || changesAnother(action);
    });
    return have;
}

Role GoalAnalysis::withEvents(Role role, const core::Events& events)
{
    for (const core::Event& event : events) {
        role.isTouched |= event.trigger == Trigger::Touch;
        role.isTalkedTo |= event.trigger == Trigger::Talk;
        role.isStruck |= event.trigger == Trigger::Hit;
        role.hasConsequences |= haveConsequences(event.actions);
        bool removes = false;
        forEachAction(event.actions, [&](const core::Action& action) {
            role.wins |= action.verb == Verb::Win;
            role.leadsOn |= action.verb == Verb::Win || action.verb == Verb::Go;
            role.counts |= action.verb == Verb::Hurt;
            role.isChancy |= action.verb == Verb::Chance && event.trigger == Trigger::Talk;
            removes |= action.verb == Verb::Remove || action.verb == Verb::Hide;
            if (action.verb == Verb::Spawn) {
                const std::optional<int> kind = m_game.kindNamed(action.subject);
                m_hasGoal |= kind
                    && (m_game.kinds[*kind].touch.result == core::TouchResult::Win
                        || !m_game.kindEvents[*kind].empty());
            }
        });
        // As a door that opens does.
        role.hasConsequences |= removes && role.counts;
    }
    role.counts |= role.hasConsequences;
    return role;
}

Role GoalAnalysis::roleFor(const core::Kind& kind, const core::Events& events)
{
    using core::TouchResult;
    const TouchResult touch = kind.touch.result;
    const bool scores = touch == TouchResult::Collect && (counterNamed(core::kScore) || kind.isSolid());
    return withEvents({.isTouched = touch != TouchResult::None,
                       .hasConsequences = scores,
                       .counts = kind.isSolid() || kind.health > 0 || touch == TouchResult::Hurt,
                       .isInTheWay = kind.isSolid(),
                       .leadsOn = touch == TouchResult::Win || touch == TouchResult::Map,
                       .wins = touch == TouchResult::Win,
                       .isStruck = kind.health > 0},
                      events);
}

void GoalAnalysis::addGates(int map, core::Subject subject, const core::Events& events)
{
    const auto add = [&](const std::vector<core::Condition>& conditions, std::span<const core::Action> block) {
        const bool opens = subject > 0 && m_thingRoles.back().back().isInTheWay
            && std::any_of(block.begin(), block.end(), [](const core::Action& each) {
                               return each.verb == Verb::Remove || each.verb == Verb::Hide;
                           });
        if (conditions.empty() || (!opens && !haveConsequences(block)))
            return;
        for (const core::Condition& condition : conditions) {
            const int counter = counterNamed(condition.variable).value_or(0);
            const std::vector<core::Condition>& all = m_counters[counter].conditions;
            const auto found = std::find_if(all.begin(), all.end(), std::bind_front(isSame, condition));
            m_gates.push_back({map, subject, counter, static_cast<int>(found - all.begin())});
        }
    };
    for (const core::Event& event : events) {
        const std::span actions(event.actions);
        add(event.conditions, event.elseAt > 0 ? actions.first(event.elseAt) : actions);
        for (int index = 0; index < std::ssize(actions); ++index) {
            if (actions[index].verb == Verb::If)
                add(actions[index].conditions, actions.subspan(index, actions[index].targets.front() - index));
        }
    }
}

} // namespace tsumiki::playtest
