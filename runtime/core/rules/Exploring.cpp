#include "core/rules/Exploring.h"

#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// In cells, from the middle of a patch that has been stood on.
constexpr int kExploredReach = 11;
constexpr int kMinimapSide = 33;
constexpr int kLongestMapPicture = 192;
/// A wall or a cliff is a dark line, so that it shows even in the colour of its ground.
constexpr int kEdgeShadePercent = 62;

/// Nothing for a hole. A roof or an upper floor would hide the rooms, so a floor shows only over a hole or a liquid.
std::optional<Span> spanOnMap(const Land& land, Cell cell)
{
    const Spans spans = land.spansAt(cell);
    if (spans.size() == 0)
        return std::nullopt;
    return spans[spans[0].hasLiquid && spans.size() > 1 ? 1 : 0];
}

int shadedColour(int colour, int percent)
{
    const auto channel = [&](int shift) { return (colour >> shift & 0xff) * percent / 100 << shift; };
    return channel(16) | channel(8) | channel(0);
}

int colourOnMap(const World& world, Cell cell, int step)
{
    const std::optional<Span> span = spanOnMap(world.land(), cell);
    if (!span)
        return kNoColour;
    const std::vector<int>& materials = world.blueprint().hud.materialColours;
    const std::vector<int>& levels = world.map().colours;
    const int colour = span->material > 0 && span->material <= std::ssize(materials)
        ? materials[span->material - 1]
        : levels[std::clamp(span->top, 0, static_cast<int>(levels.size()) - 1)];
    const Heightmap& heights = world.heights();
    const auto isLower
        = [&](Cell other) { return heights.bounds().contains(other) && heights.at(other) < heights.at(cell); };
    const bool isEdge = isLower(cell + Cell{step, 0}) || isLower(cell - Cell{step, 0}) || isLower(cell + Cell{0, step})
        || isLower(cell - Cell{0, step});
    return isEdge ? shadedColour(colour, kEdgeShadePercent) : colour;
}

MapPicture pictureOfArea(const World& world, const CellRect& area, int step)
{
    MapPicture picture{.corner = area.corner(),
                       .width = (area.width + step - 1) / step,
                       .height = (area.depth + step - 1) / step,
                       .cellsInAPixel = step};
    picture.pixels.assign(static_cast<std::size_t>(picture.width) * picture.height, kNoColour);
    std::vector<bool> isPainted(picture.pixels.size());
    const CellRect onMap = area.intersected(world.heights().bounds());
    for (const CellRect& patch : world.hud.explored.patchesIn(world.mapIndex, area.grown(kExploredReach))) {
        const CellRect near = patch.grown(kExploredReach).intersected(onMap);
        const auto pixelFrom = [&](Cell cell) {
            return Cell{(cell.column - area.column + step - 1) / step, (cell.row - area.row + step - 1) / step};
        };
        const Cell first = pixelFrom(near.corner());
        const Cell end = pixelFrom({near.endColumn(), near.endRow()});
        forEachCell({first.column, first.row, end.column - first.column, end.row - first.row}, [&](Cell pixel) {
            const Cell cell = area.corner() + Cell{pixel.column * step, pixel.row * step};
            // In half cells, since the middle of a patch is a corner of cells.
            const int across = 2 * (cell.column - patch.column) + 1 - patch.width;
            const int down = 2 * (cell.row - patch.row) + 1 - patch.depth;
            const int index = pixel.row * picture.width + pixel.column;
            if (isPainted[index] || across * across + down * down > 4 * kExploredReach * kExploredReach)
                return;
            isPainted[index] = true;
            picture.pixels[index] = colourOnMap(world, cell, step);
        });
    }
    return picture;
}

} // namespace

void noteWhereabouts(World& world)
{
    if (!world.isStill && !world.isBeginning)
        world.hud.titleTicks = std::max(world.hud.titleTicks - 1, 0);
    for (int seat = 0; world.blueprint().hud.explores && seat < world.blueprint().meta.seats; ++seat) {
        if (const std::optional<Cell> cell = cellOfSeat(world, seat))
            world.hud.explored.visit(world.mapIndex, *cell);
    }
}

std::optional<Cell> cellOfSeat(const World& world, int seat)
{
    const std::optional<int> player = playerOf(world.entities, seat);
    if (!player || world.mapIndex == kNoMap)
        return std::nullopt;
    return world.heights().cellAt(world.entities.at(Column::X, *player), world.entities.at(Column::Z, *player));
}

MapPicture pictureAround(const World& world, Cell cell)
{
    const Heightmap& map = world.heights();
    const int side = std::min(kMinimapSide, std::max(map.width(), map.depth()));
    const auto start = [side](int middle, int length) {
        return length < side ? (length - side) / 2 : std::clamp(middle - side / 2, 0, length - side);
    };
    return pictureOfArea(world, {start(cell.column, map.width()), start(cell.row, map.depth()), side, side}, 1);
}

MapPicture pictureOfExplored(const World& world)
{
    const CellRect map = world.heights().bounds();
    const std::vector<CellRect> patches = world.hud.explored.patchesIn(world.mapIndex, map);
    if (patches.empty())
        return {};
    CellRect area = patches.front();
    for (const CellRect& patch : patches)
        area = area.united(patch);
    area = area.grown(kExploredReach).intersected(map);
    return pictureOfArea(world, area, (std::max(area.width, area.depth) - 1) / kLongestMapPicture + 1);
}

} // namespace tsumiki::core
