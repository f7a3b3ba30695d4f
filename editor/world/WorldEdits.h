#pragma once

#include "editor/edits/EventEdits.h"
#include "editor/world/MapMoves.h"
#include "editor/world/WorldModel.h"

/// What the world view does to a project. Each is one undo step. It also stores every map's place, so that the maps
/// that it does not move stay where they are seen.
namespace tsumiki {

void moveMaps(WorldModel& world, const MapMove& move, int gesture = 0);
/// The neighbour comes to that side, with the maps that are joined to it.
void attachNeighbour(WorldModel& world, const Join& wanted, int gesture = 0);
/// The two then move a little apart, unless other joins hold them together.
void detachNeighbour(WorldModel& world, const QString& map, core::Side side);
void detachMap(WorldModel& world, const QString& map);

/// With its middle at the free place that is nearest to `middle`.
void addMapNear(WorldModel& world, const QString& name, core::Cell middle);
/// It has the size, the colours and the weather of `map`, and all over it the commonest ground there.
void addMapBeside(WorldModel& world, const QString& name, const QString& map, core::Side side);

/// It is then chosen.
void makeDoor(WorldModel& world, const Pick& from, const Pick& to, bool isBothWays);
/// These three are for an arrow that `isEditable`.
void setDoorBothWays(WorldModel& world, const DoorArrow& arrow, bool isBothWays);
/// Of the things at both ends. With no `kind`, they are not seen.
void setDoorKind(WorldModel& world, const DoorArrow& arrow, const QString& kind);
void deleteDoor(WorldModel& world, const DoorArrow& arrow);

} // namespace tsumiki
