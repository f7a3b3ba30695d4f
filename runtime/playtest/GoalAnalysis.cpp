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
/// The match itself says which keys it listens for.
void notePrompt(Role&, const trigger::Press&) {}

bool loopsWithTime(std::span<const core::Step> steps)
{
    const auto isWait
        = [](const core::Step& step) { return core::actionIf<core::action::Wait>(step.action) != nullptr; };
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (core::actionIf<core::action::While>(steps[index].action)
            && std::ranges::any_of(steps.subspan(index, steps[index].targets.front() - index), isWait))
            return true;
    }
    return false;
}

} // namespace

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
    findCounters(lists);
    m_hasGoal = withEvents({}, game.events).wins || m_hasGoal;

    for (const core::Item& item : game.items)
        m_hasGoal = (item.use && withEvents({}, {game.namedEvents[*item.use]}).wins) || m_hasGoal;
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

void GoalAnalysis::findCounters(const std::vector<const core::Events*>& lists)
{
    std::vector<const core::Event*> events;
    std::vector<core::Influence> influences;
    for (const core::Events* list : lists) {
        for (const core::Event& event : *list) {
            m_counters.noteCondition(events.emplace_back(&event)->condition);
            for (const core::Step& step : event.steps) {
                const core::Influence& influence = influences.emplace_back(core::influenceOf(step.action));
                std::ranges::for_each(influence.reads, std::bind_front(&Counters::noteCondition, &m_counters));
                if (!influence.changes.empty())
                    m_changedIds.emplace(influence.changes);
            }
        }
    }
    for (const auto& [health, speed, jump, damage, defence] : m_game.kindStats) {
        for (const std::optional<core::Expression>& each : {health, speed, jump, damage, std::optional(defence)})
            m_counters.noteRead(each.value_or(0));
    }
    const auto followFlows = [&] {
        while (std::ranges::count_if(influences, std::bind_front(&Counters::noteFlow, &m_counters)) > 0) {}
    };
    followFlows();
    findItemRoles(influences);
    followFlows();
    for (const core::Event* event : events) {
        const bool comesWithTime = event->isOn<trigger::Every>() || loopsWithTime(event->steps);
        forEachInfluence(event->steps, [&](const core::Influence& each) { m_counters.noteWrite(each, comesWithTime); });
    }
}

ItemRole GoalAnalysis::roleFor(const core::Item& item) const
{
    constexpr int mostToUse = 5;
    ItemRole role{.isWorthEquipping = !item.slot.empty() && m_counters.readEquipment()};
    if (item.use) {
        forEachInfluence(m_game.namedEvents[*item.use].steps, [&](const core::Influence& each) {
            role.heals |= each.heals;
            role.doesMore |= !each.heals && hasConsequences(each);
        });
    }
    if (role.heals || role.doesMore)
        role.wanted = item.isKeptWhenUsed ? 1 : mostToUse;
    else
        role.wanted = role.isWorthEquipping ? 1 : 0;
    if (const std::optional<int> counter = m_counters.placeOf(item.name))
        role.wanted = std::max(role.wanted, m_counters.all()[*counter].most);
    return role;
}

void GoalAnalysis::findItemRoles(const std::vector<core::Influence>& influences)
{
    // Using one may give another that matters.
    for (std::size_t known = 0; m_itemRoles.size() < m_game.items.size() || known != m_counters.all().size();) {
        known = m_counters.all().size();
        m_itemRoles.clear();
        for (const core::Item& item : m_game.items) {
            if (const std::int64_t wanted = m_itemRoles.emplace_back(roleFor(item)).wanted; wanted > 0)
                m_counters.noteWanted(item.name, wanted);
        }
    }
    bool needsMoney = false;
    for (const core::Influence& shop : influences) {
        for (const core::Name& name : shop.sells) {
            const core::Item* item = m_game.itemNamed(name);
            const std::int64_t wanted = item && item->price ? m_itemRoles[item - m_game.items.data()].wanted : 0;
            if (wanted > 0)
                m_counters.notePrice(*shop.writes, *item->price, wanted);
            needsMoney = needsMoney || wanted > 0;
        }
    }
    for (const core::Item& item : m_game.items) {
        if (needsMoney && item.price && !m_counters.placeOf(item.name))
            m_counters.noteAnyValue(item.name);
    }
}

bool GoalAnalysis::hasConsequences(const core::Influence& influence) const
{
    return influence.opensWay || !influence.changes.empty() || m_counters.areWrittenBy(influence);
}

bool GoalAnalysis::haveConsequences(std::span<const core::Step> steps) const
{
    bool have = false;
    forEachInfluence(steps, [&](const core::Influence& influence) { have = have || hasConsequences(influence); });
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
        const ConditionParts parts(whole);
        const bool opens = subject > 0 && m_thingRoles.back().back().isInTheWay
            && std::any_of(block.begin(), block.end(), takesThingAway);
        if (whole.constant() || (!opens && !haveConsequences(block)))
            return;
        if (const std::optional<int> compound = m_counters.placeOfCompound(whole))
            m_gates.push_back({.map = map, .subject = subject, .condition = *compound});
        for (const Threshold& condition : parts.isPlain ? parts.thresholds : std::vector<Threshold>()) {
            const int counter = m_counters.placeOf(condition.variable).value_or(0);
            const std::vector<Threshold>& all = m_counters.all()[counter].conditions;
            m_gates.push_back(
                {map, subject, counter, static_cast<int>(std::ranges::find(all, condition) - all.begin())});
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
