#pragma once

#include "project/actions/EventOwner.h"
#include "project/model/Project.h"

#include <QSet>

namespace tsumiki {

/// A `go` that happens on a known map, and leads to one that exists.
struct Door {
    /// Whose events have it, and the JSON pointer to it there. They may be those of a kind, or a named event.
    EventOwner owner = {};
    std::string line = {};
    QString from = {};
    /// None for an event of the map itself, whose cell is then its middle.
    ThingId thing = ThingId::None;
    core::Cell fromCell = {};
    QString to = {};
    /// Where the player arrives.
    core::Cell toCell = {};

    /// Whether it is that door, before or after an edit.
    bool isSame(const Door& other) const;
};

/// A door, and the one that leads back from beside where it arrives.
struct DoorArrow {
    Door there = {};
    std::optional<Door> back = {};

    core::Cell endCell() const { return back ? back->fromCell : there.toCell; }
    /// Whether the `go` at each end is a thing's own, so that changing it changes no other door.
    bool isEditable() const;
};

struct WorldDoors {
    std::vector<DoorArrow> arrows;
    /// The maps that a script may go to, or an event that can happen on any map.
    QSet<QString> fromAnywhere;
};

/// It reads through the events of only those maps that have changed.
WorldDoors doorsOf(const Project& project);

} // namespace tsumiki
