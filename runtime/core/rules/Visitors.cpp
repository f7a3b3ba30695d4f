#include "core/rules/Visitors.h"

#include "core/physics/Nearness.h"
#include "core/rules/Following.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

std::optional<Origin> originOf(const Map& map, int index, Subject thing)
{
    if (thing <= 0 || thing > std::ssize(map.things))
        return std::nullopt;
    return map.things[thing - 1].origin.value_or(Origin{index, thing});
}

/// The thing itself or its visitor, whichever the present map has.
std::optional<Subject> standInFor(const World& world, const std::optional<Origin>& origin)
{
    if (!origin)
        return std::nullopt;
    return origin->map == world.mapIndex ? std::optional(origin->thing) : visitorOf(world.map(), *origin);
}

} // namespace

std::vector<Traveller> takeCompanions(World& world)
{
    using Presence = ThingState::Presence;
    std::vector<Traveller> travellers;
    for (const Companion& companion : std::exchange(world.companions.all, {})) {
        const Subject thing = companion.thing;
        if (isRemoved(world, thing))
            continue;
        ThingState state = thingStateOf(world, thing);
        state.presence = slotOf(world, thing) ? Presence::Shown : Presence::Hidden;
        const Thing* placed = placedThing(world, thing);
        state.kind = placed ? placed->kind : state.kind;
        travellers.push_back(
            {thing, world.mapIndex, originOf(world.map(), world.mapIndex, thing), companion.seat, std::move(state)});
        if (placed && !placed->isVisitor())
            world.memory.edit(world.mapIndex, thing) = {.presence = Presence::Removed};
        else
            world.memory.edit(world.mapIndex).things.erase(thing);
    }
    return travellers;
}

Subject rememberTraveller(World& world, const Traveller& traveller)
{
    ThingState state = traveller.state;
    Subject thing = traveller.thing;
    if (const std::optional<Subject> standIn = standInFor(world, traveller.origin)) {
        thing = *standIn;
        state.kind.clear();
    } else if (traveller.map != world.mapIndex) {
        thing = static_cast<int>(world.map().things.size()) + ++world.memory.edit(world.mapIndex).spawnedCount;
    }
    state.isKept = !state.kind.empty();
    for (std::vector<EventPlace>* places : {&state.spent, &state.holding}) {
        for (EventPlace& place : *places)
            place.index = place.owner == EventPlace::Thing ? thing - 1 : place.index;
    }
    world.memory.edit(world.mapIndex, thing) = std::move(state);
    return thing;
}

void admitCompanions(World& world, const std::vector<Traveller>& travellers, Observer& observer)
{
    for (const Traveller& traveller : travellers) {
        const std::optional<int> player = playerOf(world.entities, traveller.seat);
        const Vec3 place = player ? basePointOf(world.entities, *player) : Vec3();
        const Subject thing = rememberTraveller(world, traveller);
        world.memory.edit(world.mapIndex, thing).place = place;
        placeAsRemembered(world, thing, observer);
        catchUp(world, world.companions.all.emplace_back(Companion{thing, traveller.seat, place, place}));
    }
}

std::optional<Subject> numberOnPresentMap(const World& world, const Run& run)
{
    const std::optional<Subject> standIn = standInFor(world, originOf(*run.map, run.home, run.listener.subject));
    return standIn && !isRemoved(world, *standIn) ? standIn : std::nullopt;
}

} // namespace tsumiki::core
