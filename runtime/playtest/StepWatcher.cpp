#include "playtest/StepWatcher.h"

#include "core/base/Bearings.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr int kRiskOfALoss = 100;
constexpr int kRiskOfACorner = 10'000;

/// It may be gone by now, so those that are gone count where they were placed.
int nearestOfKind(const core::World& world, int map, int kind, const core::Vec3& feet)
{
    std::pair<std::int64_t, int> nearest(3 * core::kBlock, kNoThing);
    const std::shared_ptr<const core::Map> placed = world.mapAt(map);
    for (int index = 0; index < std::ssize(placed->things); ++index) {
        const core::Thing& thing = placed->things[index];
        if (thing.kind == world.blueprint().kinds[kind].name && thing.seat == core::kNoSeat) {
            const core::Vec3 place
                = world.memory.of(map, index + 1).place.value_or(core::Vec3{thing.spot.x, 0, thing.spot.z});
            nearest = std::min(nearest, {core::groundDistance(feet, place), index});
        }
    }
    return nearest.second;
}

/// With a wall at one of its sides and at one of its ends, a block cannot be pushed again.
bool isCornered(const core::Heightmap& heights, const core::Vec3& place)
{
    const auto isWall = [&](int x, int z) {
        return !heights.cellAt(place.x + x, place.z + z) || heights.floorUnder(place.x + x, place.z + z, 1) > place.y;
    };
    return (isWall(core::kBlock, 0) || isWall(-core::kBlock, 0))
        && (isWall(0, core::kBlock) || isWall(0, -core::kBlock));
}

} // namespace

// One at a time, since a long chain would run out of stack.
TakenStep::~TakenStep()
{
    while (previous.use_count() == 1)
        previous = std::shared_ptr(previous->previous);
}

bool isLoss(Step::Sort sort)
{
    return sort <= Step::Sort::Used;
}

std::optional<int> promptedThing(const core::World& world, const core::Vec3& feet)
{
    namespace trigger = core::trigger;
    std::optional<int> thing;
    forEachBegun(world, [&](const core::EventLog::Entry& entry, const core::Event& event) {
        const auto [owner, index, number] = entry.event;
        if (thing || owner == core::EventPlace::Named || event.isOn<trigger::Start, trigger::Every, trigger::When>())
            return;
        if (owner == core::EventPlace::Kind)
            thing = nearestOfKind(world, entry.map, index, feet);
        else
            thing = owner == core::EventPlace::Thing ? index : kNoThing;
    });
    return thing;
}

bool beginsToSave(const core::World& world)
{
    const auto isSave = [](const core::Step& step) {
        return core::actionIf<core::action::Save>(step.action) || core::actionIf<core::action::Checkpoint>(step.action);
    };
    bool saves = false;
    forEachBegun(world, [&](const core::EventLog::Entry&, const core::Event& event) {
        saves = saves || std::ranges::any_of(event.steps, isSave);
    });
    return saves;
}

core::Vec3 homeOf(const core::World& world, int player)
{
    const auto point = world.respawnPoints.bySlot.find(player);
    return point == world.respawnPoints.bySlot.end() ? core::Vec3() : point->second.home;
}

bool isAtHome(const core::World& world, int player)
{
    return core::groundDistance(homeOf(world, player), world.entities.vector(core::Column::X, player))
        < core::kBlock / 4;
}

void StepWatcher::noteTick(const core::World& world, const Gesture& gesture, const core::Vec3& before)
{
    if (gesture.handling != Gesture::Handling::None) {
        m_doings.handling = gesture.handling;
        m_doings.item = gesture.item;
        m_doings.count = gesture.count;
    }
    if (world.queue.log.begun.empty())
        return;
    if (const std::optional<int> thing = promptedThing(world, before)) {
        m_doings.thing = thing;
        m_doings.prompted = world.flow.step() - 1;
    }
    if (beginsToSave(world)) {
        m_doings.saves = true;
        m_doings.saver = m_doings.thing;
    }
}

void StepWatcher::noteMove(bool hasDied)
{
    (hasDied ? m_doings.hasDied : m_doings.wasMoved) = true;
}

bool StepWatcher::noteRest(const Rest& rest)
{
    const core::World& world = rest.world;
    const bool isProgressNew = !m_holdings || m_holdings->whole != rest.progress.whole;
    TakenStep taken;
    const bool isStep = m_holdings
        && ((isProgressNew && (isTrade(rest, taken) || isSpending(rest, taken))) || isPassage(rest, taken)
            || (isProgressNew && (isPush(rest, taken) || isChange(rest, taken))));
    if (isStep) {
        finish(rest, taken);
        m_last = std::make_shared<const TakenStep>(taken);
    }

    if (world.entities.at(core::Column::Grounded, rest.player) != 0 || !m_holdings || m_doings.wasMoved
        || m_doings.hasDied || world.mapIndex != m_place.map) {
        const core::Vec3 feet = world.entities.vector(core::Column::X, rest.player);
        m_place = rest.place;
        m_cell = Place::of(world, feet).cell;
        m_level = feet.y;
        m_tick = world.flow.step();
    }
    if (isProgressNew) {
        Holdings holdings{rest.progress.whole, rest.progress.gist, {}};
        holdings.values.reserve(rest.goals.counters().all().size());
        for (const Counter& counter : rest.goals.counters().all())
            holdings.values.push_back(world.variables[counter.name]);
        m_holdings = std::make_shared<const Holdings>(std::move(holdings));
    }
    m_home = homeOf(world, rest.player);
    m_doings = {};
    return isStep;
}

