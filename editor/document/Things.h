#pragma once

#include "Document.h"
#include "Entities.h"

#include <set>

namespace tsumiki {

/// Kinds, and the things that are placed from them.

/// Places in a map's `things`.
using ThingSet = std::set<int>;

/// With the core's defaults for what its JSON leaves out.
core::Kind kindNamed(const Project& project, const QString& name);
/// `wanted`, with a number after it if `object` has that key already.
QString freeKey(const Json& object, const QString& wanted);

core::Vec3 placeOf(const Json& thing);
std::optional<core::Cell> cellOf(const Map& map, const Json& thing);
core::Cell nearestCell(const Map& map, const Json& thing);
/// The first thing that a seat plays.
std::optional<int> playerThing(const Map& map);
ThingSet thingsIn(const Map& map, const core::CellRect& area);

/// What can be dragged onto a slot of looks and, but for an image, onto a map.
struct Placeable {
    enum class Type { Kind, Sprite, Model, Image };
    Type type = Type::Kind;
    QString name;
};

/// Adds a thing, and a kind for a sprite or model that has none. A map's first walker is the player's.
void placeThing(Document& document, const QString& mapName, const Placeable& what, core::Cell cell, int gesture = 0);

/// `things` with the chosen ones shifted by whole cells, as far as all stay on the map.
Json shiftedThings(const Map& map, Json things, const ThingSet& chosen, core::Cell by);
Json onlyThings(const Json& things, const ThingSet& chosen);
Json withoutThings(Json things, const ThingSet& chosen);
/// Adds copies, and returns where they are. Only one thing can have a role, so a copy of it has none.
ThingSet appendThings(Json& things, Json copies);

/// Has the player look like this sprite, making a map, a kind and a start where there are none.
void playAsSprite(Document& document, const QString& sprite);

/// `project` as it plays when the player starts on that cell. Fails where no thing is a player's.
Result<Project> startingFrom(Project project, const QString& mapName, core::Cell cell);

} // namespace tsumiki
