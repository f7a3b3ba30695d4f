#include "playtest/ProgressKey.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

enum class Fact {
    Value,
    Own,
    Holds,
    HoldsWhole,
    Presence,
    Moved,
    Spent,
    Spawned,
    HeightEdit,
    Wounds,
    Running,
    Round,
    Follows,
    Dropped,
    Covers,
    Equipped,
    Checkpoint
};

enum class Weight { Detail, Step, Gist };

class Facts {
public:
    explicit Facts(ProgressKey& progress) : m_progress(progress) {}

    void add(Weight weight, Fact sort, std::int64_t a, std::int64_t b = 0, std::int64_t c = 0)
    {
        const Digest fact = digestOf({static_cast<int>(sort), a, b, c});
        m_progress.facts.push_back(fact);
        // A sum, so that their order is of no account.
        m_progress.whole += fact;
        if (weight == Weight::Gist) {
            m_progress.gist += fact;
            m_progress.achievements.set(fact % m_progress.achievements.size());
        }
        if (weight == Weight::Step)
            m_progress.steps.push_back(fact);
        const bool isAmount = sort == Fact::Value || sort == Fact::Own || sort == Fact::Wounds;
        const bool isPlace
            = sort == Fact::Checkpoint || sort == Fact::Covers || (sort == Fact::Moved && weight != Weight::Gist);
        if (!isAmount && !isPlace)
            m_progress.feats.push_back(fact);
    }

    void noteRoughness(const Counter& counter, const core::Value* value)
    {
        m_progress.isRough |= counter.isRoughAt(value);
    }

private:
    ProgressKey& m_progress;
};

std::int64_t numberOf(std::initializer_list<std::int64_t> values)
{
    return static_cast<std::int64_t>(digestOf(values));
}

void addVariables(Facts& facts, const core::Variables& variables, const GoalAnalysis& goals, bool withScratch)
{
    core::Random unused;
    const core::Scope scope(variables, unused);
    for (int index = 0; index < std::ssize(goals.counters().compound()); ++index) {
        const core::Expression& condition = goals.counters().compound()[index];
        if (condition.holdsIn(scope) && !goals.counters().isScratchReadBy(condition))
            facts.add(Weight::Gist, Fact::HoldsWhole, index);
    }
    for (int index = 0; index < std::ssize(goals.counters().all()); ++index) {
        const Counter& counter = goals.counters().all()[index];
        if (counter.isScratch && !withScratch)
            continue;
        const core::Value* value = variables.valueOf(counter.name);
        facts.noteRoughness(counter, value);
        if (!counter.isClock)
            facts.add(Weight::Step, Fact::Value, index, counter.keyOf(value));
        for (int each = 0; each < std::ssize(counter.conditions) && !counter.isScratch; ++each) {
            if (counter.conditions[each].holdsFor(value ? core::numberIn(*value) : 0))
                facts.add(Weight::Gist, Fact::Holds, index, each);
        }
    }
}

std::int64_t numberOfCell(const core::Vec3& place)
{
    return numberOf(
        {core::floorDiv(place.x, core::kBlock), place.y / core::kBlock, core::floorDiv(place.z, core::kBlock)});
}

/// A block can be in too many places for each to be a feat. One where it has dropped, or lies on a thing, may be.
void addPushed(Facts& facts, int index, const core::Map& map, core::Subject block, const core::Vec3& place,
               const std::vector<Role>& roles)
{
    facts.add(Weight::Step, Fact::Moved, index, block, numberOfCell(place));
    const core::Spot& start = map.things[block - 1].spot;
    if (place.y < start.y.value_or(map.layers.heights().floorUnder(start.x, start.z, 1)) - core::kBlock / 2)
        facts.add(Weight::Gist, Fact::Dropped, index, block);
    for (int other = 0; other < std::ssize(roles); ++other) {
        const core::Thing& thing = map.things[other];
        if (!thing.id.empty() && thing.seat == core::kNoSeat && !roles[other].isPushable && !thing.isVisitor()
            && std::max(std::abs(thing.spot.x - place.x), std::abs(thing.spot.z - place.z)) <= core::kBlock / 2)
            facts.add(Weight::Gist, Fact::Covers, index, block, other);
    }
}

