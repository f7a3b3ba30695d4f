#include "core/events/MapMemories.h"

#include <algorithm>

namespace tsumiki::core {

const MapMemory& MapMemories::of(int map) const
{
    static const MapMemory blank;
    const auto found = maps().find(map);
    return found == maps().end() ? blank : found->second;
}

const ThingState& MapMemories::of(int map, Subject subject) const
{
    static const ThingState blank;
    const std::map<Subject, ThingState>& things = of(map).things;
    const auto found = things.find(subject);
    return found == things.end() ? blank : found->second;
}

void MapMemories::forget(int map)
{
    if (maps().contains(map))
        editMaps().erase(map);
}

void MapMemories::readFrom(Reader& reader)
{
    reader.read(editMaps(), m_seats);
    for (const ThingState& seat : m_seats)
        reader.expect(areValidValues(seat.variables));
    for (const auto& [map, memory] : maps()) {
        reader.expect(isCount(memory.spawnedCount));
        for (const auto& [subject, thingState] : memory.things) {
            reader.expect(subject >= -kMaxCoordinate && isWithin(thingState.place.value_or(Vec3()), kMaxCoordinate)
                          && isWithin({thingState.facing.value_or(0), 0, 0}, kMaxCoordinate)
                          && thingState.presence >= ThingState::Presence::AsPlaced
                          && thingState.presence <= ThingState::Presence::Removed
                          && areValidValues(thingState.variables));
        }
        for (const HeightEdit& heightEdit : memory.heightEdits)
            reader.expect(isWithin({heightEdit.from, heightEdit.to, 0}, kMaxCoordinate)
                          && isWithin({heightEdit.blocks, 0, 0}, kMaxHeight));
    }
}

std::map<int, MapMemory>& MapMemories::editMaps()
{
    if (m_maps.use_count() > 1)
        m_maps = std::make_shared<std::map<int, MapMemory>>(maps());
    return *m_maps;
}

bool isAmong(const std::vector<EventPlace>& places, const EventPlace& place)
{
    return std::find(places.begin(), places.end(), place) != places.end();
}

} // namespace tsumiki::core
