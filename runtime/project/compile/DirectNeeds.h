#pragma once

#include "project/model/Map.h"
#include "project/schema/Field.h"

#include <set>

namespace tsumiki {

/// An asset, a sprite, a whole picture, a kind, a look, a named event or a map.
using PartName = std::pair<Named, QString>;

/// What some part of a project names itself, whether or not that exists. `MapNeeds` follows the names on.
struct DirectNeeds {
    void add(Named what, const QString& name);
    void add(const DirectNeeds& more);
    /// But for its events.
    template<typename Record> void addRecord(const Record& record)
    {
        addFields(describedFields<Record>(), toJson(record));
    }
    void addFields(const Fields& fields, Json record);
    void addEvents(const Json& events);
    void addThing(const Thing& thing);

    std::set<PartName> names = {};
    /// For each event that may go to another map, by itself or through a named one: its names as they are written.
    std::set<std::vector<PartName>> journeys = {};
    /// Each id that an event gives another look, and the kind of that look.
    std::set<std::pair<QString, QString>> looks = {};
    /// Whether an event has something follow the player.
    bool follows = false;
};

/// But for its materials, which go by its cells.
struct NamedOnMap {
    DirectNeeds all = DirectNeeds();
    /// Of the things that are played.
    DirectNeeds players = DirectNeeds();
    std::set<QString> playerIds = {};
};

/// It is kept with the map.
std::shared_ptr<const NamedOnMap> namedOn(const Map& map);

} // namespace tsumiki
