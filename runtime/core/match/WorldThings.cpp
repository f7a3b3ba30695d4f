// A map's things, and what the map remembers of them.

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/match/Behaviours.h"
#include "core/match/World.h"
#include "core/physics/Nearness.h"

#include <algorithm>

namespace tsumiki::core {

void World::remove(int slot, Observer& observer)
{
    const Subject thing = m_entities.at(Column::Thing, slot);
    // A seat's start is there each time.
    if (thing > std::ssize(map().things))
        m_memory.edit(m_mapIndex).things.erase(thing);
    else if (thing > 0 && map().things[thing - 1].seat == kNoSeat)
        m_memory.edit(m_mapIndex, thing).presence = ThingState::Presence::Removed;
    tell(Feedback::Vanish, slot, observer);
    observer.removing(slot);
    m_entities.remove(slot);
}

void World::tell(Feedback what, int slot, Observer& observer) const
{
    observer.happened(what, m_entities.at(Column::Kind, slot), basePointOf(m_entities, slot));
}

Subject World::numberOf(int slot)
{
    int& number = m_entities.at(Column::Thing, slot);
    if (number == 0) {
        number = static_cast<int>(map().things.size()) + ++m_memory.edit(m_mapIndex).spawnedCount;
        m_memory.edit(m_mapIndex, number).kind = m_entities.kindOf(slot).name;
        m_events.noteNewcomer();
    }
    return number;
}

std::optional<int> World::slotOf(Subject thing) const
{
    const ThingState::Presence presence = thingStateOf(thing).presence;
    const bool isPlaced = thing <= std::ssize(map().things);
    if (thing <= 0 || presence == ThingState::Presence::Hidden || isRemoved(thing)
        || (isPlaced && presence == ThingState::Presence::AsPlaced && map().things[thing - 1].isHidden))
        return std::nullopt;
    const auto isIt = [&](int slot) {
        return slot >= 0 && slot < m_entities.slotCount() && m_entities.at(Column::Id, slot) != 0
            && m_entities.at(Column::Thing, slot) == thing;
    };
    // Spawned things' numbers have no bound, so two may share a hint.
    const std::size_t count = map().things.size() + static_cast<std::size_t>(m_entities.slotCount()) + 1;
    if (!m_slotHints.empty() && isIt(m_slotHints[thing % m_slotHints.size()]))
        return m_slotHints[thing % m_slotHints.size()];
    m_slotHints.assign(count, kNoSlot);
    std::optional<int> found;
    m_entities.forEach([&](int slot) {
        m_slotHints[m_entities.at(Column::Thing, slot) % count] = slot;
        found = isIt(slot) ? slot : found;
    });
    return found;
}

std::optional<int> World::playerOf(int seat) const
{
    std::optional<int> other;
    for (int slot = 0; slot < m_entities.slotCount(); ++slot) {
        if (m_entities.at(Column::Id, slot) == 0 || !m_entities.isPlayed(slot))
            continue;
        if (m_entities.at(Column::Seat, slot) == seat)
            return slot;
        other = other.value_or(slot);
    }
    return other;
}

const ThingState& World::recordOf(const Listener& listener, std::optional<int> slot) const
{
    const int seat = seatKeeping(listener, slot);
    return seat == kNoSeat ? thingStateOf(listener.subject) : m_memory.ofSeat(seat);
}

ThingState& World::editRecordOf(const Listener& listener)
{
    const int seat = seatKeeping(listener, {});
    return seat == kNoSeat ? m_memory.edit(m_mapIndex, listener.subject) : m_memory.editSeat(seat);
}

int World::seatKeeping(const Listener& listener, std::optional<int> slot) const
{
    if (listener.place.owner != EventPlace::Kind)
        return kNoSeat;
    slot = slot ? slot : slotOf(listener.subject);
    return slot ? m_entities.at(Column::Seat, *slot) : kNoSeat;
}

bool World::isRemoved(Subject subject, std::optional<int> map) const
{
    const ThingState& thingState = m_memory.of(map.value_or(m_mapIndex), subject);
    const bool isHere = map.value_or(m_mapIndex) == m_mapIndex;
    return thingState.presence == ThingState::Presence::Removed
        || (isHere && subject > std::ssize(this->map().things) && thingState.kind.empty());
}

std::optional<Vec3> World::placeOf(Subject thing) const
{
    if (const std::optional<int> slot = slotOf(thing))
        return basePointOf(m_entities, *slot);
    if (thingStateOf(thing).place || thing <= 0 || thing > std::ssize(map().things))
        return thingStateOf(thing).place;
    const Spot& spot = map().things[thing - 1].spot;
    return Vec3{spot.x, spot.y ? *spot.y : restingLevel(land(), {{spot.x, 0, spot.z}}), spot.z};
}

void World::setPresence(int map, Subject thing, ThingState::Presence presence, Observer& observer)
{
    const int slot = map == m_mapIndex ? slotOf(thing).value_or(kNoSlot) : kNoSlot;
    ThingState& thingState = m_memory.edit(map, thing);
    thingState.presence = presence;
    if (presence == ThingState::Presence::Shown && slot == kNoSlot && map == m_mapIndex) {
        placeAsRemembered(thing, observer);
    } else if (presence != ThingState::Presence::Shown && slot != kNoSlot) {
        if (!thingState.kind.empty())
            thingState.place = basePointOf(m_entities, slot);
        observer.removing(slot);
        m_entities.remove(slot);
    }
}

void World::moveThing(Subject thing, const Vec3& place)
{
    m_memory.edit(m_mapIndex, thing).place = place;
    if (const std::optional<int> slot = slotOf(thing))
        bring(*slot, place, kMapItself);
}

void World::bring(int player, const Vec3& place, Subject thing)
{
    m_entities.setVector(Column::X, player, place);
    m_entities.setVector(Column::Vx, player, {});
    rest(player, place.y);
    if (const std::optional<int> door = slotOf(thing); door && *door != player && m_entities.kindOf(*door).isSolid()
        && m_entities.kindOf(player).body == Body::Walker) {
        Motion walker = Motion::of(m_entities, player);
        Space around = space();
        int& facing = m_entities.at(Column::Facing, player);
        if (const int turn = stepOutInFront(walker, m_entities, *door, around, m_field); turn != 0)
            facing = wrap(facing + turn, kFullTurn);
        m_entities.teleport(player, walker.position);
    }
    m_encounters.noteArrival(m_entities.at(Column::Id, player), thing);
}

void World::spawnThing(const Name& kind, const Vec3& place, bool isKept, Observer& observer)
{
    const std::optional<int> slot = this->place({kind, {place.x, place.z, place.y}}, -1, observer);
    if (!slot)
        return;
    const Subject thing = numberOf(*slot);
    ThingState& thingState = m_memory.edit(m_mapIndex, thing);
    thingState.place = place;
    thingState.isKept = isKept;
}

std::optional<int> World::placeAsRemembered(Subject thing, Observer& observer)
{
    const ThingState& thingState = thingStateOf(thing);
    const Thing spawned{thingState.kind, {}};
    const Thing& made = thing <= std::ssize(map().things) ? map().things[thing - 1] : spawned;
    const bool isThere = thingState.presence == ThingState::Presence::Shown
        || (thingState.presence == ThingState::Presence::AsPlaced && (!made.isHidden || m_blueprint->isForEditing));
    if (!isThere)
        return std::nullopt;
    if (!thingState.place)
        return place(made, thing - 1, observer);
    return place({made.kind,
                  {thingState.place->x, thingState.place->z, thingState.place->y},
                  made.facing,
                  made.seat,
                  made.scale},
                 thing - 1, observer);
}

void World::placeRemembered(Observer& observer, const std::set<Subject>& leftOut)
{
    const auto count = static_cast<int>(map().things.size());
    for (Subject thing = 1; thing <= count; ++thing) {
        if (!leftOut.contains(thing))
            placeAsRemembered(thing, observer);
    }
    const std::map<Subject, ThingState>& things = m_memory.of(m_mapIndex).things;
    for (auto each = things.upper_bound(count); each != things.end(); ++each)
        placeAsRemembered(each->first, observer);
}

} // namespace tsumiki::core
