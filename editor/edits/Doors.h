#pragma once

#include "editor/edits/EventEdits.h"

// A door is a thing whose event has a `go`. The player arrives on a mark before the far door, and so is not sent
// straight back.

namespace tsumiki {

/// Whether its things stay where they are, and do nothing of themselves.
bool isFitForDoor(const Kind& kind);
/// Null where there is none.
const Thing* thingWithId(const Map& map, const QString& id);

/// Makes a door between two cells, and returns its thing at `from`. A thing on either cell that shows and does nothing
/// yet becomes the door there. Otherwise one of `kind`, or a gate, is put on the nearest free cell.
ThingId addDoor(Project& project, const Pick& from, const Pick& to, bool isBothWays, const QString& kind = {});
/// The id at which the player arrives on the far side of `door`. A bare cell gets a second such door, which faces into
/// its map, and either leads back by `trigger`.
QString idForWayBack(Project& project, const Pick& pick, const EventOwner& door, const Json& trigger);
/// For the `go` at `line` of a thing: a door that leads back, beside where it arrives.
void addWayBack(Project& project, const EventOwner& door, const EventPath& line, const Pick& arrival);
/// Removes the `go` at `line`. A thing that did nothing else goes too, and so does the mark that it led to, unless an
/// event or a script names them.
void removeDoor(Project& project, const EventOwner& door, const EventPath& line);

} // namespace tsumiki
