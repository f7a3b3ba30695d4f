#include "playtest/GoalAnalysis.h"

#include "core/events/Variables.h"
#include "core/physics/Jumping.h"
#include "core/rules/MatchScope.h"
#include "playtest/Guards.h"
#include "playtest/LastingVariables.h"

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

/// Those of the kinds' numbers that are worked out in a match.
std::vector<const core::Expression*> statsOf(const core::Blueprint& game)
{
    std::vector<const core::Expression*> stats;
    for (const auto& [health, speed, jump, damage, defence] : game.kindStats) {
        stats.push_back(&defence);
        for (const std::optional<core::Expression>* each : {&health, &speed, &jump, &damage}) {
            if (*each)
                stats.push_back(&**each);
        }
    }
    return stats;
}

/// Whether it sets a thing's health or place.
bool writesBody(const core::Influence& influence)
{
    const core::VariableName* variable = influence.writes;
    return variable && !variable->of.empty()
        && (variable->name == core::kHealthMember || variable->name == core::kMaxHealthMember
            || core::axisNamed(variable->name));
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
    forEachStep(m_game, steps, [&](const core::Step& step) { visit(core::influenceOf(step.action)); });
}

GoalAnalysis::GoalAnalysis(const core::Blueprint& game) : m_game(game), m_hasGoal(game.meta.seats > 1)
{
    std::vector<const core::Events*> lists{&game.namedEvents, &game.events};
    for (const auto* owners : {&game.kindEvents, &game.materialEvents}) {
        for (const core::Events& events : *owners)
            lists.push_back(&events);
    }
    for (int index = 0; index < std::ssize(game.mapNames); ++index) {
        const core::Map& map = *m_maps.emplace_back(game.map(index));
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
        m_hasGoal = m_materialRoles.emplace_back(withEvents({}, events)).wins || m_hasGoal;
    for (int index = 0; index < std::ssize(m_maps); ++index) {
        m_hasGoal = withEvents({}, m_maps[index]->events).wins || m_hasGoal;
        addGates(index, core::kMapItself, m_maps[index]->events);
        addLinks(index, m_maps[index]->events);
        for (const core::NearbyMap& nearby : m_maps[index]->nearby)
            m_links.emplace(index, nearby.index);
        std::vector<Role>& roles = m_thingRoles.emplace_back();
        for (const core::Thing& thing : m_maps[index]->things) {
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
            addLinks(index, thing.events);
            if (kind) {
                addGates(index, subject, game.kindEvents[*kind]);
                addLinks(index, game.kindEvents[*kind]);
            }
        }
    }
}

const Role& GoalAnalysis::roleOfKind(std::optional<int> kind) const
{
    static const Role none;
    return kind && *kind < std::ssize(m_kindRoles) ? m_kindRoles[*kind] : none;
}

const Role& GoalAnalysis::roleOfMaterial(int material) const
{
    return material > 0 && material <= std::ssize(m_materialRoles) ? m_materialRoles[material - 1] : roleOfKind({});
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
    std::vector<const core::Expression*> amounts = statsOf(m_game);
    std::vector<Guard> guards;
    for (const core::Events* list : lists) {
        for (const core::Event& event : *list) {
            events.push_back(&event);
            std::ranges::move(guardsOf(event), std::back_inserter(guards));
            for (const core::Step& step : event.steps) {
                const core::Influence influence = core::influenceOf(step.action);
                if (influence.writes || influence.passes)
                    influences.push_back(influence);
                if (!influence.changes.empty())
                    m_changedIds.emplace(influence.changes);
                if (const core::Expression* amount = writesBody(influence) ? influence.value : amountOf(step.action))
                    amounts.push_back(amount);
            }
        }
    }
    for (const core::Expression* amount : amounts)
        m_counters.noteRead(*amount);

    // A condition matters if what it decides on does, and then so do the variables that it reads.
    std::vector<const core::Expression*> conditions;
    const auto takeUp = [&](const Guard& guard) {
        if (!haveEffect(guard.steps))
            return false;
        m_counters.noteCondition(*conditions.emplace_back(guard.condition));
        return true;
    };
    for (bool hasGrown = true; hasGrown;) {
        const std::size_t known = m_counters.count();
        // A story's chain of flags is followed in one pass, whichever way it was written.
        std::ranges::reverse(guards);
        std::erase_if(guards, takeUp);
        for (const core::Influence& influence : influences)
            m_counters.noteFlow(influence);
        findItemRoles(influences);
        hasGrown = m_counters.count() > known;
    }
    findPrices(influences);
    for (const core::Event* event : events) {
        const bool comesWithTime = event->isOn<trigger::Every>() || loopsWithTime(event->steps);
        forEachInfluence(event->steps, [&](const core::Influence& each) { m_counters.noteWrite(each, comesWithTime); });
    }
    m_counters.noteLasting(lastingVariablesOf(m_game, events, statsOf(m_game)));
    m_passwords = Passwords(events, conditions);
}

bool GoalAnalysis::haveEffect(std::span<const core::Step> steps) const
{
    using namespace core::action;
    bool have = false;
    forEachStep(m_game, steps, [&](const core::Step& step) {
        const core::Influence influence = core::influenceOf(step.action);
        have = have || hasConsequences(influence) || influence.takesThingAway || !influence.hurts.empty()
            || !influence.sells.empty() || writesBody(influence)
            || (influence.writes && influence.writes->name == core::kLives) || core::actionIf<Show>(step.action)
            || core::actionIf<Checkpoint>(step.action) || core::actionIf<Lose>(step.action);
    });
    return have;
}

void GoalAnalysis::addLinks(int map, const core::Events& events)
{
    for (const core::Event& event : events) {
        forEachStep(m_game, event.steps, [&](const core::Step& step) {
            const auto* go = core::actionIf<core::action::Go>(step.action);
            if (const std::optional<int> other = go ? m_game.mapNamed(go->map) : std::nullopt)
                m_links.emplace(map, *other);
        });
    }
}

ItemRole GoalAnalysis::roleFor(const core::Item& item) const
{
    constexpr int mostToUse = 5;
    ItemRole role{.isWorthEquipping = !item.slot.empty() && m_counters.readEquipment(),
                  .isNamed = m_counters.readEquipped(item.name)};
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
    m_itemRoles.clear();
    for (const core::Item& item : m_game.items) {
        if (const std::int64_t wanted = m_itemRoles.emplace_back(roleFor(item)).wanted; wanted > 0)
            m_counters.noteWanted(item.name, wanted);
    }
    // What is bought takes money, and that takes whatever earns it.
    for (const core::Influence& shop : influences) {
        if (std::ranges::any_of(shop.sells, [this](const core::Name& name) { return wantedOf(name) > 0; }))
            m_counters.noteMoney(*shop.writes);
    }
}

std::int64_t GoalAnalysis::wantedOf(const core::Name& name) const
{
    const core::Item* item = m_game.itemNamed(name);
    return item && item->price ? m_itemRoles[item - m_game.items.data()].wanted : 0;
}

void GoalAnalysis::findPrices(const std::vector<core::Influence>& influences)
{
    bool needsMoney = false;
    for (const core::Influence& shop : influences) {
        for (const core::Name& name : shop.sells) {
            const std::int64_t wanted = wantedOf(name);
            if (wanted > 0)
                m_counters.notePrice(*shop.writes, *m_game.itemNamed(name)->price, wanted);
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
        forEachStep(m_game, event.steps, [&](const core::Step& step) {
            const core::Influence influence = core::influenceOf(step.action);
            role.wins |= influence.wins;
            role.leadsOn |= influence.wins || influence.leavesMap;
            role.counts |= !influence.hurts.empty();
            role.isChancy |= influence.isRandom && event.isOn<trigger::Talk>();
            role.harms |= influence.hurts == core::kPlayerId || core::actionIf<core::action::Lose>(step.action);
            role.warps |= influence.changes == core::kPlayerId;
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
        if (!m_counters.follow(whole) || (!opens && !haveConsequences(block)))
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
