#pragma once

#include "core/terrain/Grid.h"
#include "project/model/Project.h"

#include <set>

namespace tsumiki {

/// Where the player comes onto a map. It owns all that it needs, so it may be searched on any thread.
class MapEntrances {
public:
    /// At the map's start, or on a map with none, at each thing that a door leads to. Also over each joined edge.
    MapEntrances(const Project& project, const QString& mapName);

    bool isEmpty() const { return !m_hasStart && m_doors.isEmpty() && m_joinedFrom.empty(); }
    const QStringList& doors() const { return m_doors; }
    /// 1 for each cell that the player can get to from any of them. It has no cells if there are none.
    core::Grid reachableCells() const;

private:
    Project m_project;
    QString m_mapName;
    bool m_hasStart;
    /// The ids of things.
    QStringList m_doors;
    /// The maps whose edges lead onto it.
    std::set<QString> m_joinedFrom;
};

} // namespace tsumiki
