#pragma once

#include "editor/edits/Things.h"
#include "editor/library/ReadyMadeMaterials.h"

namespace tsumiki {

/// Builds on one map of a project, out of materials and ready-made kinds that it brings in as they are needed.
/// What falls off the map is left out. It goes on after a failure, so work on a copy and ask for the `result`.
class MapBuilder {
public:
    MapBuilder(Project& project, QString mapName) : m_project(project), m_mapName(std::move(mapName)) {}

    Project& project() const { return m_project; }
    const QString& mapName() const { return m_mapName; }
    const Map& map() const { return m_project.maps.at(m_mapName); }
    bool hasFloorAt(core::Cell cell) const;

    /// Its number in the project.
    int material(const Material& material);
    int material(ReadyMaterial which) { return material(materialOf(which)); }

    void setHeight(core::Cell cell, int height);
    void setGround(core::Cell cell, int height, int material);
    /// On the first floor that is free in that cell.
    void addFloor(core::Cell cell, int bottom, int top, int material);
    /// The pattern's kind is the library's, and its `x` and `z` count from the middle of the cell.
    Thing put(core::Cell cell, Thing pattern);

    /// Moves each thing on a cell that `isLost` to the nearest free cell of `within` that is not, and is dry and open.
    void moveThingsAside(const core::CellRect& within, const std::function<bool(core::Cell)>& isLost);

    /// The first thing that did not fit, if any.
    Result<> result() const;

private:
    core::Layers& layers() { return m_project.maps.at(m_mapName).editLayers(); }
    void fail(const Result<>& failed);

    Project& m_project;
    QString m_mapName;
    Result<> m_result;
};

/// No liquid and no hole, with no floor over it.
bool isDryAndOpen(const core::Land& land, core::Cell cell);

} // namespace tsumiki