core::Value unsetValueOf(const core::Name& variable, const core::Thing* placed)
{
    return placed && placed->variables.contains(variable) ? placed->variables.at(variable) : core::Value();
}

/// A companion is the same one on every map.
std::int64_t numberOfThing(int map, core::Subject subject, const core::Thing* placed)
{
    return placed && placed->origin ? numberOf({placed->origin->map, placed->origin->thing}) : numberOf({map, subject});
}

/// `keeper` tells whose they are, and `placed` is that where it is a map's thing.
void addOwnVariables(Facts& facts, std::int64_t keeper, const core::Thing* placed, const core::NamedValues& variables,
                     const GoalAnalysis& goals)
{
    for (const auto& [name, value] : variables) {
        const auto counter = goals.counters().own().find(name);
        if (counter == goals.counters().own().end())
            continue;
        facts.noteRoughness(counter->second, &value);
        if (!counter->second.isClock && value != unsetValueOf(name, placed))
            facts.add(Weight::Step, Fact::Own, keeper, core::Variables::hashOf(name), counter->second.keyOf(&value));
    }
}

bool isChanged(core::ThingState::Presence presence, const core::Thing* placed)
{
    using enum core::ThingState::Presence;
    return presence != AsPlaced && presence != (placed && placed->isHidden ? Hidden : Shown);
}

void addMemory(Facts& facts, int map, const core::MapMemory& memory, const core::World& world,
               const GoalAnalysis& goals)
{
    const std::vector<Role>& roles = goals.rolesOn(map);
    // Only their kinds, since they may come without end.
    std::set<int> spawned;
    for (const auto& [subject, thingState] : memory.things) {
        if (subject > std::ssize(roles)) {
            const std::optional<int> kind = world.blueprint().kindNamed(thingState.kind);
            if (const Role& role = goals.roleOfKind(kind); kind && thingState.place && (role.counts || role.leadsOn))
                spawned.insert(*kind);
            continue;
        }
        const core::Thing* placed = subject > 0 ? &goals.mapAt(map).things[subject - 1] : nullptr;
        addOwnVariables(facts, numberOfThing(map, subject, placed), placed, thingState.variables, goals);
        // Where a companion was last remembered makes no difference.
        const bool isFollowing = map == world.mapIndex && world.companions.has(subject);
        if (subject > 0 && (!roles[subject - 1].counts || isFollowing))
            continue;
        const Weight weight = subject > 0 && roles[subject - 1].isInTheWay ? Weight::Gist : Weight::Detail;
        if (isChanged(thingState.presence, placed))
            facts.add(weight, Fact::Presence, map, subject, static_cast<int>(thingState.presence));
        if (thingState.place && subject > 0 && roles[subject - 1].isPushable)
            addPushed(facts, map, goals.mapAt(map), subject, *thingState.place, roles);
        else if (thingState.place)
            facts.add(weight, Fact::Moved, map, subject, numberOfCell(*thingState.place));
        for (const core::EventPlace& spent : thingState.spent)
            facts.add(Weight::Detail, Fact::Spent, map, subject, numberOf({spent.owner, spent.index, spent.event}));
    }
    for (const int kind : spawned)
        facts.add(Weight::Step, Fact::Spawned, map, kind);
    for (const core::HeightEdit& heightEdit : memory.heightEdits) {
        if (heightEdit.blocks != 0)
            facts.add(Weight::Gist, Fact::HeightEdit, map, numberOf({heightEdit.from, heightEdit.to}),
                      heightEdit.blocks);
    }
}

/// Its jump back lies ahead of it.
bool isInLoop(const core::World& world, const core::Run& run)
{
    for (int index = run.frame.next; const core::Step* step = core::stepOf(world.blueprint(), run, index); ++index) {
        if (!step->targets.empty() && step->targets.front() < run.frame.next)
            return true;
    }
    return false;
}

