#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// Says which numbers the cells of one layer of a map can have in a project.
class LayerValues {
public:
    LayerValues(const Project& project, const Map& map, core::Layer layer);

    bool has(int value) const;
    /// No greater one is had, flips aside.
    int greatest() const { return static_cast<int>(m_isHad.size()) - 1; }
    /// Names the first cell that has any other, by its layer, row and column. `grid` lies at `corner` on the map.
    Result<> check(const core::Grid& grid, core::Cell corner = {}) const;

private:
    core::Layer m_layer;
    std::vector<bool> m_isHad;
};

/// Refuses a map with too many cells to play.
Result<> checkLayerCells(const Map& map);
/// That, and a map with a material or a tile that the project does not have.
Result<> checkLayers(const Project& project, const Map& map);

/// 0 where there is no such sprite.
int frameCountOf(const Project& project, const QString& sprite);

} // namespace tsumiki