bool StepWatcher::isTrade(const Rest& rest, TakenStep& taken) const
{
    using Handling = Gesture::Handling;
    const std::vector<core::Item>& items = rest.world.blueprint().items;
    if (m_doings.item < 0 || m_doings.item >= std::ssize(items)
        || (m_doings.handling != Handling::Buy && m_doings.handling != Handling::Sell
            && m_doings.handling != Handling::Use))
        return false;
    isSpending(rest, taken);
    Step& step = taken.step;
    step.sort = m_doings.handling == Handling::Buy ? Step::Sort::Bought
        : m_doings.handling == Handling::Sell      ? Step::Sort::Sold
                                                   : Step::Sort::Used;
    step.name = items[m_doings.item].name;
    step.count = m_doings.count;
    step.wasLast = rest.world.variables[step.name] <= 0;
    return true;
}

bool StepWatcher::isSpending(const Rest& rest, TakenStep& taken) const
{
    const std::vector<Counter>& counters = rest.goals.counters().all();
    for (std::size_t index = 0; m_doings.thing && index < counters.size(); ++index) {
        const Counter& counter = counters[index];
        const std::int64_t now = rest.world.variables[counter.name];
        if (now >= m_holdings->values[index] || counter.isClock || counter.name == core::kLives)
            continue;
        taken.step = {.sort = Step::Sort::Spent,
                      .name = counter.name,
                      .count = m_holdings->values[index] - now,
                      .wasLast = now <= 0};
        taken.left = now;
        return true;
    }
    return false;
}

bool StepWatcher::isPassage(const Rest& rest, TakenStep& taken) const
{
    const core::World& world = rest.world;
    const core::Entities& entities = world.entities;
    const bool isSameMap = world.mapIndex == m_place.map;
    const bool hasLanded = isSameMap && !m_doings.wasMoved && entities.at(core::Column::Grounded, rest.player) != 0;
    if (m_doings.hasDied)
        return false;
    if (m_doings.wasMoved && m_doings.thing)
        taken.step.sort = Step::Sort::Door;
    else if (m_doings.saver && isSameMap && homeOf(world, rest.player) != m_home)
        taken.step.sort = Step::Sort::Checkpoint;
    else if (hasLanded && m_level - entities.at(core::Column::Y, rest.player) > entities.kindOf(rest.player).jump)
        taken.step.sort = Step::Sort::Drop;
    else
        return false;
    return true;
}

bool StepWatcher::isPush(const Rest& rest, TakenStep& taken) const
{
    const core::World& world = rest.world;
    if (world.slides.bySlot.empty() || world.mapIndex != m_place.map)
        return false;
    const auto& [slot, slide]
        = *std::ranges::max_element(world.slides.bySlot, {}, [](const auto& each) { return each.second.ticksLeft; });
    taken.step.sort = Step::Sort::Pushed;
    if (const int number = world.entities.at(core::Column::Thing, slot);
        number > 0 && number <= std::ssize(world.map().things))
        taken.step.thing = number - 1;
    taken.circumstances = Place::of(world, slide.goal).digest();
    taken.risk = isCornered(world.heights(), slide.goal) ? kRiskOfACorner : 0;
    return true;
}

bool StepWatcher::isChange(const Rest& rest, TakenStep& taken) const
{
    if (!m_doings.thing)
        return false;
    const int thing = *m_doings.thing;
    const std::vector<Role>& roles = rest.goals.rolesOn(m_place.map);
    const bool isPlaced = thing != kNoThing && thing < std::ssize(roles);
    const Role role = isPlaced ? roles[thing] : Role();
    const bool isGone
        = isPlaced && rest.world.memory.of(m_place.map, thing + 1).presence == core::ThingState::Presence::Removed;
    const bool isGistNew = rest.progress.gist != m_holdings->gist;
    taken.isMinor = isGone ? !role.isInTheWay && !role.isTalkedTo : !isGistNew;
    // A blow that only wounds is no step.
    return isGistNew || (isPlaced && (!role.isStruck || !taken.isMinor));
}

void StepWatcher::finish(const Rest& rest, TakenStep& taken) const
{
    // A touch takes effect a tick late, and a walker may not stop at once.
    constexpr int ticksToSpare = 3;
    Step& step = taken.step;
    step.map = m_place.map;
    step.cell = m_cell;
    const bool isOfThing
        = step.sort != Step::Sort::Drop && step.sort != Step::Sort::Pushed && step.sort != Step::Sort::Used;
    if (const int thing = (step.sort == Step::Sort::Checkpoint ? m_doings.saver : m_doings.thing).value_or(kNoThing);
        isOfThing && thing != kNoThing && thing < std::ssize(rest.goals.rolesOn(step.map)))
        step.thing = thing;
    step.begins = std::max(m_tick - ticksToSpare, m_last ? m_last->step.ends : 0);
    step.ends = rest.world.flow.step();
    taken.previous = m_last;
    taken.from = m_place;
    taken.to = rest.place;
    taken.circumstances += digestOf({static_cast<std::int64_t>(rest.progress.gist), taken.left});
    if (step.sort == Step::Sort::Checkpoint)
        taken.circumstances += rest.place.digest();
    taken.prompted = m_doings.prompted;
    taken.losses = (m_last ? m_last->losses : 0) + (isLoss(step.sort) ? 1 : 0);
    taken.risk += kRiskOfALoss * taken.losses - static_cast<int>(rest.progress.achievements.count());
    taken.saves = m_doings.saves;
}

} // namespace tsumiki::playtest
