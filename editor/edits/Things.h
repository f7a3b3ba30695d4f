#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// Kinds, and the things that are placed from them.

/// `wanted`, with a number after it if it is among the `taken`.
QString freeName(const QStringList& taken, const QString& wanted, Qt::CaseSensitivity letters = Qt::CaseSensitive);

core::Vec3 placeOf(const Thing& thing);
/// The middle of its base, and then of each stop on its route.
std::vector<core::Vec3> stopsOf(const Project& project, const Map& map, const Thing& thing);
/// The height of its top: that of what is solid of it, or else of what is drawn.
int topOf(const Project& project, const Map& map, const Thing& thing);
/// How far what is solid of a kind goes from its middle, along the ground.
int solidReachOf(const Project& project, const QString& kindName);
std::optional<core::Cell> cellOf(const Map& map, const Thing& thing);
core::Cell nearestCell(const Map& map, const Thing& thing);
/// The first thing that the first seat plays, or null.
const Thing* playerThing(const Map& map);

/// Where a thing should go.
struct PlaceRequest {
    core::Cell cell;
    /// Ground of this height goes before nearer ground.
    std::optional<int> height = {};
    /// The user chose `cell`, and so a roof over it is no objection.
    bool isChosen = false;
};

/// 1 for each cell of `area` that a thing stands on, or that a solid one covers.
core::Grid takenCellsOf(const Project& project, const Map& map, const core::CellRect& area);
/// The nearest with dry, open ground and nothing on it. Where none is near, the cell that was asked for.
core::Cell freeCellNear(const Project& project, const Map& map, const PlaceRequest& request);
ThingSet thingsIn(const Map& map, const core::CellRect& area);
std::vector<Thing> thingsOf(const Map& map, const ThingSet& chosen);

/// What can be dragged onto a slot of looks and, but for an image, onto a map.
struct Placeable {
    enum class Type { Kind, Sprite, Model, Image };
    Type type = Type::Kind;
    QString name;
};

/// That of a kind, or one that shows the sprite, the model or the image.
Appearance appearanceOf(const Project& project, const Placeable& what);

/// Adds a thing, and a kind for a sprite or model that has none. The game's first walker is the player's, and so
/// is the first of that kind on each other map. With a `level` that it would not rest at anyway, its base is there.
ThingId placeThing(Document& document, const QString& mapName, const Placeable& what, core::Cell cell, int gesture = 0,
                   std::optional<int> level = {});
/// With an id of its own, and no role.
Thing addThing(Project& project, const QString& mapName, const QString& kind, core::Cell cell);
/// Of the form `kind-7`.
QString freeIdFor(const Map& map, const QString& kind);
/// Adds a point to the end of a thing's route, and has its kind follow routes. On the last stop's own cell, the new one
/// is above that.
void addWaypoint(Document& document, const QString& mapName, ThingId id, core::Cell cell, int gesture = 0);

/// `things` shifted by whole cells, as far as all stay on the map.
std::vector<Thing> shiftedThings(const Map& map, std::vector<Thing> things, core::Cell by);
/// With ids of their own. Only one thing of a map can have a role, so a copy of it has none.
std::vector<Thing> copiesFor(const Map& map, std::vector<Thing> things);
ThingSet idsOf(const std::vector<Thing>& things);
/// For `Document::changeThings`.
ThingChanges putting(const std::vector<Thing>& things);
ThingChanges removing(const ThingSet& chosen);

/// Has the player look like this sprite, making a map, a kind and a start where there are none.
void playAs(Document& document, const Appearance& appearance, const QString& undoText);

/// `project` as it plays when the player starts on that cell. Fails where no thing is a player's.
Result<Project> startingFrom(Project project, const QString& mapName, core::Cell cell);

} // namespace tsumiki
