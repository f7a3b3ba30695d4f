#include "core/rules/Things.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/Behaviours.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// A map keeps nothing of a spawned thing that has gone, but its events may still read its own variables.
void forgetSpawned(World& world, Subject thing)
{
    const NamedValues& variables = thingStateOf(world, thing).variables;
    const auto handOver = [&](Run& run) {
        if (run.home == world.mapIndex && run.listener.subject == thing)
            run.lastVariables = variables;
    };
    if (!variables.empty())
        forEachRun(world, handOver);
    world.memory.edit(world.mapIndex).things.erase(thing);
}

/// A player is not, nor is what a script has spawned.
bool isRemembered(const World& world, int slot)
{
    const Subject thing = world.entities.at(Column::Thing, slot);
    return !world.entities.isPlayed(slot) && (placedThing(world, thing) || thingStateOf(world, thing).place);
}

} // namespace

std::optional<int> placeThing(World& world, const Thing& thing, int index, Observer& observer)
{
    Entities& entities = world.entities;
    const std::optional<int> slot = entities.spawn(entities.kindNamed(thing.kind));
    if (!slot)
        return slot;
    entities.setVector(Column::X, *slot, {thing.spot.x, 0, thing.spot.z});
    entities.at(Column::Facing, *slot) = thing.facing;
    entities.at(Column::Seat, *slot) = thing.seat;
    entities.at(Column::Thing, *slot) = index + 1;
    entities.at(Column::Scale, *slot) = thing.scale;
    entities.at(Column::Radius, *slot) = entities.scaled(entities.kindOf(*slot).radius, *slot);
    rest(world, *slot, thing.spot.y);
    observer.spawned(*slot);
    return slot;
}

void removeEntity(World& world, int slot, Observer& observer)
{
    const Subject thing = world.entities.at(Column::Thing, slot);
    const Thing* placed = placedThing(world, thing);
    // A seat's start is there each time.
    if (placed && placed->seat == kNoSeat)
        world.memory.edit(world.mapIndex, thing).presence = ThingState::Presence::Removed;
    else if (!placed && thing > 0)
        forgetSpawned(world, thing);
    tell(observer, Feedback::Vanish, world.entities, slot);
    observer.removing(slot);
    world.entities.remove(slot);
}

void removeAllEntities(World& world, Observer& observer, const std::set<int>& kept)
{
    world.entities.forEach([&](int slot) {
        if (!kept.contains(slot))
            observer.removing(slot);
    });
    if (kept.empty())
        world.entities.clear();
    // The highest slot first, so that the lowest is taken first again.
    for (int slot = world.entities.slotCount() - 1; slot >= 0; --slot) {
        if (world.entities.at(Column::Id, slot) != 0 && !kept.contains(slot))
            world.entities.remove(slot);
    }
    world.respawnPoints = {};
    world.fights = {.seatWounds = world.fights.seatWounds};
    world.contacts = {};
    world.feet = {};
    world.walks = {};
    world.companions = {};
    world.slides = {};
    world.raising = {};
    for (Followed& followed : world.followed)
        followed.id = 0;
}

void rest(World& world, int slot, std::optional<int> level)
{
    Motion motion = Motion::of(world.entities, slot);
    const bool walks = world.entities.kindOf(slot).body == Body::Walker;
    motion.grounded = walks && !level;
    motion.position.y = (level ? *level : restingLevel(world.land(), motion.hull())) + (walks ? 0 : motion.height / 2);
    motion.storeIn(world.entities);
    world.entities.setVector(Column::FromX, slot, motion.position);
    notePlace(world, slot);
}

void restIfHeavy(World& world, int slot)
{
    if (const Body body = world.entities.kindOf(slot).body; body == Body::Walker || body == Body::Rigid)
        rest(world, slot);
}

