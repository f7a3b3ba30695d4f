#include "playtest/WinningRun.h"

#include "playtest/Rollout.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

core::Value valueOfCounter(const core::World& world, const Counter& counter)
{
    const core::Value* value = world.variables.valueOf(counter.name);
    return value ? *value : core::Value();
}

bool isSameState(const core::ThingState& a, const core::ThingState& b, const Role& role)
{
    return a.presence == b.presence && a.spent == b.spent && a.variables == b.variables
        && (a.place == b.place || !role.isInTheWay);
}

int blocksRaised(const core::MapMemory& memory, const core::HeightEdit& where)
{
    const auto found = std::ranges::find_if(memory.heightEdits, [&](const core::HeightEdit& each) {
        return each.from == where.from && each.to == where.to;
    });
    return found == memory.heightEdits.end() ? 0 : found->blocks;
}

} // namespace

WinningRun::WinningRun(const core::World& start, const Route& win, const GoalAnalysis& goals, ClearingsCache& clearings)
    : m_goals(goals), m_lastReads(goals.counters().all().size(), kNever), m_lastSpendings(m_lastReads)
{
    core::World world = start;
    Digest pulse = 0;
    bool mayHaveChanged = false;
    int player = playerIn(world).value_or(0);
    noteRest(world, player, true, clearings);
    win.follow([&](const Gesture& gesture) {
        const core::Vec3 feet = world.entities.vector(core::Column::X, player);
        const int safeUntil = world.respawnPoints.safeUntil(player);
        const bool goesOn = perform(world, gesture) && playerIn(world);
        if (const int thing = promptedThing(world, feet).value_or(kNoThing); thing != kNoThing)
            m_stretches.back().thing = {m_stretches.back().map, thing};
        noteReads(world, gesture);
        if (!goesOn)
            return false;
        player = playerIn(world).value_or(0);
        if (world.respawnPoints.safeUntil(player) > safeUntil && isAtHome(world, player))
            m_lastDeath = latest();
        const Digest before = std::exchange(pulse, pulseOf(world));
        mayHaveChanged |= pulse != before || !world.queue.log.begun.empty() || !world.queue.log.changed.empty()
            || gesture.handling != Gesture::Handling::None;
        if (!world.dialogue.shown() && !core::isInScene(world))
            noteRest(world, player, std::exchange(mayHaveChanged, false), clearings);
        return true;
    });
    for (const auto& [health, speed, jump, damage, defence] : start.blueprint().kindStats) {
        for (const std::optional<core::Expression>& each : {health, speed, jump, damage, std::optional(defence)})
            noteRead(each.value_or(0), latest());
    }
    findSpendings();
    findNeeds();
}

bool WinningRun::isJoinedBy(const core::World& world, const ProgressKey& progress, const Place& place) const
{
    const auto found = m_stretchesByPlace.find(place.digest());
    if (found == m_stretchesByPlace.end() || world.dialogue.shown())
        return false;
    return std::ranges::any_of(found->second, [&](int index) {
        const Stretch& stretch = m_stretches[index];
        const auto isWorn = [&](const auto& each) { return world.equipment.has(each.second); };
        const auto isAsGood
            = [&](const auto& each) { return hasMapOf(index, each.first, world.memory.of(each.first)); };
        if (m_lastDeath >= index && homeOf(world, playerIn(world).value_or(0)) != stretch.home)
            return false;
        // A timer that is running may be about to run out.
        return !progress.isUnderWay && hasValuesOf(index, world) && world.companions.all.size() >= stretch.companions
            && std::ranges::all_of(stretch.equipment.bySlot, isWorn) && std::ranges::all_of(m_lastVisits, isAsGood);
    });
}

void WinningRun::noteRest(const core::World& world, int player, bool mayHaveChanged, ClearingsCache& clearings)
{
    if (mayHaveChanged) {
        const Digest whole = ProgressKey(world, m_goals).whole;
        const Stretch* last = m_stretches.empty() ? nullptr : &m_stretches.back();
        if (!last || last->whole != whole || last->map != world.mapIndex || last->thing) {
            Stretch& stretch = m_stretches.emplace_back(Stretch{world.mapIndex,
                                                                whole,
                                                                {},
                                                                world.memory,
                                                                world.equipment,
                                                                world.companions.all.size(),
                                                                homeOf(world, player)});
            for (const Counter& counter : m_goals.counters().all())
                stretch.values.push_back(valueOfCounter(world, counter));
        }
    }
    m_lastVisits[world.mapIndex] = latest();
    if (world.entities.at(core::Column::Grounded, player) == 0)
        return;
    const Place place = clearings.of(world, core::PresentKind(world, player).get())
                            .placeAt(world, world.entities.vector(core::Column::X, player));
    if (std::vector<int>& stretches = m_stretchesByPlace[place.digest()];
        stretches.empty() || stretches.back() != latest())
        stretches.push_back(latest());
}

