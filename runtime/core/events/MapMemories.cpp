#include "core/events/MapMemories.h"

#include <algorithm>

namespace tsumiki::core {

const MapMemory& Memory::of(int map) const
{
    static const MapMemory blank;
    const auto found = maps().find(map);
    return found == maps().end() ? blank : found->second;
}

const Fate& Memory::of(int map, Subject subject) const
{
    static const Fate blank;
    const std::map<Subject, Fate>& fates = of(map).fates;
    const auto found = fates.find(subject);
    return found == fates.end() ? blank : found->second;
}

void Memory::forget(int map)
{
    if (maps().contains(map))
        editMaps().erase(map);
}

void Memory::readFrom(Reader& reader, int mapCount)
{
    reader.read(editMaps(), m_seats);
    for (const auto& [map, memory] : maps()) {
        reader.expect(map < mapCount && isCount(memory.spawnedCount));
        for (const auto& [subject, fate] : memory.fates) {
            reader.expect(subject >= -kMaxCoordinate && isWithin(fate.place.value_or(Vec3()), kMaxCoordinate)
                          && fate.presence >= Fate::Presence::AsPlaced && fate.presence <= Fate::Presence::Removed);
        }
        for (const Uplift& uplift : memory.uplifts)
            reader.expect(isWithin({uplift.from, uplift.to, 0}, kMaxCoordinate)
                          && isWithin({uplift.blocks, 0, 0}, kMaxHeight));
    }
}

std::map<int, MapMemory>& Memory::editMaps()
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
