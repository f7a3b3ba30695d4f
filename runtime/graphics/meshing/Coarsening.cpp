#include "graphics/meshing/Coarsening.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

CellRect coarseBounds(const CellRect& area, int step)
{
    return {0, 0, (area.width + step - 1) / step, (area.depth + step - 1) / step};
}

/// Of the cells that become the column `coarse`.
Cell highestOf(const Grid& grid, const CellRect& area, int step, Cell coarse)
{
    const CellRect cells
        = area.intersected({area.column + coarse.column * step, area.row + coarse.row * step, step, step});
    Cell highest = cells.corner();
    forEachCell(cells, [&](Cell cell) { highest = grid.at(cell) > grid.at(highest) ? cell : highest; });
    return highest;
}

Layers coarsened(const Layers& layers, const CellRect& area, int step)
{
    const CellRect bounds = coarseBounds(area, step);
    Layers coarse(Grid(bounds.width, bounds.depth));
    for (const Layer layer : layers.present()) {
        const Grid* tops = layer.isOfFloor() ? layers.find({Layer::Top, layer.number}) : &layers.heights();
        Grid& grid = coarse.edit(layer);
        if (tops)
            forEachCell(bounds,
                        [&](Cell cell) { grid.set(cell, layers.at(layer, highestOf(*tops, area, step, cell))); });
    }
    return coarse;
}

} // namespace

TerrainMeshes meshCoarsely(const Land& land, const FacePictures& facePictures, const CellRect& area, int step)
{
    const Land coarse(coarsened(land.layers(), area, step), land.substances());
    const CellRect bounds = coarse.layers().bounds();
    TerrainMeshes meshes = meshTerrain(coarse, facePictures, bounds);
    const auto stretch = [step](float& place, int coarseSide, int side, int first, int mapSide) {
        const float cells = (place + static_cast<float>(coarseSide) / 2) * static_cast<float>(step);
        place = std::min(cells, static_cast<float>(side)) + static_cast<float>(2 * first - mapSide) / 2;
    };
    for (TerrainMesh& mesh : meshes) {
        for (TerrainVertex& vertex : mesh.vertices) {
            // Shade goes by single cells, which are too small to see from so far.
            vertex.touches = vertex.touches == 1 ? 1 : 0;
            stretch(vertex.position[0], bounds.width, area.width, area.column, land.heights().width());
            stretch(vertex.position[2], bounds.depth, area.depth, area.row, land.heights().depth());
            vertex.uv = {vertex.uv[0] * static_cast<float>(step),
                         vertex.uv[1] * static_cast<float>(vertex.normal[1] == 0 ? 1 : step)};
        }
    }
    return meshes;
}

int coarseError(const Heightmap& map, const CellRect& area, int step)
{
    int error = 0;
    forEachCell(coarseBounds(area, step), [&](Cell coarse) {
        const int highest = map.at(highestOf(map, area, step, coarse));
        forEachCell(area.intersected({area.column + coarse.column * step, area.row + coarse.row * step, step, step}),
                    [&](Cell cell) { error = std::max(error, highest - map.at(cell)); });
    });
    return error;
}

} // namespace tsumiki::core
