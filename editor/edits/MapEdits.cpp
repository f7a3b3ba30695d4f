#include "editor/edits/MapEdits.h"

#include "common/SizeLimits.h"
#include "editor/edits/Neighbours.h"
#include "importers/heights/HeightText.h"
#include "project/model/LayerCheck.h"

#include <algorithm>
#include <cmath>

namespace tsumiki {

namespace {

int turnedTile(int cell, Turn turn)
{
    if (core::tileIn(cell) == 0 || turn != Turn::Clockwise)
        return core::tileIn(cell) == 0 ? 0 : cell ^ (turn == Turn::FlipAcross ? core::kFlipAcross : core::kFlipDown);
    const auto unless = [cell](int had, int flip) { return (cell & had) != 0 ? 0 : flip; };
    return core::tileIn(cell) + unless(core::kFlipDiagonal, core::kFlipDiagonal)
        + unless(core::kFlipDown, core::kFlipAcross) + core::kFlipDown - unless(core::kFlipAcross, core::kFlipDown);
}

} // namespace

QString undoTextOf(Turn turn)
{
    return turn == Turn::Clockwise ? Text::tr("Rotate") : Text::tr("Flip");
}

core::Grid turned(const core::Grid& old, core::Layer layer, Turn turn)
{
    const bool holdsTiles = layer.sort == core::Layer::Tiles;
    const bool rotates = turn == Turn::Clockwise;
    core::Grid grid(rotates ? old.depth() : old.width(), rotates ? old.width() : old.depth());
    core::forEachCell(old.bounds(), [&](core::Cell cell) {
        const core::Cell flipped{turn == Turn::FlipAcross ? old.width() - 1 - cell.column : cell.column,
                                 turn == Turn::FlipAcross ? cell.row : old.depth() - 1 - cell.row};
        grid.set(rotates ? core::Cell{flipped.row, flipped.column} : flipped,
                 holdsTiles ? turnedTile(old.at(cell), turn) : old.at(cell));
    });
    return grid;
}

double turnedFacing(double facing, Turn turn, int degrees)
{
    const double angle = turn == Turn::Clockwise ? facing - degrees : (turn == Turn::FlipAcross ? 0 : 180) - facing;
    return angle - 360 * std::floor(angle / 360);
}

core::CellRect centredOn(const core::CellRect& area, const core::CellRect& size, const core::CellRect& bounds)
{
    return {std::max(std::min(area.column + (area.width - size.width) / 2, bounds.width - size.width), 0),
            std::max(std::min(area.row + (area.depth - size.depth) / 2, bounds.depth - size.depth), 0), size.width,
            size.depth};
}

void fillCells(Document& document, const MapLayer& grid, const core::CellRect& area, int value, int gesture)
{
    document.setCells(grid, area.corner(), core::Grid(area.width, area.depth, value),
                      grid.layer.holdsHeights() ? Text::tr("Set height") : Text::tr("Paint"), gesture);
}

void raiseCells(Document& document, const MapLayer& grid, const core::CellRect& area, int blocks)
{
    const LayerValues values(document.project(), *document.map(grid.map), grid.layer);
    core::Grid patch = document.cells(grid, area);
    core::forEachCell(patch.bounds(), [&](core::Cell cell) {
        const int plain = core::tileIn(patch.at(cell));
        if (const int next = std::clamp(plain + blocks, 0, values.greatest()); values.has(next))
            patch.set(cell, next == 0 ? 0 : patch.at(cell) - plain + next);
    });
    document.setCells(grid, area.corner(), patch, blocks > 0 ? Text::tr("Raise") : Text::tr("Lower"));
}

Result<core::CellRect> pasteCells(Document& document, const MapLayer& grid, const core::CellRect& selection,
                                  core::Grid patch)
{
    const QString undoText = Text::tr("Paste");
    const Map* map = document.map(grid.map);
    if (map && patch.values().size() == 1) {
        patch = core::Grid(selection.width, selection.depth, patch.values()[0]);
    } else if (!map || (selection == map->layers().bounds() && grid.layer == core::Layer())) {
        replaceHeights(document, grid.map, patch, undoText);
        return patch.bounds();
    }

    const core::CellRect area{selection.column, selection.row, patch.width(), patch.depth()};
    const core::CellRect needed = map->layers().bounds().united(area);
    return LayerValues(document.project(), *map, grid.layer)
        .check(patch, area.corner())
        .and_then([&] { return checkMapSize(needed.width, needed.depth); })
        .map([&] {
            if (needed == map->layers().bounds()) {
                document.setCells(grid, area.corner(), patch, undoText);
                return area;
            }
            Map grown = map->resized(needed.width, needed.depth, {0, 0});
            grown.editLayers().edit(grid.layer).paste(area.corner(), patch);
            document.putMap(grid.map, std::move(grown), undoText);
            return area;
        });
}

core::CellRect turnCells(Document& document, const MapLayer& grid, const core::CellRect& area, Turn turn)
{
    Map map = *document.map(grid.map);
    const core::CellRect bounds = map.layers().bounds();
    const core::Grid cells = turned(document.cells(grid, area), grid.layer, turn);
    // It slides to stay on the map, and the map grows where even that would lose cells, of this layer or of another.
    const QString undoText = undoTextOf(turn);
    map.editLayers().edit(grid.layer).paste(area.corner(), core::Grid(area.width, area.depth));
    const bool isWhole = area == bounds && map.layers().isPlain();
    const Anchor anchor = isWhole ? Anchor{1, 1} : Anchor();
    const core::CellRect needed = isWhole ? cells.bounds() : bounds.united(cells.bounds());
    map = map.resized(needed.width, needed.depth, anchor);
    const core::CellRect target = centredOn(area, cells.bounds(), map.layers().bounds());
    map.editLayers().edit(grid.layer).paste(target.corner(), cells);
    if (const core::CellRect both = area.united(target); map.layers().bounds() == bounds)
        document.setCells(grid, both.corner(), map.layers().copy(grid.layer, both), undoText);
    else
        putResizedMap(document, grid.map, std::move(map), anchor, undoText);
    return target;
}

Result<Elevations> readHeightFile(const QString& path)
{
    return readFile(path, limits::kMapBytes).and_then([&](const QByteArray& bytes) {
        return readElevations(bytes).map_error(inFile(path));
    });
}

void replaceHeights(Document& document, const QString& mapName, const core::Heightmap& heights, const QString& undoText)
{
    const Map* present = document.map(mapName);
    Map map = present ? present->resized(heights.width(), heights.depth(), {1, 1}) : Map();
    map.editHeights() = heights;
    putResizedMap(document, mapName, std::move(map), {1, 1}, undoText);
}

Result<> replaceLayer(Document& document, const MapLayer& grid, const core::Grid& cells, const QString& undoText)
{
    if (grid.layer == core::Layer()) {
        replaceHeights(document, grid.map, cells, undoText);
        return {};
    }
    Map map = document.map(grid.map) ? *document.map(grid.map) : Map(core::Heightmap(cells.width(), cells.depth()));
    return checkLayerSize(cells, map.layers().bounds())
        .map_error(inFile(pathOf(grid.layer)))
        .and_then([&] { return LayerValues(document.project(), map, grid.layer).check(cells); })
        .map([&] {
            map.editLayers().edit(grid.layer) = cells;
            document.putMap(grid.map, std::move(map), undoText);
        });
}

} // namespace tsumiki