void bring(World& world, int slot, const Vec3& place, Subject thing)
{
    Entities& entities = world.entities;
    entities.setVector(Column::X, slot, place);
    entities.setVector(Column::Vx, slot, {});
    rest(world, slot, place.y);
    if (const std::optional<int> door = slotOf(world, thing);
        door && *door != slot && entities.kindOf(*door).isSolid() && entities.kindOf(slot).body == Body::Walker) {
        Motion walker = Motion::of(entities, slot);
        Space around = world.space();
        int& facing = entities.at(Column::Facing, slot);
        if (const int turn = stepOutInFront(walker, entities, *door, around, world.field); turn != 0)
            facing = wrap(facing + turn, kFullTurn);
        entities.teleport(slot, walker.position);
    }
    world.contacts.noteArrival(entities.at(Column::Id, slot), thing);
}

CellRect cellsUnder(const World& world, int slot)
{
    const Hull hull = hullOf(world.entities, slot);
    return world.heights().footprint(hull.feet.x, hull.feet.z, hull.radius);
}

void notePlace(World& world, int slot)
{
    // Events move anything else through `rest`, which calls this. A player can also be sent home by being hurt.
    if (world.raising.entities)
        world.raising.entities->add(world.entities.isPlayed(slot) ? world.heights().bounds() : cellsUnder(world, slot),
                                    slot);
}

std::vector<Vec3> stopsOf(const World& world, int slot)
{
    const Thing* thing = placedThing(world, world.entities.at(Column::Thing, slot));
    if (!thing || world.entities.kindOf(slot).behaviour != Behaviour::Route)
        return {};
    return stopsOf(*thing, hullOf(world.entities, slot), world.land());
}

void tell(Observer& observer, Feedback what, const Entities& entities, int slot)
{
    observer.happened(what, entities.at(Column::Kind, slot), basePointOf(entities, slot));
}

std::optional<int> ownPlayerOf(const Entities& entities, int seat)
{
    const std::optional<int> slot = playerOf(entities, seat);
    return slot && entities.at(Column::Seat, *slot) == seat ? slot : std::nullopt;
}

std::optional<int> playerOf(const Entities& entities, int seat)
{
    std::optional<int> other;
    for (int slot = 0; slot < entities.slotCount(); ++slot) {
        if (entities.at(Column::Id, slot) == 0 || !entities.isPlayed(slot))
            continue;
        if (entities.at(Column::Seat, slot) == seat)
            return slot;
        other = other.value_or(slot);
    }
    return other;
}

Subject numberOf(World& world, int slot)
{
    int& number = world.entities.at(Column::Thing, slot);
    if (number == 0) {
        const int spawned = ++world.memory.edit(world.mapIndex).spawnedCount;
        number = static_cast<int>(world.map().things.size()) + spawned;
        world.memory.edit(world.mapIndex, number).kind = world.entities.kindOf(slot).name;
        world.queue.hasNewcomer = true;
    }
    return number;
}

std::optional<int> slotOf(const World& world, Subject thing)
{
    if (thing <= 0)
        return std::nullopt;
    const ThingState::Presence presence = thingStateOf(world, thing).presence;
    const Thing* placed = placedThing(world, thing);
    if (presence == ThingState::Presence::Hidden || isRemoved(world, thing)
        || (placed && presence == ThingState::Presence::AsPlaced && placed->isHidden))
        return std::nullopt;

    const Entities& entities = world.entities;
    std::vector<int>& hints = world.slotHints;
    const auto isIt = [&](int slot) {
        return slot >= 0 && slot < entities.slotCount() && entities.at(Column::Id, slot) != 0
            && entities.at(Column::Thing, slot) == thing;
    };
    if (!hints.empty() && isIt(hints[thing % hints.size()]))
        return hints[thing % hints.size()];
    // Spawned things' numbers have no bound, so two may share a hint.
    hints.assign(world.map().things.size() + static_cast<std::size_t>(entities.slotCount()) + 1, kNoSlot);
    std::optional<int> found;
    entities.forEach([&](int slot) {
        hints[entities.at(Column::Thing, slot) % hints.size()] = slot;
        found = isIt(slot) ? slot : found;
    });
    return found;
}

