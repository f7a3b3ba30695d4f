#include "core/rules/EdgeCrossing.h"

#include "core/physics/Nearness.h"
#include "core/rules/Doors.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "core/rules/Visitors.h"
#include "core/rules/Walking.h"

namespace tsumiki::core {
namespace {

class EdgeCrossing {
public:
    EdgeCrossing(World& world, int leader, const NearbyMap& to, Observer& observer)
        : m_world(world),
          m_entities(world.entities),
          m_observer(observer),
          m_leader(leader),
          m_map(to.index),
          m_shift(shiftTo(world, to))
    {
    }

    void run()
    {
        chooseWhoStays();
        const int left = m_world.mapIndex;
        // So that a host need not ask for it again.
        const std::shared_ptr<const Map> held = m_world.ground.sharedMap();
        rememberPushedThings(m_world);
        const std::vector<Traveller> travellers = takeCompanions(m_world);
        openNextMap();
        admitThings(m_world, m_observer, takeOverStarts());
        beginMapEvents(m_world);
        gatherPlayers();
        for (const Traveller& traveller : travellers)
            admit(traveller);
        for (const NearbyMap& nearby : m_world.map().nearby) {
            if (nearby.index == left)
                restingMap(m_world, left);
        }
    }

private:
    /// A rigid body belongs to its map's physics, and is made anew as it is at a door.
    void chooseWhoStays()
    {
        const auto keep
            = [&](int slot) { return m_entities.kindOf(slot).body != Body::Rigid && m_kept.insert(slot).second; };
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            if (const std::optional<int> slot = ownPlayerOf(m_entities, seat)) {
                m_kindsBySeat[seat] = m_entities.kindOf(*slot).name;
                keep(*slot);
            }
        }
        keep(m_leader);
        for (const Companion& companion : m_world.companions.all) {
            if (const std::optional<int> slot = slotOf(m_world, companion.thing); slot && keep(*slot))
                m_companions[companion.thing] = {*slot, companion};
        }
    }

    Vec3 onNextMap(const Vec3& place) const { return {place.x - m_shift.x, place.y, place.z - m_shift.z}; }

    template<typename BySlot> BySlot ofThoseKept(BySlot bySlot) const
    {
        std::erase_if(bySlot, [this](const auto& each) { return !m_kept.contains(each.first); });
        return bySlot;
    }

    void openNextMap()
    {
        auto feet = ofThoseKept(m_world.feet.bySlot);
        auto fighters = ofThoseKept(m_world.fights.fighters);
        auto homes = ofThoseKept(m_world.respawnPoints.bySlot);
        const std::array<Followed, kMaxSeats> followed = m_world.followed;
        openTerrain(m_world, m_map, m_observer, m_kept);
        m_world.feet.bySlot = std::move(feet);
        m_world.fights.fighters = std::move(fighters);
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            if (m_kept.contains(followed[seat].slot))
                m_world.followed[seat] = followed[seat];
        }
        // One who crosses over a pit comes back on the map before, until it has stood on this one.
        for (const auto& [slot, point] : homes)
            m_world.respawnPoints.bySlot[slot]
                = {.id = point.id, .safeUntil = point.safeUntil, .home = onNextMap(point.home), .awaitsGround = true};
        for (const int slot : m_kept) {
            for (const Column first : {Column::X, Column::FromX})
                m_entities.setVector(first, slot, onNextMap(m_entities.vector(first, slot)));
            m_entities.at(Column::Thing, slot) = m_entities.at(Column::Carrier, slot) = 0;
            notePassable(m_world, slot);
        }
        // A world that wraps round can be crossed for ever.
        for (const Axis axis : {&Vec3::x, &Vec3::z})
            m_world.origin.*axis = (m_world.origin.*axis + m_shift.*axis) % kMaxCoordinate;
    }

    /// A player counts as its seat's start, where that is of its kind. Returns the starts that are not to be placed.
    std::set<Subject> takeOverStarts()
    {
        std::set<Subject> taken;
        for (Subject thing = 1; const Thing* placed = placedThing(m_world, thing); ++thing) {
            const std::optional<int> player
                = placed->seat == kNoSeat ? std::nullopt : ownPlayerOf(m_entities, placed->seat);
            if (!player)
                continue;
            taken.insert(thing);
            if (int& number = m_entities.at(Column::Thing, *player);
                number == 0 && placed->kind == m_entities.kindOf(*player).name)
                number = thing;
        }
        return taken;
    }

    /// Those who were elsewhere come to just ahead of the one who has crossed, where a step back does not return them.
    void gatherPlayers()
    {
        for (const auto& [seat, kind] : m_kindsBySeat) {
            const std::optional<int> slot = admitPlayer(m_world, seat, kind, m_observer);
            if (!slot || (m_kept.contains(*slot) && isOnMap(*slot)))
                continue;
            m_entities.at(Column::Facing, *slot) = m_entities.at(Column::Facing, m_leader);
            bring(m_world, *slot, placeBeside(m_world, *slot, m_leader, 0), kMapItself);
        }
    }

    bool isOnMap(int slot) const
    {
        return m_world.heights().cellAt(m_entities.at(Column::X, slot), m_entities.at(Column::Z, slot)).has_value();
    }

    void admit(const Traveller& traveller)
    {
        const auto walking = m_companions.find(traveller.thing);
        if (walking == m_companions.end())
            return admitCompanions(m_world, {traveller}, m_observer);
        auto& [slot, companion] = walking->second;
        companion.thing = m_entities.at(Column::Thing, slot) = rememberTraveller(m_world, traveller);
        m_world.memory.edit(m_map, companion.thing).place = basePointOf(m_entities, m_leader);
        companion.playerPlace = onNextMap(companion.playerPlace);
        companion.playerFooting = onNextMap(companion.playerFooting);
        for (Vec3& place : companion.trail)
            place = onNextMap(place);
        m_world.companions.all.push_back(companion);
        notePassable(m_world, slot);
    }

    World& m_world;
    Entities& m_entities;
    Observer& m_observer;
    /// The slot of the one who has walked off the map.
    int m_leader;
    int m_map;
    Vec3 m_shift;
    /// The slots of the entities that stay.
    std::set<int> m_kept;
    std::map<int, Name> m_kindsBySeat;
    /// Those that stay, with their slots, by their numbers on the map that is left.
    std::map<Subject, std::pair<int, Companion>> m_companions;
};

} // namespace

void crossEdgeIfDue(World& world, Observer& observer)
{
    if (world.map().nearby.empty())
        return;
    for (const int slot : world.entities.playedSlots()) {
        const NearbyMap* next = nearbyMapAt(world, world.entities.vector(Column::X, slot));
        if (next && world.entities.kindOf(slot).body == Body::Walker)
            return EdgeCrossing(world, slot, *next, observer).run();
    }
}

} // namespace tsumiki::core
