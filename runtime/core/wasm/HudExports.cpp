#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/rules/Bars.h"
#include "core/rules/Exploring.h"
#include "core/rules/Things.h"
#include "core/wasm/Interface.h"
#include "core/wasm/JsonWriting.h"

// `vitals.ts` and `whereabouts.ts` read these.

namespace tsumiki::core::wasm {

namespace {

Name jsonOfBar(const BarReading& bar)
{
    return objectOf({{u"label", jsonOfWords(bar.label)},
                     {u"value", numeralOf(bar.value)},
                     {u"max", numeralOf(bar.max)},
                     {u"colour", numeralOf(static_cast<int>(bar.colour))}});
}

/// Its corner, its size and the cells in a pixel; and then each colour, and how many pixels in a row have it.
const int* listOfMapPicture(const MapPicture& picture)
{
    std::vector<int> parts{picture.corner.column, picture.corner.row, picture.width, picture.height,
                           picture.cellsInAPixel};
    std::optional<int> last;
    for (const int colour : picture.pixels) {
        if (std::exchange(last, colour) == colour)
            ++parts.back();
        else
            parts.insert(parts.end(), {colour, 1});
    }
    return listOfAll(parts);
}

} // namespace

EXPORT const int* shownBars(int seat)
{
    const std::optional<BarReading> boss = bossReadingOf(*world, seat);
    return listOfAll(
        objectOf({{u"bars", arrayOf(barReadingsOf(*world), jsonOfBar)}, {u"boss", boss ? jsonOfBar(*boss) : u"null"}}));
}

EXPORT const int* titleOfMap(int index)
{
    return listOfAll(jsonOfWords(world->mapAt(index)->title));
}
EXPORT int titleTicks()
{
    return world->hud.titleTicks;
}
EXPORT const int* visitedMaps()
{
    std::vector<int> indices;
    for (const auto& [index, blocks] : world->hud.explored.maps())
        indices.push_back(index);
    return listOfAll(indices);
}

/// The column, the row and the heading of the seat's player. Empty where that is not on the map.
EXPORT const int* markerOfSeat(int seat)
{
    const std::optional<Cell> cell = cellOfSeat(*world, seat);
    const std::optional<int> player = playerOf(world->entities, seat);
    if (!cell || !player)
        return list({});
    return list(
        {cell->column, cell->row, wrap(kFullTurn / 2 - world->entities.at(Column::Facing, *player), kFullTurn)});
}
EXPORT const int* pictureAround(int column, int row)
{
    return listOfMapPicture(core::pictureAround(*world, {column, row}));
}
EXPORT const int* pictureOfExplored()
{
    return listOfMapPicture(core::pictureOfExplored(*world));
}

} // namespace tsumiki::core::wasm
