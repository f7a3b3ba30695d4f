#include "media/Voxels.h"

#include "core/terrain/Grid.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tsumiki {
namespace {

using Polygon = std::vector<ModelShape::Point>;
/// The bottom of each run of a column, and its top.
using Runs = std::vector<std::pair<int, int>>;

constexpr int kFinestColumn = 125;
constexpr int kMostColumns = 64;
constexpr int kFinestHeight = 20;
/// Nothing fits in a lower gap, so it is filled.
constexpr int kLowestGap = 400;

/// The part of `polygon` that is between `low` and `high` along `axis`.
Polygon clipped(Polygon polygon, int axis, double low, double high)
{
    for (const auto& [edge, side] : {std::pair(low, 1), {high, -1}}) {
        const Polygon whole = std::exchange(polygon, {});
        for (std::size_t at = 0; at < whole.size(); ++at) {
            const ModelShape::Point& from = whole[at];
            const ModelShape::Point& to = whole[(at + 1) % whole.size()];
            const double inFrom = (from[axis] - edge) * side;
            const double inTo = (to[axis] - edge) * side;
            if (inFrom >= 0)
                polygon.push_back(from);
            if (const double share = inFrom / (inFrom - inTo); inFrom * inTo < 0)
                polygon.push_back({std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share),
                                   std::lerp(from[2], to[2], share)});
        }
    }
    return polygon;
}

std::pair<double, double> rangeOf(const Polygon& polygon, int axis)
{
    const auto [low, high] = std::minmax_element(polygon.begin(), polygon.end(),
                                                 [axis](const auto& a, const auto& b) { return a[axis] < b[axis]; });
    return {(*low)[axis], (*high)[axis]};
}

void addRun(Runs& runs, std::pair<int, int> run)
{
    std::erase_if(runs, [&](const std::pair<int, int>& other) {
        const bool joins = other.first < run.second + kLowestGap && run.first < other.second + kLowestGap;
        run = joins ? std::pair(std::min(run.first, other.first), std::max(run.second, other.second)) : run;
        return joins;
    });
    runs.push_back(run);
}

} // namespace

std::vector<core::Box> boxesOfShape(const ModelShape& shape, const core::Vec3& size)
{
    const auto columnsIn
        = [](int side) { return std::clamp((side + kFinestColumn - 1) / kFinestColumn, 1, kMostColumns); };
    const core::CellRect grid{0, 0, columnsIn(size.x), columnsIn(size.z)};
    std::vector<Runs> columns(static_cast<std::size_t>(grid.width) * grid.depth);
    const auto runsAt = [&](core::Cell cell) -> Runs& { return columns[cell.row * grid.width + cell.column]; };

    // Across, a point is measured in columns.
    const ModelShape::Point target{static_cast<double>(grid.width), static_cast<double>(size.y),
                                   static_cast<double>(grid.depth)};
    const auto cellsOf = [&](const Polygon& polygon, int axis) {
        const auto [low, high] = rangeOf(polygon, axis);
        const int last = static_cast<int>(target[axis]) - 1;
        const int first = std::clamp(static_cast<int>(low + 1e-6), 0, last);
        return std::pair(first, std::clamp(static_cast<int>(high - 1e-6), first, last));
    };
    for (const ModelShape::Triangle& triangle : shape.triangles) {
        Polygon polygon(triangle.begin(), triangle.end());
        for (ModelShape::Point& corner : polygon) {
            for (int axis = 0; axis < 3; ++axis)
                corner[axis] = (corner[axis] - shape.low[axis]) / std::max(shape.extent()[axis], 1e-30) * target[axis];
        }
        for (auto [row, lastRow] = cellsOf(polygon, 2); row <= lastRow; ++row) {
            const Polygon strip = clipped(polygon, 2, row - 1e-5, row + 1 + 1e-5);
            for (auto [column, last] = strip.empty() ? std::pair(0, -1) : cellsOf(strip, 0); column <= last; ++column) {
                const Polygon piece = clipped(strip, 0, column - 1e-5, column + 1 + 1e-5);
                if (piece.empty())
                    continue;
                const auto [low, high] = rangeOf(piece, 1);
                const auto rounded
                    = [](double y) { return static_cast<int>(std::lround(y / kFinestHeight)) * kFinestHeight; };
                addRun(runsAt({column, row}), {std::min(rounded(low), rounded(high) - kFinestHeight), rounded(high)});
            }
        }
    }

    // Equal runs of neighbouring columns are one box, as wide and then as deep as it can be.
    std::vector<core::Box> boxes;
    core::forEachCell(grid, [&](core::Cell first) {
        for (const std::pair<int, int>& run : Runs(runsAt(first))) {
            const auto allHave = [&](const core::CellRect& cells) {
                bool have = grid.intersected(cells) == cells;
                core::forEachCell(cells, [&](core::Cell cell) {
                    have = have && std::count(runsAt(cell).begin(), runsAt(cell).end(), run) > 0;
                });
                return have;
            };
            core::CellRect cells{first.column, first.row, 1, 1};
            while (allHave({cells.endColumn(), cells.row, 1, 1}))
                ++cells.width;
            while (allHave({cells.column, cells.endRow(), cells.width, 1}))
                ++cells.depth;
            core::forEachCell(cells, [&](core::Cell cell) { std::erase(runsAt(cell), run); });
            const auto cornerAt = [&](int column, int y, int row) {
                return core::Vec3{column * size.x / grid.width - size.x / 2, y, row * size.z / grid.depth - size.z / 2};
            };
            boxes.push_back({cornerAt(cells.column, run.first, cells.row),
                             cornerAt(cells.endColumn(), run.second, cells.endRow())});
        }
    });
    return boxes;
}

} // namespace tsumiki
