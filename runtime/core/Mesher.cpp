#include "Mesher.h"

#include <algorithm>
#include <utility>

namespace tsumiki::core {
namespace {

using Point = std::array<int, 3>;

class MeshBuilder {
public:
    explicit MeshBuilder(const Heightmap& map) : m_map(map) {}

    void addTops(const CellRect& area)
    {
        Heightmap done(area.width, area.depth);
        const auto isOpen = [&](Cell cell, int height) {
            return area.contains(cell) && m_map.at(cell) == height
                && done.at({cell.column - area.column, cell.row - area.row}) == 0;
        };
        const auto isRowOpen = [&](const CellRect& face, int height) {
            for (int column = face.column; column < face.endColumn(); ++column) {
                if (!isOpen({column, face.endRow()}, height))
                    return false;
            }
            return true;
        };
        for (int row = area.row; row < area.endRow(); ++row) {
            for (int column = area.column; column < area.endColumn(); ++column) {
                const int height = m_map.at({column, row});
                if (!isOpen({column, row}, height))
                    continue;
                CellRect face{column, row, 1, 1};
                while (isOpen({face.endColumn(), row}, height))
                    ++face.width;
                while (isRowOpen(face, height))
                    ++face.depth;
                for (int cell = 0; cell < face.width * face.depth; ++cell)
                    done.set({column - area.column + cell % face.width, row - area.row + cell / face.width}, 1);
                addQuad({column, height, row}, {0, 0, face.depth}, {face.width, 0, 0}, {0, 1, 0});
            }
        }
    }

    /// Adds the walls that look toward (`outX`, `outZ`), one for each run of equal top and bottom.
    void addWalls(const CellRect& area, int outX, int outZ)
    {
        const bool alongX = outZ != 0;
        const int length = alongX ? area.width : area.depth;
        for (int line = 0; line < (alongX ? area.depth : area.width); ++line) {
            const auto cellAt = [&](int step) {
                return Cell{area.column + (alongX ? step : line), area.row + (alongX ? line : step)};
            };
            const auto wallAt = [&](int step) {
                const Cell cell = cellAt(step);
                const Cell outside{cell.column + outX, cell.row + outZ};
                return std::pair(m_map.bounds().contains(outside) ? m_map.at(outside) : -1, m_map.at(cell));
            };
            for (int start = 0, run = 1; start < length; start += run) {
                const std::pair<int, int> wall = wallAt(start);
                for (run = 1; start + run < length && wallAt(start + run) == wall;)
                    ++run;
                if (wall.second > wall.first)
                    addWall(cellAt(start), run, wall, {outX, 0, outZ});
            }
        }
    }

    TerrainMesh take() { return std::move(m_mesh); }

private:
    void addWall(Cell first, int length, std::pair<int, int> levels, const Point& normal)
    {
        const Point corner{first.column + (normal[0] > 0 ? 1 : 0), levels.first, first.row + (normal[2] > 0 ? 1 : 0)};
        const Point along = normal[2] != 0 ? Point{length, 0, 0} : Point{0, 0, length};
        const Point up{0, levels.second - levels.first, 0};
        if (normal[2] > 0 || normal[0] < 0)
            addQuad(corner, along, up, normal);
        else
            addQuad(corner, up, along, normal);
    }

    /// `u` crossed with `v` points along `normal`.
    void addQuad(const Point& corner, const Point& u, const Point& v, const Point& normal)
    {
        const std::array<float, 3> origin{static_cast<float>(m_map.minX()) / kBlock, 0,
                                          static_cast<float>(m_map.minZ()) / kBlock};
        const auto first = static_cast<std::uint32_t>(m_mesh.vertices.size());
        for (const auto& [s, t] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            TerrainVertex& vertex = m_mesh.vertices.emplace_back();
            for (std::size_t axis = 0; axis < 3; ++axis) {
                vertex.position[axis] = origin[axis] + static_cast<float>(corner[axis] + s * u[axis] + t * v[axis]);
                vertex.normal[axis] = static_cast<float>(normal[axis]);
            }
        }
        m_mesh.indices.insert(m_mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    const Heightmap& m_map;
    TerrainMesh m_mesh;
};

Heightmap coarsened(const Heightmap& map, const CellRect& area, int step)
{
    Heightmap coarse((area.width + step - 1) / step, (area.depth + step - 1) / step);
    for (int row = 0; row < coarse.depth(); ++row) {
        for (int column = 0; column < coarse.width(); ++column)
            coarse.set({column, row},
                       map.tallest(area.intersected({area.column + column * step, area.row + row * step, step, step})));
    }
    return coarse;
}

} // namespace

TerrainMesh meshTerrain(const Heightmap& map, const CellRect& area)
{
    MeshBuilder builder(map);
    builder.addTops(area);
    for (const auto& [outX, outZ] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}})
        builder.addWalls(area, outX, outZ);
    return builder.take();
}

TerrainMesh meshCoarsely(const Heightmap& map, const CellRect& area, int step)
{
    const Heightmap coarse = coarsened(map, area, step);
    TerrainMesh mesh = meshTerrain(coarse, coarse.bounds());
    const auto stretch = [step](float& place, int coarseSide, int side, int first, int mapSide) {
        const float cells = (place + static_cast<float>(coarseSide) / 2) * static_cast<float>(step);
        place = std::min(cells, static_cast<float>(side)) + static_cast<float>(2 * first - mapSide) / 2;
    };
    for (TerrainVertex& vertex : mesh.vertices) {
        stretch(vertex.position[0], coarse.width(), area.width, area.column, map.width());
        stretch(vertex.position[2], coarse.depth(), area.depth, area.row, map.depth());
    }
    return mesh;
}

int coarseError(const Heightmap& map, const CellRect& area, int step)
{
    const Heightmap coarse = coarsened(map, area, step);
    int error = 0;
    for (int row = 0; row < area.depth; ++row) {
        for (int column = 0; column < area.width; ++column)
            error = std::max(error,
                             coarse.at({column / step, row / step}) - map.at({area.column + column, area.row + row}));
    }
    return error;
}

CellRect chunksAffectedBy(const Heightmap& map, const CellRect& changed)
{
    // A cell also bares or hides its neighbours' walls.
    const CellRect cells
        = map.bounds().intersected({changed.column - 1, changed.row - 1, changed.width + 2, changed.depth + 2});
    if (cells.isEmpty())
        return {};
    return CellRect::spanning({cells.column / kChunkSide, cells.row / kChunkSide},
                              {(cells.endColumn() - 1) / kChunkSide, (cells.endRow() - 1) / kChunkSide});
}

CellRect cellsOfChunk(const Heightmap& map, Cell chunk)
{
    return map.bounds().intersected({chunk.column * kChunkSide, chunk.row * kChunkSide, kChunkSide, kChunkSide});
}

} // namespace tsumiki::core
