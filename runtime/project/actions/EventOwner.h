#pragma once

#include "project/model/Thing.h"

#include <functional>

namespace tsumiki {

class Map;
struct Project;
struct Settings;

/// What in a project has events.
struct EventOwner {
    enum class Sort { Map, Thing, Kind, Material, Named, Game, Item };

    Sort sort = Sort::Map;
    /// Of the map, the thing's map, the kind, the named event or the item.
    QString name = {};
    ThingId thing = ThingId::None;
    /// From 0.
    int material = 0;

    /// That on which its events begin. Empty where that may be any.
    QString map() const { return sort == Sort::Map || sort == Sort::Thing ? name : QString(); }
    QString file() const;
    /// It has one list of actions, and no trigger.
    bool isOneList() const { return sort == Sort::Named || sort == Sort::Item; }
    bool operator==(const EventOwner&) const = default;
};

bool exists(const Project& project, const EventOwner& owner);
/// A list, which is empty for an owner that does not exist. A named event, or an item's use, is one event with no `on`.
Json eventsOf(const Project& project, const EventOwner& owner);
/// They have passed the check, and the owner exists.
void setEvents(Project& project, const EventOwner& owner, const Json& events);
/// The same, for an owner that is on no map.
void setEvents(Settings& settings, const EventOwner& owner, const Json& events);

using OwnerVisitor = std::function<void(const EventOwner&, const Json& events)>;
/// Visits those that have any, and every named event. With a `word`, it may leave out the maps that lack that key or
/// string, so that a game can start without reading its large ones.
void forEachOwner(const Project& project, const OwnerVisitor& visit, const char* word = nullptr);
/// Those of them that are in one file.
void forEachOwnerOnMap(const QString& name, const Map& map, const OwnerVisitor& visit);
void forEachOwnerInSettings(const Settings& settings, const OwnerVisitor& visit);

/// As the rules name it: `kinds/slime`, `maps/cave`, `maps/cave/gate`, `game`.
QString keyOf(const Project& project, const EventOwner& owner);
/// `index` is its place in its map's list, which names it where it has no id.
QString keyOfThing(const QString& map, const Thing& thing, qsizetype index);

} // namespace tsumiki
