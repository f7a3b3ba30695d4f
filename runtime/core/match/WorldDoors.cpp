// Going from one map to another.

#include "core/base/Bearings.h"
#include "core/match/World.h"
#include "core/physics/Nearness.h"

#include <algorithm>

namespace tsumiki::core {

bool World::loadMap(const Name& name, Observer& observer)
{
    const std::optional<int> index = m_blueprint->mapNamed(name);
    if (!index && !(name.empty() && m_blueprint->mapNames.empty()))
        return false;
    m_memory.forget(index.value_or(kNoMap));
    m_events.dropRuns();
    m_dialogue.dropThoseOfRuns();
    openMap(index.value_or(kNoMap), observer);
    return true;
}

bool World::enter(const Name& name, const Name& at, Observer& observer, std::optional<int> leader)
{
    const std::optional<int> index = m_blueprint->mapNamed(name);
    if (!index) {
        observer.failed(MatchError::NoSuchMap, name);
        return false;
    }
    std::vector<Traveller> travellers;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const std::optional<int> slot
            = leader && m_entities.at(Column::Seat, *leader) == seat ? leader : playerOf(seat);
        if (slot && m_entities.at(Column::Seat, *slot) == seat)
            travellers.push_back({seat, m_entities.kindOf(*slot).name});
    }
    rememberPushedThings();
    openMap(*index, observer);

    const std::optional<Subject> door = m_events.triggers().thingWithId(map(), at);
    const std::optional<Vec3> place = door ? placeOf(*door) : std::nullopt;
    for (const Traveller& traveller : travellers) {
        if (const std::optional<int> slot = admit(traveller, observer); slot && door && place) {
            m_entities.at(Column::Facing, *slot) = map().things[*door - 1].facing;
            bring(*slot, *place, *door);
        }
    }
    return true;
}

void World::openMap(int index, Observer& observer)
{
    openTerrain(index, observer);
    if (m_memory.of(index).spawnedCount > 0) {
        std::erase_if(m_memory.edit(index).things, [this](const auto& each) {
            return each.first > std::ssize(map().things) && !each.second.isKept;
        });
    }
    placeRemembered(observer);
    m_events.beginMap();
}

void World::openTerrain(int index, Observer& observer)
{
    removeAll(observer);
    m_mapIndex = index;
    m_ground = index == kNoMap ? Ground() : Ground(m_blueprint->map(index), m_blueprint->substances);
    for (const CellEdit& edit : m_edits) {
        if (edit.map == m_mapIndex)
            setCell(Layer::at(edit.layer), edit.cell, edit.value);
    }
    for (const HeightEdit& heightEdit : m_memory.of(index).heightEdits)
        applyHeightEdit(heightEdit);
    fitField();
    declare(map().variables);
    m_events.indexTriggers(*this);
    m_presentation.focus = kMapItself;
    m_presentation.pull = 0;
    m_presentation.playDefault(map().music.empty() ? m_blueprint->meta.music : map().music);
    observer.loadedMap();
}

void World::rememberPushedThings()
{
    // One that has only settled stays the author's to move.
    constexpr int leastPush = kBlock / 20;
    m_entities.forEach([&](int slot) {
        const Subject thing = m_entities.at(Column::Thing, slot);
        if (thing == 0 || m_entities.kindOf(slot).body != Body::Rigid || m_entities.isPlayed(slot))
            return;
        const Vec3 base = basePointOf(m_entities, slot);
        const Spot* spot = thing <= std::ssize(map().things) ? &map().things[thing - 1].spot : nullptr;
        if (thingStateOf(thing).place || (spot && groundDistance(base, {spot->x, 0, spot->z}) >= leastPush))
            m_memory.edit(m_mapIndex, thing).place = base;
    });
}

/// On a map with no start for it, it is in the middle.
std::optional<int> World::admit(const Traveller& traveller, Observer& observer)
{
    if (const std::optional<int> own = playerOf(traveller.seat);
        own && m_entities.at(Column::Seat, *own) == traveller.seat)
        return own;
    const std::optional<int> slot = m_entities.spawn(m_entities.kindNamed(traveller.kind));
    if (slot) {
        m_entities.at(Column::Seat, *slot) = traveller.seat;
        restIfHeavy(*slot);
        observer.spawned(*slot);
    }
    return slot;
}

} // namespace tsumiki::core
