#include "editor/edits/Landscapes.h"

#include "core/base/RandomNumbers.h"
#include "editor/edits/Generators.h"
#include "editor/edits/MapBuilder.h"

#include <cmath>

namespace tsumiki {
namespace {

constexpr std::array<core::Cell, 4> kFourSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
/// The greatest number of `noiseOf`.
constexpr int kNoiseRange = 255;

core::Grid noiseOf(QSize cells, quint32 seed, int spacing)
{
    return hillsOf(cells, seed, kNoiseRange, spacing);
}

core::Cell middleOf(const core::CellRect& area)
{
    return {area.column + area.width / 2, area.row + area.depth / 2};
}

/// Marks in `joined` the open cells that can be walked to from `start`.
void markJoined(const core::Grid& open, core::Cell start, core::Grid& joined)
{
    joined.set(start, 1);
    for (std::vector<core::Cell> waiting{start}; !waiting.empty();) {
        const core::Cell cell = waiting.back();
        waiting.pop_back();
        for (const core::Cell step : kFourSteps) {
            if (const core::Cell next = cell + step;
                open.bounds().contains(next) && open.at(next) != 0 && joined.at(next) == 0) {
                joined.set(next, 1);
                waiting.push_back(next);
            }
        }
    }
}

/// Opens `cells`, but leaves the outermost ring shut.
void dig(core::Grid& open, const core::CellRect& cells)
{
    core::forEachCell(cells.intersected(open.bounds().grown(-1)), [&](core::Cell cell) { open.set(cell, 1); });
}

/// Digs from each chamber toward the middle, until it meets one that leads there.
void joinChambers(core::Grid& open, core::Random& random)
{
    const core::Cell middle = middleOf(open.bounds());
    dig(open, core::CellRect::spanning(middle, middle).grown(1));
    core::Grid joined(open.width(), open.depth());
    markJoined(open, middle, joined);
    core::forEachCell(open.bounds(), [&](core::Cell start) {
        if (open.at(start) == 0 || joined.at(start) != 0)
            return;
        for (core::Cell cell = start; joined.at(cell) == 0;) {
            dig(open, {cell.column, cell.row, 2, 2});
            const core::Cell way = middle - cell;
            const bool goesAcross = random.below(std::abs(way.column) + std::abs(way.row)) < std::abs(way.column);
            cell = cell + (goesAcross ? core::Cell{way.column < 0 ? -1 : 1, 0} : core::Cell{0, way.row < 0 ? -1 : 1});
        }
        markJoined(open, start, joined);
    });
}

/// A floor of the first material where it is `open`, and walls of the second.
Landscape walledLandscape(const core::Grid& open, const std::function<int(core::Cell)>& wallHeightAt,
                          std::vector<ReadyMaterial> materials)
{
    Landscape made{open, open, std::move(materials), open, {{"surroundings", "edge"}, {"weather", "none"}}};
    core::forEachCell(open.bounds(), [&](core::Cell cell) {
        made.heights.set(cell, open.at(cell) != 0 ? 0 : wallHeightAt(cell));
        made.paint.set(cell, open.at(cell) != 0 ? 1 : 2);
    });
    return made;
}

/// Lowers each cell until it is no more than a block above any neighbour.
void limitSteps(core::Heightmap& heights)
{
    const core::Cell last{heights.width() - 1, heights.depth() - 1};
    for (const bool isBackward : {false, true}) {
        core::forEachCell(heights.bounds(), [&](core::Cell counted) {
            const core::Cell cell = isBackward ? last - counted : counted;
            for (const core::Cell step : kFourSteps) {
                if (heights.bounds().contains(cell + step))
                    heights.set(cell, std::min(heights.at(cell), heights.at(cell + step) + 1));
            }
        });
    }
}

} // namespace

Landscape caveOf(QSize cells, quint32 seed, int height, int openness)
{
    constexpr int chamberSpacing = 7;
    constexpr int rim = 3;
    core::Random random(seed);
    const core::Grid noise = noiseOf(cells, seed, chamberSpacing);
    std::vector<std::uint16_t> sorted(noise.values().begin(), noise.values().end());
    const auto threshold = sorted.begin() + (std::ssize(sorted) - 1) * openness / 100;
    std::ranges::nth_element(sorted, threshold);
    core::Grid open(cells.width(), cells.height());
    core::forEachCell(open.bounds().grown(-1), [&](core::Cell cell) {
        // The rock thickens toward the edge, so that no chamber ends in a straight wall.
        const int toEdge
            = std::min({cell.column, cell.row, cells.width() - 1 - cell.column, cells.height() - 1 - cell.row});
        open.set(cell, noise.at(cell) + std::max(rim - toEdge, 0) * kNoiseRange / 10 <= *threshold ? 1 : 0);
    });
    joinChambers(open, random);
    const auto rockAt = [&](core::Cell cell) {
        return std::min(height + (noise.at(cell) > *threshold + kNoiseRange / 6 ? 1 : 0), core::kMaxHeight);
    };
    return walledLandscape(open, rockAt, {ReadyMaterial::Earth, ReadyMaterial::Rock});
}

Landscape islandOf(QSize cells, quint32 seed, int height, int landShare)
{
    enum Paint { Sea = 1, Beach, Meadow, Peak };
    // As shares of the way from the shore to the top.
    constexpr double beach = 0.17;
    constexpr double treeLine = 0.85;
    const core::Grid noise = noiseOf(cells, seed, std::max(std::min(cells.width(), cells.height()) / 3, 4));
    const auto riseAt = [&](core::Cell cell) {
        const double fromMiddle
            = std::hypot((2.0 * cell.column + 1) / cells.width() - 1, (2.0 * cell.row + 1) / cells.height() - 1);
        const double shore = landShare / 100.0 * (0.65 + 0.5 * noise.at(cell) / kNoiseRange);
        return (1 - fromMiddle / shore) * (0.6 + 0.6 * noise.at(cell) / kNoiseRange);
    };
    const core::Grid blank(cells.width(), cells.height());
    core::Grid land = blank;
    core::forEachCell(land.bounds().grown(-1), [&](core::Cell cell) { land.set(cell, riseAt(cell) > 0 ? 1 : 0); });
    Landscape made{
        blank, blank, {ReadyMaterial::Water, ReadyMaterial::Sand, ReadyMaterial::Grass, ReadyMaterial::Rock}, blank};
    made.sky["surroundings"] = "sea";
    markJoined(land, middleOf(land.bounds()), made.open);
    core::forEachCell(land.bounds(), [&](core::Cell cell) {
        const double inland = made.open.at(cell) != 0 ? (riseAt(cell) - beach) / (1 - beach) : 0;
        made.heights.set(cell, std::clamp(static_cast<int>(std::ceil(inland * std::abs(inland) * height)), 0, height));
    });
    limitSteps(made.heights);
    core::forEachCell(land.bounds(), [&](core::Cell cell) {
        const int level = made.heights.at(cell);
        made.paint.set(cell,
                       made.open.at(cell) == 0                        ? Sea
                           : level == 0                               ? Beach
                           : level > std::max(treeLine * height, 4.0) ? Peak
                                                                      : Meadow);
    });
    return made;
}

Landscape dungeonOf(QSize cells, quint32 seed, int height, int roomSide)
{
    constexpr int betweenRooms = 3;
    constexpr int loopRarity = 6;
    core::Random random(seed);
    core::Grid open(cells.width(), cells.height());
    // One room in each plot. A maze of as many places says which of them are joined.
    const auto plotsIn = [&](int length) { return std::max((length + roomSide / 2) / (roomSide + betweenRooms), 1); };
    const core::CellRect plots{0, 0, plotsIn(cells.width()), plotsIn(cells.height())};
    const core::Heightmap maze = mazeOf({2 * plots.width + 1, 2 * plots.depth + 1}, seed, 1, 1);
    const auto spanIn = [&](int plot, int count, int length) {
        const int first = 1 + plot * (length - 1) / count;
        const int room = (plot + 1) * (length - 1) / count - first;
        const int most = std::min(room, roomSide);
        const int side = most - random.below(std::max(most - 2, 1) / 2 + 1);
        return std::pair(first + random.below(room - side + 1), side);
    };
    const auto digCorridor = [&, extra = roomSide < 6 ? 0 : 1](core::Cell from, core::Cell to) {
        const core::CellRect line = core::CellRect::spanning(from, to);
        dig(open, {line.column - extra, line.row - extra, line.width + extra, line.depth + extra});
    };
    std::vector<core::Cell> middles;
    core::forEachCell(plots, [&](core::Cell plot) {
        const auto [column, width] = spanIn(plot.column, plots.width, cells.width());
        const auto [row, depth] = spanIn(plot.row, plots.depth, cells.height());
        dig(open, {column, row, width, depth});
        const core::Cell here = middles.emplace_back(middleOf({column, row, width, depth}));
        for (const core::Cell back : {core::Cell{1, 0}, {0, 1}}) {
            const bool isWalled = maze.at(core::Cell{2 * plot.column + 1, 2 * plot.row + 1} - back) != 0;
            if (!plots.contains(plot - back) || (isWalled && random.below(loopRarity) != 0))
                continue;
            const core::Cell there
                = middles[middles.size() - 1 - back.column - static_cast<std::size_t>(back.row) * plots.width];
            const core::Cell bend
                = back.row == 0 ? core::Cell{there.column, here.row} : core::Cell{here.column, there.row};
            digCorridor(here, bend);
            digCorridor(bend, there);
        }
    });
    return walledLandscape(open, [height](core::Cell) { return height; },
                           {ReadyMaterial::Stone, ReadyMaterial::Flagstones});
}

Result<> placeLandscape(Project& project, const QString& mapName, core::Cell corner, const Landscape& landscape)
{
    Project changed = project;
    MapBuilder builder(changed, mapName);
    const core::CellRect area{corner.column, corner.row, landscape.heights.width(), landscape.heights.depth()};
    std::vector<int> numbers(landscape.materials.size());
    std::ranges::transform(landscape.materials, numbers.begin(),
                           [&](ReadyMaterial each) { return builder.material(each); });
    core::Grid paint = landscape.paint;
    core::forEachCell(paint.bounds(), [&](core::Cell cell) { paint.set(cell, numbers[paint.at(cell) - 1]); });

    core::Layers& layers = changed.maps.at(mapName).editLayers();
    for (const core::Layer layer : layers.present())
        layers.edit(layer).paste(corner, core::Grid(area.width, area.depth));
    layers.edit({}).paste(corner, landscape.heights);
    layers.edit({core::Layer::Paint}).paste(corner, paint);
    if (Json weather = builder.map().weather(); area == layers.bounds()) {
        weather["sky"].update(landscape.sky);
        changed.maps.at(mapName).setWeather(weather);
    }
    Things& things = changed.maps.at(mapName).editThings();
    for (Thing thing : thingsOf(builder.map(), thingsIn(builder.map(), area))) {
        // The ground that its height went by is gone.
        if (std::exchange(thing.y, std::nullopt))
            things.apply(putting({thing}));
    }
    builder.moveThingsAside(area, [&](core::Cell cell) { return landscape.open.at(cell - corner) == 0; });
    return builder.result().map([&] { project = std::move(changed); });
}

} // namespace tsumiki
