#pragma once

#include "editor/world/WorldLayout.h"

namespace tsumiki {

/// What comes of putting maps down somewhere else.
struct MapMove {
    QStringList maps = {};
    core::Cell shift = {};
    /// From those maps to the ones that they then touch. Every other join between the two is parted.
    std::vector<Join> joins = {};
    /// An edge that is touched, and stays joined to its own neighbour.
    std::optional<Join> taken = {};
    /// Small maps that were in the way, such as the insides of houses, with how far each goes aside.
    std::map<QString, core::Cell> movedAside = {};
};

/// Edges and corners that are `snapReach` cells apart, or less, snap together. A map that would lie on another is put
/// beside it, unless that is a small one which stands between it and a larger.
MapMove planMove(const Project& project, const WorldLayout& layout, const QStringList& maps, core::Cell wanted,
                 int snapReach);

/// How far a map can slide that way before it touches another. Nothing where none is there.
std::optional<core::Cell> slideOf(const WorldLayout& layout, const QString& map, core::Side toward);

} // namespace tsumiki
