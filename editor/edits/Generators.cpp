#include "editor/edits/Generators.h"

#include "core/base/RandomNumbers.h"

#include <QPoint>
#include <QRect>

#include <cmath>

namespace tsumiki {

namespace {

/// Adds smooth noise with a random value every `spacing` cells.
void addOctave(std::vector<float>& levels, QSize cells, core::Random& random, float spacing, float weight)
{
    const int across = static_cast<int>(static_cast<float>(cells.width()) / spacing) + 2;
    std::vector<float> knots(across * (static_cast<std::size_t>(static_cast<float>(cells.height()) / spacing) + 2));
    std::generate(knots.begin(), knots.end(), [&] { return static_cast<float>(random.below(1024)); });
    const auto split = [&](int cell) {
        const float place = static_cast<float>(cell) / spacing;
        const float part = place - std::floor(place);
        return std::pair(static_cast<int>(place), part * part * (3 - 2 * part));
    };
    for (int row = 0; row < cells.height(); ++row) {
        const auto [y, down] = split(row);
        for (int column = 0; column < cells.width(); ++column) {
            const auto [x, right] = split(column);
            const float* knot = &knots[y * across + x];
            levels[row * cells.width() + column] += weight
                * std::lerp(std::lerp(knot[0], knot[1], right), std::lerp(knot[across], knot[across + 1], right), down);
        }
    }
}

} // namespace

core::Heightmap hillsOf(QSize cells, quint32 seed, int height, int spacing)
{
    core::Random random(seed);
    std::vector<float> levels(static_cast<std::size_t>(cells.width()) * cells.height());
    addOctave(levels, cells, random, std::max(static_cast<float>(spacing) / 1.5F, 1.0F), 1);
    addOctave(levels, cells, random, std::max(static_cast<float>(spacing) / 3.7F, 1.0F), 0.3F);
    const auto [lowest, highest] = std::minmax_element(levels.begin(), levels.end());
    std::vector<std::uint16_t> heights(levels.size());
    std::transform(levels.begin(), levels.end(), heights.begin(),
                   [&, low = *lowest, span = std::max(*highest - *lowest, 1.0F)](float level) {
                       return static_cast<std::uint16_t>(
                           std::lround((level - low) / span * static_cast<float>(height)));
                   });
    return {cells.width(), cells.height(), heights};
}

core::Heightmap mazeOf(QSize cells, quint32 seed, int height, int width)
{
    core::Random random(seed);
    core::Heightmap maze(cells.width(), cells.height(), height);
    const QRect rooms(0, 0, (cells.width() - 1) / (width + 1), (cells.height() - 1) / (width + 1));
    const auto cornerOf = [&](QPoint room) {
        return core::Cell{1 + room.x() * (width + 1), 1 + room.y() * (width + 1)};
    };
    const auto dig = [&](QPoint from, QPoint to) {
        const core::CellRect corners = core::CellRect::spanning(cornerOf(from), cornerOf(to));
        maze.paste({corners.column, corners.row},
                   core::Heightmap(corners.width + width - 1, corners.depth + width - 1));
    };
    if (rooms.isEmpty())
        return maze;
    dig({}, {});
    for (std::vector<QPoint> path(1); !path.empty();) {
        std::vector<QPoint> unopened;
        for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            if (const QPoint next = path.back() + step; rooms.contains(next) && maze.at(cornerOf(next)) != 0)
                unopened.push_back(next);
        }
        if (unopened.empty()) {
            path.pop_back();
            continue;
        }
        const QPoint next = unopened[random.below(static_cast<int>(unopened.size()))];
        dig(path.back(), next);
        path.push_back(next);
    }
    return maze;
}

} // namespace tsumiki
