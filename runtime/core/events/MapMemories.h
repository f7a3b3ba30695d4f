#pragma once

#include "core/events/Events.h"
#include "core/input/Input.h"
#include "core/terrain/Grid.h"

#include <memory>

namespace tsumiki::core {

/// How events have an entity shown.
struct LookOverride {
    /// The kind whose appearance it has. Each is empty for its own.
    Name look = {};
    Name clip = {};
};

/// What has become of one subject.
struct ThingState {
    enum class Presence { AsPlaced, Shown, Hidden, Removed };

    Presence presence = Presence::AsPlaced;
    /// Of its base, once it has been moved or spawned.
    std::optional<Vec3> place = {};
    /// Once an event has turned it.
    std::optional<int> facing = {};
    LookOverride lookOverride = {};
    /// Its events that have run their once, and its `when`s that hold.
    std::vector<EventPlace> spent = {};
    std::vector<EventPlace> holding = {};
    /// These are for one that was spawned. Unless it is kept, it goes when the map is left.
    Name kind = {};
    bool isKept = false;
    /// Its own.
    NamedValues variables = {};
};

/// The cells from one thing to another, and how many blocks they have been raised by in all.
struct HeightEdit {
    Subject from = 0;
    Subject to = 0;
    int blocks = 0;
};

/// How one map differs from what its author made.
struct MapMemory {
    std::map<Subject, ThingState> things = {};
    std::vector<HeightEdit> heightEdits = {};
    int spawnedCount = 0;
};

/// What a match's maps remember. Copies share it until one of them changes it.
class MapMemories {
public:
    /// By the maps' indices.
    const std::map<int, MapMemory>& maps() const { return *m_maps; }
    /// These give a blank one where nothing is remembered.
    const MapMemory& of(int map) const;
    const ThingState& of(int map, Subject subject) const;
    /// What the events of the kinds that a seat plays have done, and the player's own variables. It holds on every map.
    const ThingState& ofSeat(int seat) const { return m_seats[seat]; }

    MapMemory& edit(int map) { return editMaps()[map]; }
    ThingState& edit(int map, Subject subject) { return edit(map).things[subject]; }
    ThingState& editSeat(int seat) { return m_seats[seat]; }
    void forget(int map);

    void writeTo(Writer& writer) const { writer.write(maps(), m_seats); }
    void readFrom(Reader& reader);

private:
    std::map<int, MapMemory>& editMaps();

    std::shared_ptr<std::map<int, MapMemory>> m_maps = std::make_shared<std::map<int, MapMemory>>();
    std::array<ThingState, kMaxSeats> m_seats;
};

bool isAmong(const std::vector<EventPlace>& places, const EventPlace& place);

} // namespace tsumiki::core
