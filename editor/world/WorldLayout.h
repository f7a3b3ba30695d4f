#pragma once

#include "editor/world/FreeSpace.h"
#include "editor/world/WorldDoors.h"

namespace tsumiki {

/// An edge of a map that leads on to another map.
struct Join {
    QString map = {};
    core::Side side = core::Side::North;
    Neighbour neighbour = {};
    /// Whether the neighbour leads back. It is then listed only for its east or its south side.
    bool isBothWays = true;

    bool operator==(const Join&) const = default;
};

/// Where the world view has each map. No two overlap.
struct WorldLayout {
    /// In cells.
    std::map<QString, core::CellRect> areas;
    std::vector<Join> joins;
    /// Each map is in one, with those that are joined to it and lie edge to edge with it.
    QList<QStringList> groups;

    core::CellRect bounds() const;
    /// Empty where there is none.
    QString mapAt(core::Cell cell) const;
    QStringList groupOf(const QString& map) const;
    Areas areasOf(const QStringList& maps) const;
    /// What all other maps leave.
    FreeSpace spaceFor(const QStringList& maps) const;
    /// Whether its maps lie as it says. They cannot in a world that wraps round.
    bool isFlush(const Join& join) const;
};

/// Joined maps lie edge to edge, at the place that one of them has stored. Those with none go near their doors, or else
/// in rows below the rest.
WorldLayout layoutOf(const Project& project, const WorldDoors& doors);

/// The cells to leave round maps that are not joined.
int gapAround(const Areas& pieces);

/// Those that the player cannot get to from the start, by any door or joined edge.
QStringList unreachedMaps(const Project& project, const WorldDoors& doors, const std::vector<Join>& joins);

} // namespace tsumiki
