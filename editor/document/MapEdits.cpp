#include "MapEdits.h"

#include "HeightText.h"
#include "Limits.h"

#include <algorithm>

namespace tsumiki {

void fillCells(Document& document, const QString& mapName, const core::CellRect& area, int height, int gesture)
{
    document.setCells(mapName, {area.column, area.row},
                      core::Heightmap(area.width, area.depth, static_cast<std::uint8_t>(height)),
                      Text::tr("Set height"), gesture);
}

void raiseCells(Document& document, const QString& mapName, const core::CellRect& area, int blocks)
{
    core::Heightmap patch = document.project().maps.at(mapName).heights().copy(area);
    for (int row = 0; row < area.depth; ++row) {
        for (int column = 0; column < area.width; ++column)
            patch.set({column, row}, std::clamp(patch.at({column, row}) + blocks, 0, core::kMaxHeight));
    }
    document.setCells(mapName, {area.column, area.row}, patch, blocks > 0 ? Text::tr("Raise") : Text::tr("Lower"));
}

Result<core::CellRect> pasteHeights(Document& document, const QString& mapName, const core::CellRect& selection,
                                    core::Heightmap patch)
{
    const QString undoText = Text::tr("Paste");
    const Map* map = document.map(mapName);
    if (map && patch.heights().size() == 1) {
        patch = core::Heightmap(selection.width, selection.depth, patch.heights()[0]);
    } else if (!map || selection == map->heights().bounds()) {
        replaceHeights(document, mapName, patch, undoText);
        return patch.bounds();
    }

    const core::CellRect area{selection.column, selection.row, patch.width(), patch.depth()};
    const core::CellRect needed = map->heights().bounds().united(area);
    if (needed == map->heights().bounds()) {
        document.setCells(mapName, {area.column, area.row}, patch, undoText);
        return area;
    }
    return checkMapSize(needed.width, needed.depth).map([&] {
        Map grown = map->resized(needed.width, needed.depth, {0, 0});
        grown.editHeights().paste({area.column, area.row}, patch);
        document.putMap(mapName, std::move(grown), undoText);
        return area;
    });
}

core::CellRect turnCells(Document& document, const QString& mapName, const core::CellRect& area, Turn turn)
{
    Map map = *document.map(mapName);
    const core::Heightmap old = map.heights().copy(area);
    const bool rotates = turn == Turn::Clockwise;
    core::Heightmap turned(rotates ? area.depth : area.width, rotates ? area.width : area.depth);
    for (int row = 0; row < area.depth; ++row) {
        for (int column = 0; column < area.width; ++column) {
            const core::Cell flipped{turn == Turn::FlipAcross ? area.width - 1 - column : column,
                                     turn == Turn::FlipAcross ? row : area.depth - 1 - row};
            turned.set(rotates ? core::Cell{flipped.row, flipped.column} : flipped, old.at({column, row}));
        }
    }
    // It slides to stay on the map, and the map grows where even that would lose cells.
    const QString undoText = rotates ? Text::tr("Rotate") : Text::tr("Flip");
    map.editHeights().paste({area.column, area.row}, core::Heightmap(area.width, area.depth));
    map = area == map.heights().bounds() ? map.resized(turned.width(), turned.depth(), {1, 1})
                                         : map.resized(std::max(map.heights().width(), turned.width()),
                                                       std::max(map.heights().depth(), turned.depth()), {0, 0});
    const core::CellRect target{
        std::clamp(area.column + (area.width - turned.width()) / 2, 0, map.heights().width() - turned.width()),
        std::clamp(area.row + (area.depth - turned.depth()) / 2, 0, map.heights().depth() - turned.depth()),
        turned.width(), turned.depth()};
    map.editHeights().paste({target.column, target.row}, turned);
    if (const core::CellRect both = area.united(target);
        map.heights().bounds() == document.map(mapName)->heights().bounds())
        document.setCells(mapName, {both.column, both.row}, map.heights().copy(both), undoText);
    else
        document.putMap(mapName, std::move(map), undoText);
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
    document.putMap(mapName, std::move(map), undoText);
}

} // namespace tsumiki