void WinningRun::noteReads(const core::World& world, const Gesture& gesture)
{
    const core::Blueprint& game = world.blueprint();
    if (gesture.handling != Gesture::Handling::None && gesture.item >= 0 && gesture.item < std::ssize(game.items))
        noteRead(game.items[gesture.item].name, latest());
    forEachBegun(world, [&](const core::EventLog::Entry&, const core::Event& event) {
        noteRead(event.condition, latest());
        for (const core::Step& step : event.steps) {
            const core::Influence influence = core::influenceOf(step.action);
            for (const core::Expression& each : influence.reads)
                noteRead(each, latest());
            if (influence.value)
                noteRead(*influence.value, latest());
        }
    });
}

void WinningRun::noteRead(const core::Name& variable, LastUse use)
{
    if (const std::optional<int> counter = m_goals.counters().placeOf(variable))
        m_lastReads[*counter] = std::max(m_lastReads[*counter], use);
}

void WinningRun::noteRead(const core::Expression& expression, LastUse use)
{
    for (const core::Expression::Instruction& each : expression.code()) {
        if (each.op == core::Expression::Op::Variable)
            noteRead(each.name, use);
    }
}

void WinningRun::findSpendings()
{
    for (int index = 0; index < latest(); ++index) {
        for (std::size_t counter = 0; counter < m_lastReads.size(); ++counter) {
            if (core::numberIn(m_stretches[index + 1].values[counter])
                >= core::numberIn(m_stretches[index].values[counter]))
                continue;
            m_lastSpendings[counter] = index;
            m_lastReads[counter] = std::max(m_lastReads[counter], index);
        }
    }
}

void WinningRun::findNeeds()
{
    for (int index = 0; index <= latest(); ++index) {
        const Stretch& stretch = m_stretches[index];
        if (!stretch.thing || stretch.thing->second >= std::ssize(m_goals.rolesOn(stretch.map)))
            continue;
        bool gives = false;
        bool givesWhatIsRead = false;
        for (std::size_t counter = 0; index < latest() && counter < m_lastReads.size(); ++counter) {
            const bool hasChanged = m_stretches[index + 1].values[counter] != stretch.values[counter];
            gives = gives || hasChanged;
            givesWhatIsRead = givesWhatIsRead || (hasChanged && m_lastReads[counter] > index);
        }
        const Role& role = m_goals.rolesOn(stretch.map)[stretch.thing->second];
        const bool isEnemy = role.isStruck && !role.isTalkedTo;
        if (givesWhatIsRead || role.leadsOn || (!gives && role.hasConsequences && !isEnemy))
            m_lastNeeds[*stretch.thing] = index;
    }
}

bool WinningRun::hasValuesOf(int stretch, const core::World& world) const
{
    for (std::size_t index = 0; index < m_lastReads.size(); ++index) {
        const Counter& counter = m_goals.counters().all()[index];
        if (m_lastReads[index] < stretch || counter.isClock)
            continue;
        const core::Value value = valueOfCounter(world, counter);
        const core::Value& known = m_stretches[stretch].values[index];
        const std::int64_t has = core::numberIn(value);
        const std::int64_t had = core::numberIn(known);
        const auto holdsAlike = [&](const Threshold& each) { return each.holdsFor(has) == each.holdsFor(had); };
        const bool isMoreAsGood = m_lastSpendings[index] >= stretch
            || (!counter.conditions.empty() && std::ranges::all_of(counter.conditions, holdsAlike));
        if (value != known && !(has > had && isMoreAsGood))
            return false;
    }
    return true;
}

bool WinningRun::hasMapOf(int stretch, int map, const core::MapMemory& memory) const
{
    if (m_lastVisits.at(map) < stretch)
        return true;
    static const core::ThingState untouched;
    const core::MapMemory& known = m_stretches[stretch].memory.of(map);
    const std::vector<Role>& roles = m_goals.rolesOn(map);
    const auto stateIn = [](const core::MapMemory& of, core::Subject subject) -> const core::ThingState& {
        const auto found = of.things.find(subject);
        return found == of.things.end() ? untouched : found->second;
    };
    const auto isThingAsGood = [&](const auto& each) {
        const core::Subject subject = each.first;
        if (subject <= 0 || subject > std::ssize(roles))
            return true;
        const auto need = m_lastNeeds.find({map, subject - 1});
        const bool matters = roles[subject - 1].isInTheWay || (need != m_lastNeeds.end() && need->second >= stretch);
        return !matters || isSameState(stateIn(memory, subject), stateIn(known, subject), roles[subject - 1]);
    };
    const auto isAsHigh
        = [&](const core::HeightEdit& edit) { return blocksRaised(memory, edit) == blocksRaised(known, edit); };
    return std::ranges::all_of(memory.things, isThingAsGood) && std::ranges::all_of(known.things, isThingAsGood)
        && std::ranges::all_of(memory.heightEdits, isAsHigh) && std::ranges::all_of(known.heightEdits, isAsHigh);
}

} // namespace tsumiki::playtest
