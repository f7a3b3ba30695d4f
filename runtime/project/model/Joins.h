#pragma once

#include "project/model/Project.h"

// Maps whose edges are joined.

namespace tsumiki {

/// Joins that side of `map` to the opposite side of the neighbour, both ways. Each edge is first parted from whatever
/// it was joined to. Both maps exist, and may be the same.
void joinEdges(Project& project, const QString& map, core::Side side, const Neighbour& neighbour);
/// Both ways.
void partEdges(Project& project, const QString& map, core::Side side);
/// Whether the neighbour on that side exists, and leads back to the same cells.
bool isAnswered(const Project& project, const QString& map, core::Side side);
/// Whether the two edges would have a cell in common.
bool edgesMeet(const core::CellRect& map, core::Side side, int offset, const core::CellRect& other);

/// Has every join that leads to `from` lead to `to`, or with none, nowhere.
void redirectJoins(Project& project, const QString& from, const std::optional<QString>& to);
/// Has every join that leads to `map` go on meeting the same cells of it, which have moved by `shift`.
void shiftJoinsTo(Project& project, const QString& map, core::Cell shift);

/// A map as it lies from another.
struct NearbyMap {
    QString name = {};
    /// Counted from the other's first cell.
    core::CellRect cells = {};
    /// The other's side, where it is the neighbour there.
    std::optional<core::Side> side = {};
};

/// Those that are seen from a map in play: its neighbours first, and then what is joined to those and is not far off.
/// In a world that wraps round, one may come several times. A join whose edges do not meet counts for nothing.
std::vector<NearbyMap> mapsNear(const Project& project, const QString& map);

} // namespace tsumiki
