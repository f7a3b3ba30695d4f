#pragma once

#include "project/model/Project.h"

// The things that events may have follow the player, and that can therefore be on any map.

namespace tsumiki {

struct Follower {
    QString map;
    /// Its place in that map's list.
    qsizetype index = 0;
};

/// In the order of their maps and lists. One that is nothing but its kind is left out, since it has nothing to take
/// along: no id, no events and no scale.
std::vector<Follower> followersOf(const Project& project);
/// Events may name these on every map.
QStringList companionIdsOf(const Project& project);

} // namespace tsumiki
