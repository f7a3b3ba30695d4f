#include "importers/sheets/Readings.h"

#include "common/SizeLimits.h"
#include "importers/sheets/Faces.h"
#include "importers/sheets/GridSearch.h"
#include "importers/sheets/Islands.h"
#include "importers/sheets/Periods.h"

namespace tsumiki {

namespace {

constexpr std::size_t kMostGrids = 4;

/// How many islands of some size the grid's cells hold, on average over those that hold any.
double crowding(const SheetGrid& grid, const std::vector<Island>& islands)
{
    const auto cellOf = [&](const Island& island) {
        const QPoint place = island.bounds.center() - QPoint(grid.margin, grid.margin);
        return std::pair(static_cast<int>(place.x() / (grid.cell.width() + grid.spacing)),
                         static_cast<int>(place.y() / (grid.cell.height() + grid.spacing)));
    };
    std::map<std::pair<int, int>, qint64> largest;
    for (const Island& island : islands)
        largest[cellOf(island)] = std::max(largest[cellOf(island)], island.pixels);
    const auto sizeable = std::count_if(islands.begin(), islands.end(), [&](const Island& island) {
        return 6 * island.pixels > largest[cellOf(island)];
    });
    return static_cast<double>(sizeable) / static_cast<double>(largest.size());
}

/// Sparks and debris crowd their cells too, but those cells are many, clean and about square.
bool looksPacked(const GridGuess& guess, const std::vector<Island>& islands)
{
    const SheetGrid& grid = guess.grid;
    const double shape = std::max(grid.cell.width() / grid.cell.height(), grid.cell.height() / grid.cell.width());
    const bool isDoubtful = shape > 2.1 || grid.columns * grid.rows < 4 || guess.cutting > 0.05;
    return isDoubtful && crowding(grid, islands) > 1.5;
}

bool differsEnough(const SheetGrid& grid, const std::vector<Reading>& readings)
{
    // The plain grid is always worth offering beside one with gaps, and the other way round.
    const auto keyOf
        = [](const SheetGrid& each) { return std::tuple(each.columns, each.rows, each.margin + each.spacing > 0); };
    return std::none_of(readings.begin(), readings.end(),
                        [&](const Reading& each) { return each.grid && keyOf(*each.grid) == keyOf(grid); });
}

/// The grid of a sheet whose cells touch, where that is finer than the `best` that its gaps give.
std::optional<SheetGrid> gridOfTiles(const Sheet& sheet, const GridGuess& best, bool isPacked, double shownShare)
{
    const SheetGrid& gapped = best.grid;
    const auto isFiner = [&](const std::optional<SheetGrid>& grid) {
        return grid && (isPacked || grid->columns * grid->rows > gapped.columns * gapped.rows);
    };
    // Figures in clean rows and columns are what they seem.
    if (!isPacked && std::min(gapped.columns, gapped.rows) > 2)
        return std::nullopt;
    const bool isSolid = shownShare > 0.7;
    if (const auto known = gridOfKnownTileset(sheet.size()); isSolid && isFiner(known))
        return known;
    if (const auto periodic = gridByPeriod(sheet, gapped); isFiner(periodic))
        return periodic;
    const auto seamed
        = isSolid && !isPacked && std::min(gapped.columns, gapped.rows) == 1 ? gridBySeams(sheet) : std::nullopt;
    return isFiner(seamed) ? seamed : std::nullopt;
}

} // namespace

std::vector<Reading> readingsOf(const Sheet& sheet)
{
    std::vector<Island> islands = islandsOf(sheet);
    if (islands.empty())
        return {};
    const std::vector<GridGuess> guesses = gridsByGaps(sheet);
    std::vector<Reading> readings;
    const auto offer = [&](const SheetGrid& grid) {
        if (!differsEnough(grid, readings))
            return;
        if (Result<std::vector<SpriteFrame>> frames = sheet.framesOf(grid))
            readings.push_back({grid, std::move(*frames)});
    };

    const bool mayBeIslands = islands.size() > 1 && islands.size() <= limits::kSpriteFrames;
    const bool isPacked = mayBeIslands && looksPacked(guesses.front(), islands);
    const qint64 shown
        = std::transform_reduce(islands.begin(), islands.end(), qint64{0}, std::plus(), std::mem_fn(&Island::pixels));
    const auto tiles = gridOfTiles(sheet, guesses.front(), isPacked,
                                   static_cast<double>(shown) / sheet.size().width() / sheet.size().height());
    const std::optional<SheetGrid> faces = gridOfFaces(sheet);
    if (faces)
        offer(*faces);
    if (tiles)
        offer(*tiles);
    for (const GridGuess& guess : guesses) {
        if (readings.size() < kMostGrids)
            offer(guess.grid);
    }
    if (mayBeIslands)
        readings.insert(isPacked && !tiles && !faces ? readings.begin() : readings.end(),
                        {std::nullopt, framesOfIslands(std::move(islands))});
    for (const SheetGrid& grid : commonGrids(sheet.size()))
        offer(grid);
    return readings;
}

} // namespace tsumiki