/// Returns whether any is under way.
bool addRuns(Facts& facts, const core::World& world)
{
    bool isUnderWay = false;
    for (const core::Run& run : world.events.runs) {
        const core::Event* event = core::eventAt(world.blueprint(), *run.map, run.listener.place);
        const bool goesRound = run.frame.event.owner == core::EventPlace::Named && run.callers.empty();
        if (!event || event->isOn<core::trigger::Every>() || goesRound || run.state == core::Run::State::Speaking
            || run.parent != 0 || isInLoop(world, run))
            continue;
        isUnderWay = isUnderWay || run.where == world.mapIndex;
        facts.add(Weight::Gist, Fact::Running, run.home,
                  std::min<std::int64_t>(run.listener.subject, std::ssize(run.map->things) + 1),
                  numberOf({run.frame.event.event, run.frame.next}));
    }
    return isUnderWay;
}

/// Where on a checkpoint the player has touched it makes no difference.
void addCheckpoint(Facts& facts, const core::World& world)
{
    for (const auto& [slot, point] : world.respawnPoints.bySlot) {
        std::optional<std::pair<std::int64_t, core::Subject>> nearest;
        for (const core::Subject thing : point.savePoints) {
            const std::pair candidate(
                core::groundDistance(core::placeOf(world, thing).value_or(point.home), point.home), thing);
            nearest = std::min(nearest.value_or(candidate), candidate);
        }
        if (nearest && nearest->first <= 3 * core::kBlock)
            facts.add(Weight::Detail, Fact::Checkpoint, world.mapIndex, nearest->second);
    }
}

} // namespace

Digest digestOf(std::initializer_list<std::int64_t> values)
{
    Digest digest = 0;
    for (const std::int64_t value : values) {
        digest = (digest + static_cast<Digest>(value) + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
        digest ^= digest >> 29;
    }
    return digest;
}

ProgressKey::ProgressKey(const core::World& world, const GoalAnalysis& goals)
{
    Facts found(*this);
    isUnderWay = addRuns(found, world);
    addVariables(found, world.variables, goals, !world.events.runs.empty());
    for (const auto& [map, memory] : world.memory.maps())
        addMemory(found, map, memory, world, goals);
    for (const core::EventPlace& spent : world.memory.ofSeat(0).spent)
        found.add(Weight::Detail, Fact::Spent, core::kNoMap, 0, numberOf({spent.index, spent.event}));
    addOwnVariables(found, 0, nullptr, world.memory.ofSeat(0).variables, goals);
    const core::Entities& entities = world.entities;
    for (const auto& [slot, fighter] : world.fights.fighters) {
        if (fighter.wounds > 0 && entities.holds(slot, fighter.id) && !entities.isPlayed(slot))
            found.add(Weight::Step, Fact::Wounds, world.mapIndex, entities.at(core::Column::Kind, slot),
                      fighter.wounds);
    }
    for (const auto& [slot, item] : world.equipment.bySlot)
        found.add(Weight::Gist, Fact::Equipped, core::Variables::hashOf(item));
    for (const core::Companion& companion : world.companions.all)
        found.add(Weight::Gist, Fact::Follows,
                  numberOfThing(world.mapIndex, companion.thing, core::placedThing(world, companion.thing)));
    addCheckpoint(found, world);
    found.add(Weight::Gist, Fact::Round, world.flow.wins(0), world.flow.wins(1));
}

Digest pulseOf(const core::World& world)
{
    std::int64_t sum = 0;
    for (const auto& [slot, fighter] : world.fights.fighters)
        sum += fighter.wounds;
    for (const core::Run& run : world.events.runs)
        sum += (run.frame.next + std::int64_t{1}) << 16;
    for (const auto& [slot, slide] : world.slides.bySlot)
        sum += (std::int64_t{slide.goal.x} << 20) + slide.goal.z + slot + 1;
    return digestOf({sum, world.mapIndex, world.flow.round(), std::ssize(world.memory.of(world.mapIndex).things)});
}

} // namespace tsumiki::playtest
