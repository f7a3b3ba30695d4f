#include "importers/sheets/Faces.h"

namespace tsumiki {
namespace {

/// That of RPG Maker 2000. A smaller walker fills its cell as a face does.
constexpr int kSmallestFace = 48;
constexpr int kMostFacesInALine = 12;

int colourDistance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b))
        + std::abs(qAlpha(a) - qAlpha(b));
}

double shownShareOf(const Sheet& sheet, const QRect& area)
{
    qint64 shown = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        shown += std::count(sheet.mask(y) + area.x(), sheet.mask(y) + area.x() + area.width(), 1);
    return static_cast<double>(shown) / area.width() / area.height();
}

QRgb meanColourOf(const Sheet& sheet, const QRect& area)
{
    return sheet.image().copy(area).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

/// A head fills the middle of its cell, and is cut off at the neck or the shoulders, where a walker ends in feet.
bool isBust(const Sheet& sheet, const QRect& cell)
{
    const int side = cell.width();
    const auto share = [&](int x, int y, int width, int height) {
        return shownShareOf(sheet, {cell.x() + x, cell.y() + y, width, height});
    };
    return share(0, 0, side, side) > 0.45 && share(side / 3, side / 4, side / 3, side / 2) > 0.97
        && share(0, side - 1, side, 1) > 0.3 && share(side * 2 / 5, side - 1, side / 5, 1) > 0.9;
}

/// It stands out from what is behind it on both sides, as a tile's middle seldom does.
bool hasHead(const Sheet& sheet, const QRect& cell)
{
    constexpr int leastContrast = 60;
    const int side = cell.width();
    const QRgb middle = meanColourOf(sheet, cell.adjusted(side / 3, side / 3, -side / 3, -side / 3));
    const auto differsAt = [&](int x) {
        return colourDistance(middle, meanColourOf(sheet, {x, cell.y(), side / 8, side / 8})) > leastContrast;
    };
    return differsAt(cell.x()) && differsAt(cell.right() + 1 - side / 8);
}

/// How much the pixels change from one line to the next, on average over the lines at `first`, `first + step` and on.
double changeAtLines(const Sheet& sheet, int first, int step)
{
    const auto [width, height] = sheet.size();
    qint64 change = 0;
    qint64 count = 0;
    for (int y = first; y < height; y += step) {
        for (int x = 0; x < width; ++x, ++count)
            change
                += colourDistance(qPremultiply(sheet.image().pixel(x, y - 1)), qPremultiply(sheet.image().pixel(x, y)));
    }
    return static_cast<double>(change) / static_cast<double>(std::max<qint64>(count, 1));
}

/// Where one face's shoulders meet the next one's hair there is an edge. A photograph has none, and tiles have more.
bool hasEdgesOnlyBetweenRows(const Sheet& sheet, int side)
{
    const double between = changeAtLines(sheet, side, side);
    const auto isFainter = [&](int parts) { return 1.5 * changeAtLines(sheet, side / parts, side) < between; };
    return std::ranges::all_of(std::array{2, 3, 4, 5}, isFainter);
}

bool holdsFaces(const Sheet& sheet, const SheetGrid& grid)
{
    const std::vector<SpriteFrame> cells = sheet.framesOf(grid).value_or(std::vector<SpriteFrame>());
    // Cells with a background could be tiles, so those count only in the layouts that RPG Maker has.
    const bool isKnownLayout = grid.columns == 4 && (grid.rows == 2 || grid.rows == 4);
    const auto isFace = [&](const SpriteFrame& cell) {
        return isBust(sheet, cell.area) && hasHead(sheet, cell.area)
            && (isKnownLayout || shownShareOf(sheet, cell.area) < 0.95);
    };
    const auto faces = std::ranges::count_if(cells, isFace);
    return faces >= (isKnownLayout ? 1 : 3) && 4 * faces >= 3 * std::ssize(cells)
        && (grid.rows == 1 || hasEdgesOnlyBetweenRows(sheet, grid.wholeCell().width()));
}

} // namespace

std::optional<SheetGrid> gridOfFaces(const Sheet& sheet)
{
    const auto [width, height] = sheet.size();
    for (int columns = 1; columns <= kMostFacesInALine; ++columns) {
        const int side = width / columns;
        if (side < kSmallestFace || width % columns != 0 || height % side != 0 || height / side > kMostFacesInALine)
            continue;
        if (const SheetGrid grid = SheetGrid::ofCells(sheet.size(), {side, side}); holdsFaces(sheet, grid))
            return grid;
    }
    return std::nullopt;
}

} // namespace tsumiki