Subject thingWithId(const World& world, const Name& id)
{
    return world.queue.triggers->thingWithId(world.map(), id).value_or(kMapItself);
}

const Thing* placedThing(const World& world, Subject subject)
{
    return subject > 0 && subject <= std::ssize(world.map().things) ? &world.map().things[subject - 1] : nullptr;
}

bool isRemoved(const World& world, Subject subject, std::optional<int> map)
{
    const ThingState& state = world.memory.of(map.value_or(world.mapIndex), subject);
    const bool isSpawnedHere
        = map.value_or(world.mapIndex) == world.mapIndex && subject > std::ssize(world.map().things);
    const Thing* placed = map.value_or(world.mapIndex) == world.mapIndex ? placedThing(world, subject) : nullptr;
    const bool isAway = placed && placed->isVisitor() && state.presence == ThingState::Presence::AsPlaced;
    return state.presence == ThingState::Presence::Removed || isAway || (isSpawnedHere && state.kind.empty());
}

std::optional<Vec3> placeOf(const World& world, Subject thing)
{
    if (const std::optional<int> slot = slotOf(world, thing))
        return basePointOf(world.entities, *slot);
    const Thing* placed = placedThing(world, thing);
    if (!placed || placed->isVisitor() || thingStateOf(world, thing).place)
        return thingStateOf(world, thing).place;
    const Spot& spot = placed->spot;
    return Vec3{spot.x, spot.y ? *spot.y : restingLevel(world.land(), {{spot.x, 0, spot.z}}), spot.z};
}

void rememberPlace(World& world, int slot, const Vec3& place)
{
    if (isRemembered(world, slot))
        world.memory.edit(world.mapIndex, world.entities.at(Column::Thing, slot)).place = place;
}

void rememberFacing(World& world, int slot)
{
    if (isRemembered(world, slot))
        world.memory.edit(world.mapIndex, world.entities.at(Column::Thing, slot)).facing
            = world.entities.at(Column::Facing, slot);
}

void setPresence(World& world, int map, Subject thing, ThingState::Presence presence, Observer& observer)
{
    const int slot = map == world.mapIndex ? slotOf(world, thing).value_or(kNoSlot) : kNoSlot;
    ThingState& state = world.memory.edit(map, thing);
    state.presence = presence;
    if (presence == ThingState::Presence::Shown && slot == kNoSlot && map == world.mapIndex) {
        placeAsRemembered(world, thing, observer);
    } else if (presence != ThingState::Presence::Shown && slot != kNoSlot) {
        if (!state.kind.empty())
            state.place = basePointOf(world.entities, slot);
        observer.removing(slot);
        world.entities.remove(slot);
    }
}

std::optional<int> placeAsRemembered(World& world, Subject thing, Observer& observer)
{
    const ThingState& state = thingStateOf(world, thing);
    const Thing spawned{.kind = state.kind, .spot = {}};
    const Thing* placed = placedThing(world, thing);
    const Thing& made = placed ? *placed : spawned;
    const bool isThere = state.presence == ThingState::Presence::Shown
        || (state.presence == ThingState::Presence::AsPlaced && (!made.isHidden || world.blueprint().isForEditing));
    if (!isThere)
        return std::nullopt;
    const Thing moved{.kind = made.kind,
                      .spot = state.place ? Spot{state.place->x, state.place->z, state.place->y} : made.spot,
                      .facing = state.facing.value_or(made.facing),
                      .seat = made.seat,
                      .scale = made.scale};
    return placeThing(world, moved, thing - 1, observer);
}

void placeRemembered(World& world, Observer& observer, const std::set<Subject>& leftOut)
{
    const auto count = static_cast<int>(world.map().things.size());
    for (Subject thing = 1; thing <= count; ++thing) {
        if (!leftOut.contains(thing))
            placeAsRemembered(world, thing, observer);
    }
    const std::map<Subject, ThingState>& things = world.memory.of(world.mapIndex).things;
    for (auto each = things.upper_bound(count); each != things.end(); ++each)
        placeAsRemembered(world, each->first, observer);
}

} // namespace tsumiki::core
